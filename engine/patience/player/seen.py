"""What the player knows: a position with the unseen cards taken out."""

from __future__ import annotations

from ..cards import DOWN, EMPTY, UNSEEN
from ..rules.table import BYTE, FOUNDATION, HOME, STOCK, WASTE, Position, Table

_MASK = bytes(card if card < DOWN else UNSEEN + DOWN for card in range(256))


def as_seen(position: Position, stock_seen: bool) -> Position:
    stock = position[STOCK] if stock_seen else BYTE[UNSEEN] * len(position[STOCK])
    return (*[pile.translate(_MASK) for pile in position[:STOCK]], stock, *position[HOME:])


def count_unseen(view: Position) -> int:
    cards = b"".join(view[:HOME])
    return cards.count(UNSEEN) + cards.count(UNSEEN + DOWN)


def unseen_cards(table: Table, view: Position) -> list[int]:
    """The cards that are yet to be seen, worked out from those that have been."""
    shown = b"".join(view[:HOME])
    for i, top in enumerate(view[HOME]):
        if top != EMPTY:
            shown += table.cards(view, FOUNDATION + i)
    return [card for card in range(UNSEEN) for _ in range(table.rules.decks - shown.count(card))]


def turned_up(view: Position) -> int | None:
    """The pile on which an unseen card has just been turned up, if any."""
    return next((i for i, pile in enumerate(view[: WASTE + 1]) if pile and pile[-1] == UNSEEN), None)
