"""Reading the picture that fc-solve prints by default: cells and foundations on one line, then piles in columns."""

from __future__ import annotations

import re

from .draft import Draft, Pile
from .text import read_cards

COLUMN_HEADS = re.compile(r"(?m)^ --(  --){3,} *\r?$")
_WIDTH = 4  # characters to a card
_FOUNDATIONS_AT = 24


def read_columns(draft: Draft, text: str) -> None:
    piles: list[Pile] = []
    for number, line in enumerate(text.splitlines(), 1):
        if COLUMN_HEADS.match(line):
            piles = [Pile(number, []) for _ in line.split()]
        elif home := re.search(r"[CDHS]-\w.*", line):
            cells = line[: home.start()].rjust(_FOUNDATIONS_AT)  # a paste may lose its first spaces
            draft.put_in_order("cell", (Pile(number, cards) for cards in _slots(number, cells)))
            draft.put_home(read_cards(number, home[0]), in_full=False)
        elif line.startswith(("===", "Move")) and piles:
            break
        elif piles:
            for pile, cards in zip(piles, _slots(number, line), strict=False):
                pile.cards.extend(cards)
    draft.put_in_order("tableau", piles)


def _slots(number: int, line: str) -> list[list[tuple[int, int]]]:
    return [read_cards(number, line[at : at + _WIDTH]) for at in range(0, len(line), _WIDTH)]
