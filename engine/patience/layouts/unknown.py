"""The cards that a layout gives as "??", which the player names as they turn up on a real table."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..cards import DOWN, UNSEEN, code
from ..rules.notation import parse_card, parse_pile, pile_name
from ..rules.table import BYTE, STOCK, Move, Position, Table, groups_of, kind_of
from ..words import layouts as words
from ..words.cards import card_name
from ..words.phrase import Refusal

Spot = tuple[int, int]  # a pile and an index in it, in the opening. A card does not move until it is seen.


class NamedCard(NamedTuple):
    card: str
    pile: str  # where it lay in the opening: "s", or a tableau pile
    number: int  # from 1: in drawing order in the stock, and from the bottom in the tableau


def places_turned_up(
    table: Table, opening: Position, positions: Sequence[Position], moves: Sequence[Move]
) -> list[Spot]:
    """The places of the unknown cards that the moves between these positions turn up, in the order that they do."""
    places = []
    for (before, after), (source, _, _) in zip(pairwise(positions), moves, strict=True):
        drawn = max(0, len(before[STOCK]) - len(after[STOCK]))
        places += unknown_in_stock(opening, before[STOCK], drawn)
        # A suit that goes home uncovers a card too, so any pile may have a new one.
        for pile in sorted(range(table.width), key=lambda pile: pile != source):
            if before[pile].count(UNSEEN + DOWN) > after[pile].count(UNSEEN + DOWN):
                places.append((pile, len(after[pile]) - 1))
    return places


def unknown_in_stock(opening: Position, stock: bytes, count: int) -> list[Spot]:
    """The places of the unknown cards among the next so many of what is left of the stock."""
    gone = len(opening[STOCK]) - len(stock)
    return [(STOCK, gone + i) for i, card in enumerate(stock[:count]) if card == UNSEEN]


def with_cards(opening: Position, cards: Iterable[tuple[Spot, int]]) -> Position:
    """The opening with other cards in some places of its stock, or face down in its tableau."""
    piles = list(map(bytearray, opening))
    for (pile, index), card in cards:
        piles[pile][index] = card if pile == STOCK else card + DOWN
    return tuple(map(bytes, piles))


def left_out(table: Table, opening: Position) -> list[int]:
    """The cards that have no place yet, each as often as it is missing."""
    piles = [table.cards(opening, pile) for group in groups_of(table.rules).values() for pile in group]
    placed = [card % DOWN for pile in piles for card in pile]
    return [card for card in range(UNSEEN) for _ in range(table.copies[card] - placed.count(card))]


def with_names(table: Table, given: Position, named: Iterable[NamedCard]) -> Position:
    """The opening with the named cards in their places, unless one cannot be there."""
    opening, missing = given, left_out(table, given)
    for each in named:
        card, pile, index = parse_card(each.card), parse_pile(table.rules, each.pile), each.number - 1
        hidden = opening[pile][index : index + 1] if kind_of(pile) in ("stock", "tableau") else b""
        if hidden not in (BYTE[UNSEEN], BYTE[UNSEEN + DOWN]):
            raise Refusal(words.OTHER_GAME(game=table.rules.title))
        if card not in missing:
            raise Refusal(words.ALREADY_PLACED(card=card_name(card)))
        missing.remove(card)
        opening = with_cards(opening, [((pile, index), card)])
    return opening


def split_cards(text: object) -> list[str]:
    """The cards in a line such as "10 s, q♥ 2c"."""
    return re.findall(r"(?i)(?:10|[^\s,])\s*[CDHS♠-♧]\ufe0f?|[^\s,]+", text) if isinstance(text, str) else []


def names_for(places: Sequence[Spot], typed: Sequence[str]) -> list[NamedCard]:
    return [
        NamedCard(code(parse_card(word)), pile_name(pile), index + 1)
        for word, (pile, index) in zip(typed, places, strict=True)
    ]


def corrected(named: Sequence[NamedCard], index: object, text: object, unseen: list[str]) -> list[NamedCard]:
    """The names with one changed. If its card was named for another place, the two change places."""
    if type(index) is not int or not -len(named) <= index < len(named):
        raise Refusal(words.NOT_NAMED(n=len(named)))
    card, mended = code(parse_card(text)), list(named)
    others = [i for i, each in enumerate(named) if each.card == card]
    if others and card not in (*unseen, named[index].card):
        mended[others[-1]] = named[others[-1]]._replace(card=named[index].card)
    mended[index] = named[index]._replace(card=card)
    return mended
