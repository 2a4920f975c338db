"""The names of cards, ranks and suits."""

from functools import cache

from ..cards import label, rank, suit
from .phrase import Phrase, Words

RANKS = (
    Phrase("ace"),
    *(Phrase(str(number)) for number in range(2, 11)),
    Phrase("jack"),
    Phrase("queen"),
    Phrase("king"),
)
# One card of a rank.
A_RANK = (
    Phrase("an ace"),
    Phrase("a 2"),
    Phrase("a 3"),
    Phrase("a 4"),
    Phrase("a 5"),
    Phrase("a 6"),
    Phrase("a 7"),
    Phrase("an 8"),
    Phrase("a 9"),
    Phrase("a 10"),
    Phrase("a jack"),
    Phrase("a queen"),
    Phrase("a king"),
)
SUITS = (Phrase("clubs"), Phrase("diamonds"), Phrase("hearts"), Phrase("spades"))
CARD = Phrase("{rank} of {suit}")


@cache
def card_name(card: int) -> Words:
    """Written "10♦", and spoken "10 of diamonds"."""
    return Words(label(card), CARD(rank=RANKS[rank(card)](), suit=SUITS[suit(card)]()))
