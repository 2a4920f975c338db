"""Filling in the cards that a lesson or a drill leaves open."""

from __future__ import annotations

from random import Random

from ..cards import DOWN, UNSEEN
from ..player.seen import as_seen, unseen_cards
from ..rules.table import Position, Table


def with_spare_cards(table: Table, position: Position, seed: int = 1) -> Position:
    """The position with the cards that it lacks in place of its unknown ones, shuffled alike for each seed."""
    face_up = tuple(bytes(card % DOWN for card in pile) for pile in position)
    spare = unseen_cards(table, as_seen(face_up, stock_seen=True))
    Random(seed).shuffle(spare)
    cards = iter(spare)
    return tuple(
        bytes(card - UNSEEN + next(cards) if card % DOWN == UNSEEN else card for card in pile)
        for pile in position
    )
