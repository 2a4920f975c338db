"""The names of the games and of their house rules."""

from .phrase import Phrase

NAMES = {
    "czarina": Phrase("Czarina"),
    "emperor": Phrase("Emperor"),
    "four-seasons": Phrase("Four Seasons"),
    "corners": Phrase("Corners"),
    "forty-thieves": Phrase("Forty Thieves"),
    "rank-and-file": Phrase("Rank and File"),
    "klondike": Phrase("Klondike"),
    "klondike-3": Phrase("Klondike (draw three)"),
    "streets": Phrase("Streets"),
    "josephine": Phrase("Josephine"),
    "maria": Phrase("Maria"),
    "number-ten": Phrase("Number Ten"),
    "indian": Phrase("Indian"),
    "forty-and-eight": Phrase("Forty and Eight"),
    "freecell": Phrase("FreeCell"),
    "spider-1": Phrase("Spider (one suit)"),
    "spider-2": Phrase("Spider (two suits)"),
    "spider": Phrase("Spider (four suits)"),
    "yukon": Phrase("Yukon"),
}
SUIT_COUNTS = {1: Phrase("One suit"), 2: Phrase("Two suits"), 4: Phrase("Four suits")}

HOUSE_LABELS = {
    "passes": Phrase("Passes through the stock"),
    "takebacks": Phrase("Cards on a foundation"),
    "runs": Phrase("Moving a run"),
    "spaces": Phrase("Spaces"),
}
HOUSE_CHOICES = {
    "passes": {
        "1": Phrase("One pass"),
        "2": Phrase("Two passes"),
        "3": Phrase("Three passes"),
        "any": Phrase("Unlimited passes"),
    },
    "takebacks": {"yes": Phrase("Take-backs allowed"), "no": Phrase("No take-backs")},
    "runs": {"yes": Phrase("Runs move as one"), "no": Phrase("One card at a time")},
    "spaces": {
        "any": Phrase("Any card in a space"),
        "kings": Phrase("Only kings in spaces"),
        "stock": Phrase("Spaces fill from the stock"),
        "waste": Phrase("Spaces fill from the waste"),
    },
}
