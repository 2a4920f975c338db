"""The table in words: its piles, what lies on them, and what a move did."""

from typing import Literal

from .phrase import Phrase, Words

# Places, by the first letter of a pile's name.
PLACES = {
    "s": Phrase("stock"),
    "w": Phrase("waste"),
    "t": Phrase("pile {number}"),
    "f": Phrase("foundation {number}"),
    "c": Phrase("cell {number}"),
}
ARMS_OF_THE_CROSS = {
    "t1": Phrase("top pile"),
    "t2": Phrase("left pile"),
    "t3": Phrase("centre pile"),
    "t4": Phrase("right pile"),
    "t5": Phrase("bottom pile"),
}
ROUTE = Phrase("From {source} to {target}.")

# What lies on a pile.
LABEL = Phrase("{place}: {contents}")
EMPTY = Phrase("empty")
STARTS_WITH = Phrase("empty, starts with {rank}")
STARTED_WITH = Phrase("{card}, started with {rank}")
CARDS = Phrase("{n} card", "{n} cards")
DEALS = Phrase("{n} deal left", "{n} deals left")
FACE_DOWN = Phrase("{n} face down", "{n} face down")
MORE = Phrase("{n} more", "{n} more")
ON = Phrase("{upper}, on {lower}")
PASS = Phrase("pass {number} of {passes}")
REDEAL = Phrase("redeal")
NO_REDEAL = Phrase("no redeal")

Sort = Literal[
    "draw", "redeal", "deal", "home", "to cell", "to card", "to space", "back to card", "back to space"
]

# Translators: a move as a noun. `n` counts the cards that are carried, and `card` leads them.
NAMES: dict[Sort, Phrase] = {
    "draw": Phrase("a draw from the stock"),
    "redeal": Phrase("a redeal"),
    "deal": Phrase("a deal from the stock"),
    "home": Phrase("the {card} to a foundation"),
    "to cell": Phrase("the {card} to a cell"),
    "to card": Phrase("the {card} to the {host}", "the {card} and its run to the {host}"),
    "to space": Phrase("the {card} to a space", "the {card} and its run to a space"),
    "back to card": Phrase("the {card} back to the {host}"),
    "back to space": Phrase("the {card} back to a space"),
}
# Translators: `first`, `second` and `moves` are moves as nouns, such as "the 7♥ to a foundation".
THEN = Phrase("{first}, then {second}")
DRAWS = Phrase("{n} draw", "{n} draws")
AND_MORE = Phrase("{moves}, then {n} more move", "{moves}, then {n} more moves")

ADVICE: dict[Sort, Phrase] = {
    "draw": Phrase("Draw from the stock."),
    "redeal": Phrase("Turn the waste over."),
    "deal": Phrase("Deal from the stock."),
    "home": Phrase("Move the {card} to a foundation."),
    "to cell": Phrase("Move the {card} to a cell."),
    "to card": Phrase("Move the {card} to the {host}.", "Move the {card} and its run to the {host}."),
    "to space": Phrase("Move the {card} to a space.", "Move the {card} and its run to a space."),
    "back to card": Phrase("Take the {card} back to the {host}."),
    "back to space": Phrase("Take the {card} back to a space."),
}

# What a move did.
MOVED_TO_PLACE = Phrase("Moved the {card} to {place}.")
MOVED_TO_CARD = Phrase(
    "Moved the {card} to the {host}, {place}.", "Moved the {card} and its run to the {host}, {place}."
)
MOVED_TO_SPACE = Phrase(
    "Moved the {card} to a space, {place}.", "Moved the {card} and its run to a space, {place}."
)
MADE: dict[Sort, Phrase] = {
    "draw": Phrase("Drew the {card}."),
    "redeal": Phrase("Turned the waste over."),
    "deal": Phrase("Dealt, from pile 1 on: {cards}."),
    "home": MOVED_TO_PLACE,
    "to cell": MOVED_TO_PLACE,
    "to card": MOVED_TO_CARD,
    "to space": MOVED_TO_SPACE,
    "back to card": MOVED_TO_CARD,
    "back to space": MOVED_TO_SPACE,
}
WENT_HOME = Phrase("{n} more card went home.", "{n} more cards went home.")
SUIT_WENT_HOME = Phrase("A whole suit went home.", "{n} whole suits went home.")
SHOWS = Phrase("{place} shows the {card}.")
IS_EMPTY = Phrase("{place} is empty.")
STOCK_IS_EMPTY = Phrase("The stock is empty.")
UNDID: dict[Sort, Phrase] = {
    "draw": Phrase("Undid the draw."),
    "redeal": Phrase("Undid the redeal."),
    "deal": Phrase("Undid the deal from the stock."),
}
UNDID_MOVE = Phrase(
    "Undone: the {card} went back to {place}.", "Undone: the {card} and its run went back to {place}."
)
AT_MOVE = Phrase("At move {number}.")


def place(shape: str, pile: str) -> Words:
    """A pile such as "t3", on a table of this shape, as it is called within a sentence: "pile 3"."""
    if shape == "cross" and pile in ARMS_OF_THE_CROSS:
        return ARMS_OF_THE_CROSS[pile]()
    return PLACES[pile[0]](number=pile[1:])


def title(shape: str, pile: str) -> str:
    """A place on its own, or at the start of a sentence: "Pile 3"."""
    name = place(shape, pile)
    return name[0].upper() + name[1:]
