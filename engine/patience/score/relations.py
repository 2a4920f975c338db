"""How cards relate to one another in a game. Sets of cards are bit masks."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from ..cards import EMPTY, UNSEEN, suit
from ..rules.table import Table

BIT = [1 << card if card < UNSEEN else 0 for card in range(256)]


def mask(cards: Iterable[int]) -> int:
    return sum(BIT[card] for card in cards)


class Relations:
    def __init__(self, table: Table) -> None:
        cards = range(UNSEEN)
        nothing = [0, 0]  # for UNSEEN and EMPTY
        self.table = table
        # Each suit in the order that it goes home; and the cards before and after each card, nearest first.
        self.ladders = [sorted(range(13 * s, 13 * s + 13), key=table.height.__getitem__) for s in range(4)]
        self.before = [self.ladders[suit(c)][: table.height[c] - 1][::-1] for c in cards]
        self.after = [self.ladders[suit(c)][table.height[c] :] for c in cards]
        # Sets: a suit up to each height, and for each card those before it and after it at home, the next two,
        # those that it takes and those that take it.
        self.up_to = [[mask(ladder[:height]) for height in range(14)] for ladder in self.ladders]
        self.lower = [mask(self.before[c]) for c in cards] + nothing
        self.higher = [mask(self.after[c]) for c in cards] + nothing
        self.next_two = [mask(self.after[c][:2]) for c in cards]
        self.takes = [mask(table.guests[c]) for c in cards] + nothing
        self.goes_on = [mask(table.hosts[c]) for c in cards] + nothing
        self.fills = mask(c for c in cards if table.fills[c]) if table.rules.space_takes != "any" else 0

    def reached(self, home: bytes) -> list[list[int]]:
        """The heights of each suit's foundations, with 0 for one not begun."""
        height = self.table.height
        suits = [[0] * self.table.copies[ladder[0]] for ladder in self.ladders]
        for top in home:
            if top != EMPTY:
                heights = suits[suit(top)]
                heights[heights.index(0)] = height[top]
        return suits


@cache
def relations_of(table: Table) -> Relations:
    return Relations(table)
