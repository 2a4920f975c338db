"""The names of cards, ranks and suits."""

from ..cards import SYMBOLS, rank, suit
from .phrase import Phrase, Words, cache_words, in_every_form, joined

RANKS = (
    Phrase("ace"),
    Phrase("2"),
    Phrase("3"),
    Phrase("4"),
    Phrase("5"),
    Phrase("6"),
    Phrase("7"),
    Phrase("8"),
    Phrase("9"),
    Phrase("10"),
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
# Translators: what the corner of each card shows. The cards' typeface has digits and A B D J K Q R V.
RANK_LETTERS = Phrase("A 2 3 4 5 6 7 8 9 10 J Q K")

# Translators: keep "{card}", and add a line for each form that your sentences need, such as with an article.
_NUMBER_FORMS = Phrase("{card}", context="forms of a 2 to a 10")
_FORMS = (
    Phrase("{card}", context="forms of an ace"),
    *[_NUMBER_FORMS] * 9,
    Phrase("{card}", context="forms of a jack"),
    Phrase("{card}", context="forms of a queen"),
    Phrase("{card}", context="forms of a king"),
)


@cache_words
def card_name(card: int, place: str = "") -> Words:
    """Written "10♦", and spoken "10 of diamonds". A place tells it from its twin: "10♦ (pile 3)"."""
    if place:
        return in_every_form(lambda name: joined(name, f"({place})"), card_name(card))
    written = RANK_LETTERS().split()[rank(card)] + SYMBOLS[suit(card)]
    spoken = CARD(rank=RANKS[rank(card)](), suit=SUITS[suit(card)]())
    name = Words(written, spoken)
    name.forms = {form: Words(written, said) for form, said in spoken.forms.items()}
    return _FORMS[rank(card)](card=name)
