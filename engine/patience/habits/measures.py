"""What the rules of thumb look at. Each is something that a player can count on the table, and more is better."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise

from ..cards import DOWN, UNSEEN, suit
from ..player.seen import Seen
from ..rules.table import HOME, WASTE, Table

FACE_DOWN = UNSEEN + DOWN
JUST_FILLED = bytes([UNSEEN])  # a pile that the stock has filled with a card not yet seen


def cards_home(table: Table, view: Seen) -> int:
    return table.cards_home(view)


def even_cards_home(table: Table, view: Seen) -> int:
    """The cards home, counting no foundation as more than one ahead of the lowest."""
    heights = view[HOME].translate(table.height)
    lowest = min(heights)
    return len(heights) * (lowest + 1) - heights.count(lowest)


def short_waste(table: Table, view: Seen) -> int:
    """Minus the cards in the waste. One that has just been drawn is not counted yet."""
    return view[WASTE].count(UNSEEN) - len(view[WASTE])


def spaces(table: Table, view: Seen) -> int:
    return table.tableau(view).count(b"")


def has_space(table: Table, view: Seen) -> int:
    return int(b"" in table.tableau(view))


def emptied(table: Table, view: Seen) -> int:
    """The spaces, with those that the stock has just filled."""
    piles = table.tableau(view)
    return piles.count(b"") + piles.count(JUST_FILLED)


def turned_over(table: Table, view: Seen) -> int:
    """0 unless a card has just been turned over, and then more for each card fewer that its pile still hides."""
    for pile in table.tableau(view):
        if UNSEEN in pile:
            return max(table.rules.tableau) - pile.count(FACE_DOWN)
    return 0


def off_hidden_cards(table: Table, view: Seen) -> int:
    """Minus the face-up cards in piles that have face-down ones."""
    return sum([pile.count(FACE_DOWN) - len(pile) for pile in table.tableau(view) if FACE_DOWN in pile])


def in_suit(table: Table, view: Seen) -> int:
    """Minus the cards that lie on another suit."""
    return -sum(map(_changes_of_suit, table.tableau(view)))


@lru_cache(1024)
def _changes_of_suit(pile: bytes) -> int:
    return sum([suit(lower) != suit(upper) for lower, upper in pairwise(pile)])


def free_piles(table: Table, view: Seen) -> int:
    """The piles in which no card must wait for a lower one of its suit that lies in the waste."""
    waiting = _waiting_for(table, view[WASTE])
    return sum(map(waiting.isdisjoint, table.tableau(view)))


@lru_cache(64)
def _waiting_for(table: Table, waste: bytes) -> frozenset[int]:
    height = table.height
    lowest = {suit(card): height[card] for card in sorted(waste, key=height.__getitem__, reverse=True)}
    return frozenset(card for card in range(UNSEEN) if height[card] > lowest.get(suit(card), 13))
