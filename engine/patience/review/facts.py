"""A statement about the cards, kept as data until it is put into words."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..cards import EMPTY, UNSEEN, suit
from ..rules.naming import twin_place
from ..rules.table import HOME, Position, Table
from ..words.cards import card_name
from ..words.phrase import Phrase, Words


class Fact(NamedTuple):
    phrase: Phrase
    card: int = EMPTY
    other: int = EMPTY
    host: int = EMPTY  # the card that `card` is built on
    n: int = 1
    places: tuple[tuple[str, str], ...] = ()  # the pile of each of those that a twin could be taken for

    def located(self, table: Table, position: Position, **piles: int | None) -> Fact:
        """The same, given the piles of its `card`, `other` or `host`, so that no twin is taken for them."""
        cards = self._cards()
        places = {
            role: twin_place(table, position, pile, cards[role], as_host=role == "host")
            for role, pile in piles.items()
            if pile is not None and role in cards
        }
        return self._replace(places=tuple(places.items()))

    def words(self) -> Words:
        places = dict(self.places)
        names = {role: card_name(card, places.get(role, "")) for role, card in self._cards().items()}
        return self.phrase(n=self.n, **names)

    def _cards(self) -> dict[str, int]:
        cards = {"card": self.card, "other": self.other, "host": self.host}
        return {role: card for role, card in cards.items() if card < UNSEEN}


def guests(table: Table, position: Position, host: int, cards: Iterable[int]) -> list[int]:
    """Those of the cards that could use this one as a place. One that a foundation waits for needs none."""
    waiting, found = list(position[HOME] if table.rules.goes_home == "cards" else b""), []
    for card in cards:
        if card in table.guests[host]:
            if table.follows[card] in waiting:
                waiting.remove(table.follows[card])
            else:
                found.append(card)
    return found


def blocked_by(table: Table, position: Position, card: int, cards: bytes) -> list[int]:
    """Those of the cards that must go home before this one, as they have no twin that could do instead."""
    height = table.height
    twins_home = sum(
        top != EMPTY and suit(top) == suit(card) and height[top] >= height[card] for top in position[HOME]
    )
    return [
        other
        for other in cards
        if other < UNSEEN
        and suit(other) == suit(card)
        and height[other] < height[card]
        and cards.count(other) + twins_home >= table.copies[card]
    ]
