"""Cards, their names and the shuffle.

A card is a byte: 13 * suit + rank, with DOWN added while it lies face down in the tableau.
"""

from __future__ import annotations

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SYMBOLS = "♣♦♥♠"
ACE, KING = 0, 12

UNSEEN = 52  # a card that the hint player may not know: it fits nowhere and takes nothing
EMPTY = 53  # the top of an empty pile
DOWN = 64

CODES = tuple(rank + suit for suit in SUITS for rank in RANKS)
LAST_DEAL = 2**53 - 1
MICROSOFT_DEALS = 2**31  # their numbers are below this
_BITS = 2**64 - 1


def rank(card: int) -> int:
    return card % 13


def suit(card: int) -> int:
    return card // 13


def is_red(card: int) -> bool:
    return SUITS[suit(card)] in "DH"


def code(card: int) -> str:
    """The card as programs write it: "TD", or "??" face down."""
    return CODES[card] if card < UNSEEN else "??"


def label(card: int) -> str:
    """The card as a player sees it: "10♦"."""
    return RANKS[rank(card)].replace("T", "10") + SYMBOLS[suit(card)]


def unshuffled(decks: int, suits: int = 4) -> bytes:
    """Suit after suit, from ace to king. With fewer suits, the last of them stand in for the others."""
    return bytes(range(52 - 13 * suits, 52)) * (4 // suits * decks)


def shuffled(decks: int, deal: int, suits: int = 4) -> bytes:
    """The deck of a numbered deal, in dealing order: Fisher-Yates, driven by SplitMix64."""
    deck = bytearray(unshuffled(decks, suits))
    state = deal
    for i in range(len(deck) - 1, 0, -1):
        state = (state + 0x9E3779B97F4A7C15) & _BITS
        z = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _BITS
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & _BITS
        j = (z ^ z >> 31) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return bytes(deck)


def microsoft_shuffled(deal: int) -> bytes:
    """The deck of one of Microsoft FreeCell's deals, in dealing order."""
    deck = sorted(range(52), key=rank)
    state = deal
    for last in range(51, -1, -1):
        state = (214013 * state + 2531011) % MICROSOFT_DEALS
        chosen = (state >> 16) % (last + 1)
        deck[chosen], deck[last] = deck[last], deck[chosen]
    return bytes(reversed(deck))
