"""What the player knows: a position with the unseen cards taken out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NewType

from ..cards import DOWN, EMPTY, UNSEEN
from ..rules.table import BYTE, FOUNDATION, HOME, REDEALS, STOCK, WASTE, Move, Position, Table, cards_in_play

# Fair play takes only this type, so mypy rejects a true position. Only this package may make one.
Seen = NewType("Seen", Position)

_MASK = bytes(card if card < DOWN else UNSEEN + DOWN for card in range(256))


def as_seen(position: Position, stock_seen: bool) -> Seen:
    stock = position[STOCK] if stock_seen else BYTE[UNSEEN] * len(position[STOCK])
    return Seen((*[pile.translate(_MASK) for pile in position[:STOCK]], stock, *position[HOME:]))


def been_through_stock(table: Table, position: Position) -> bool:
    """Whether the position itself shows that every card of the stock has been drawn once."""
    passes = table.rules.passes
    return not position[STOCK] or (passes is not None and len(position[REDEALS]) < passes - 1)


def stock_seen_from(table: Table, positions: Sequence[Position]) -> int:
    """The first of a game's positions in which the stock is known, or one past the last."""
    if been_through_stock(table, positions[0]):
        return 0
    return next((i for i, position in enumerate(positions) if not position[STOCK]), len(positions))


def views_of(table: Table, positions: Sequence[Position]) -> list[Seen]:
    """A game's positions, from its opening on, as its player saw them."""
    first = stock_seen_from(table, positions)
    return [as_seen(position, i >= first) for i, position in enumerate(positions)]


def seen_after(table: Table, view: Seen, *moves: Move) -> Seen:
    """The view after some moves. A card that they turn up stays unseen."""
    position: Position = view
    for move in moves:
        position = table.after(position, move)
    return Seen(position)


def unseen_cards(table: Table, view: Seen) -> list[int]:
    """The cards that are yet to be seen, worked out from those that have been."""
    shown = cards_in_play(view)
    for i, top in enumerate(view[HOME]):
        if top != EMPTY:
            shown += table.cards(view, FOUNDATION + i)
    return [card for card in range(UNSEEN) for _ in range(table.copies[card] - shown.count(card))]


def turned_up(view: Seen) -> int | None:
    """The pile on which an unseen card has just been turned up, if any."""
    return next((i for i, pile in enumerate(view[: WASTE + 1]) if pile and pile[-1] == UNSEEN), None)


def shows_a_card(view: Seen) -> bool:
    return turned_up(view) is not None
