"""Writing a card into a layout that gave it as "??", once the player has turned it up."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from ..cards import DOWN, EMPTY, UNSEEN
from ..rules.notation import parse_card
from ..rules.table import BYTE, FOUNDATION, HOME, STOCK, Move, Position, Table, kind_of
from ..words import layouts as words
from ..words.cards import card_name
from ..words.phrase import Refusal
from .draft import read_card


def places_turned_up(positions: Sequence[Position], moves: Sequence[Move]) -> list[tuple[int, int]]:
    """Where the unknown cards lay that the moves between these positions turn up, as (pile, cards beneath)."""
    places = []
    for (before, after), (source, _, count) in zip(pairwise(positions), moves, strict=True):
        if kind_of(source) == "tableau" and before[source][:-count].endswith(BYTE[UNSEEN + DOWN]):
            places.append((source, len(before[source]) - count - 1))
        stock = before[STOCK]
        drawn = stock[: max(0, len(stock) - len(after[STOCK]))]
        places += [(STOCK, len(stock) - 1 - i) for i, card in enumerate(drawn) if card == UNSEEN]
    return places


def with_cards(table: Table, opening: Position, places: list[tuple[int, int]], text: str) -> Position:
    """The opening with the typed cards in these places. An unknown card has not moved since the opening."""
    piles = list(opening)
    for (pile, beneath), card in zip(places, _typed_cards(text, len(places)), strict=True):
        if _copies(table, tuple(piles), card) == table.rules.decks:
            raise Refusal(words.ALREADY_PLACED(card=card_name(card)))
        cards = bytearray(piles[pile])
        if pile == STOCK:
            cards[-1 - beneath] = card
        else:
            cards[beneath] = card + DOWN
        piles[pile] = bytes(cards)
    return tuple(piles)


def _typed_cards(text: object, count: int) -> list[int]:
    if not count:
        raise Refusal(words.NOTHING_TO_NAME())
    typed = re.findall(r"(?i)(?:10|[^\s,])\s*[CDHS♠-♧]\ufe0f?|[^\s,]+", text) if isinstance(text, str) else []
    if len(typed) != count:
        raise Refusal(words.WHICH_CARD(n=count))
    # `read_card` also knows the court letters of other languages, and `parse_card` says what is wrong.
    cards = (read_card("".join(word.split())) for word in typed)
    return [
        parse_card(word) if card is None or card == UNSEEN else card
        for word, card in zip(typed, cards, strict=True)
    ]


def _copies(table: Table, position: Position, card: int) -> int:
    home = [table.cards(position, FOUNDATION + i) for i, top in enumerate(position[HOME]) if top != EMPTY]
    cards = b"".join([*position[:HOME], *home])
    return cards.count(card) + cards.count(card + DOWN)
