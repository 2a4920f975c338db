"""Another deal that would have looked the same so far."""

from __future__ import annotations

import random
from collections.abc import Sequence

from ..cards import DOWN
from ..player.seen import as_seen, stock_seen_from, unseen_cards
from ..rules.notation import quoted
from ..rules.table import STOCK, Position, Table
from ..words.calls import NOT_RANDOM
from ..words.phrase import Refusal
from .unknown import unknown_in_stock, with_cards


def reshuffled(table: Table, positions: Sequence[Position], rng: random.Random | None) -> Position:
    """The opening of a game, with the cards that none of its positions has shown in a random order."""
    shuffle = getattr(random if rng is None else rng, "shuffle", None)
    if not shuffle:
        raise Refusal(NOT_RANDOM(typed=quoted(rng)))
    view = as_seen(positions[-1], stock_seen_from(table, positions) < len(positions))
    face_down = [
        (pile, i) for pile in range(table.width) for i, card in enumerate(view[pile]) if card >= DOWN
    ]
    in_stock = unknown_in_stock(positions[0], view[STOCK], len(view[STOCK]))
    cards = unseen_cards(table, view)
    shuffle(cards)
    return with_cards(positions[0], zip(face_down + in_stock, cards, strict=True))
