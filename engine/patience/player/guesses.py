"""Guesses at the unseen cards, made from a view alone, so that playing them out gives nothing away."""

from __future__ import annotations

from collections import deque
from random import Random

from ..cards import UNSEEN, rank
from ..rules.table import BYTE, STOCK, WASTE, Table
from .seen import Seen, unseen_cards

GOLDEN = 0.6180339887  # its multiples spread evenly from 0 to 1, however few are taken


def guess(table: Table, view: Seen, number: int) -> deque[int]:
    """One order for the unseen cards. Lines that are played out on the same guess meet the same luck."""
    cards = sorted(unseen_cards(table, view), key=rank)
    # The next card matters most, so successive guesses take it evenly from all the ranks.
    first = cards.pop(int((number + 0.5) * GOLDEN % 1 * len(cards)))
    Random(number).shuffle(cards)
    return deque([first, *cards])


def free_to_see(table: Table, view: Seen) -> bool:
    """Whether the stock holds unseen cards that it costs nothing to look through."""
    return table.rules.passes is None and UNSEEN in view[STOCK]


def filled(table: Table, view: Seen, cards: deque[int]) -> Seen:
    """The view with a guessed card for each that has been turned up, or that is free to see.

    The stock's cards are taken from the front of the guess, and face-down cards from its back.
    """
    piles = list(view)
    talon = (WASTE, STOCK) if free_to_see(table, view) else (WASTE,)
    for i in (*talon, *range(table.width)):
        while UNSEEN in piles[i]:
            card = cards.popleft() if i in talon or table.rules.refills else cards.pop()
            piles[i] = piles[i].replace(BYTE[UNSEEN], BYTE[card], 1)
    return Seen(tuple(piles))
