"""The rules of thumb. Each has a name, which is also that of its lesson, and one sentence with its exception."""

from .phrase import Phrase

LOWEST = Phrase("Mind the lowest foundation")
LOWEST_RULE = Phrase(
    "Play to the lowest foundation first, and while the stock lasts take cards back only from those "
    "two or more ahead of it."
)
EMPTY = Phrase("Empty piles in good time")
EMPTY_RULE = Phrase(
    "Empty a pile whenever you can, except during the stock’s last ten cards: after those, a space stays open."
)
HOME = Phrase("Send home, borrow back")
HOME_RULE = Phrase(
    "Send a card home when you can, but hold it or take it back when another card needs it as a place."
)
WASTE = Phrase("Build with care")
WASTE_RULE = Phrase(
    "Build from the waste, unless that ties up a free pile with a card that must wait "
    "for a lower one of its suit in the waste."
)
SUIT = Phrase("Sort into suits")
SUIT_RULE = Phrase(
    "Build in suit when you have a choice, and sort the piles before you draw, unless another rule needs the place."
)

SPACE = Phrase("Keep one space")
SPACE_RULE = Phrase("Make a space if you have none, and fill your last one only to turn a card over.")
TURN = Phrase("Turn cards over")
TURN_RULE = Phrase(
    "Turn a card over whenever you can, in the pile that hides fewest, unless you can make your first space instead."
)
DIG = Phrase("Dig out the waste")
DIG_RULE = Phrase(
    "Play every card that you can from the waste before you draw, unless it takes your last space."
)
JOIN = Phrase("Join piles")
JOIN_RULE = Phrase(
    "Join piles to make more spaces, and spend those only on the waste or to turn a card over."
)
CLEAR = Phrase("Keep off hidden cards")
CLEAR_RULE = Phrase(
    "Given a choice, build on a pile with no face-down cards, and move runs there, unless that costs a space."
)
