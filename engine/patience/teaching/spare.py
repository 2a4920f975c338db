"""Filling in the cards that a lesson or a drill leaves open."""

from __future__ import annotations

from ..cards import DOWN, UNSEEN, shuffled
from ..player.seen import as_seen, unseen_cards
from ..rules.table import Position, Table


def with_spare_cards(table: Table, position: Position, deal: int = 1) -> Position:
    """The position with the cards that it lacks in place of its unknown ones, in the order of a numbered deal."""
    face_up = tuple(bytes(card % DOWN for card in pile) for pile in position)
    spare = sorted(unseen_cards(table, as_seen(face_up, stock_seen=True)), key=shuffled(1, deal).index)
    cards = iter(spare[::2] + spare[1::2])  # which parts the twins of two decks
    return tuple(
        bytes(card - UNSEEN + next(cards) if card % DOWN == UNSEEN else card for card in pile)
        for pile in position
    )
