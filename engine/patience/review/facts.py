"""A statement about the cards, kept as data until it is put into words."""

from __future__ import annotations

from typing import NamedTuple

from ..cards import EMPTY, UNSEEN
from ..rules.table import BYTE, Table
from ..words.cards import card_name
from ..words.phrase import Phrase, Words


class Fact(NamedTuple):
    phrase: Phrase
    card: int = EMPTY
    other: int = EMPTY
    n: int = 1
    host: int = EMPTY  # the card that `card` is built on

    def words(self) -> Words:
        cards = {"card": self.card, "other": self.other, "host": self.host}
        return self.phrase(
            n=self.n, **{name: card_name(card) for name, card in cards.items() if card < UNSEEN}
        )


def guests(table: Table, host: int, cards: bytes) -> list[int]:
    """Those of the cards that could be built on this one."""
    return [card for card in cards if table.takes(BYTE[host], card)]
