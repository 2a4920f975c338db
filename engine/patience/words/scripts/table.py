"""Holding cards and spreading piles. `cards` and `places` are lists."""

from ..phrase import Phrase

HOLDING = Phrase("Holding: {cards}.")
CAN_GO_TO = Phrase("Can go to: {places}.")
CHOOSE_A_PILE = Phrase("Choose a lit pile.")
NO_PLACE = Phrase("There is no place for that now.")
TAKE_MORE = Phrase("Take more")
TAKE_FEWER = Phrase("Fewer")
PUT_BACK = Phrase("Put back")
WAS_PUT_BACK = Phrase("Put back.")
SPREAD_OUT = Phrase("{place}. The top card is last.")
DONE_LOOKING = Phrase("Done")
