"""A layout on one line, for links and saves. This form never changes.

The piles are joined by dots: stock, waste, tableau, cells, foundations (top cards only), and last the base
rank and the pass. A dash follows a pile's face-down cards, and XX is a card that is not given. Each that
has been named since comes after that, as "_7H-S-1": the card, its pile, and its number there.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..cards import DOWN, RANKS, code
from ..rules.choices import Rules
from ..rules.table import FOUNDATIONS, Position, Table, groups_of
from ..words import layouts as words
from ..words.phrase import Refusal
from .draft import Draft, Pile, card_on
from .unknown import NamedCard
from .write import current_pass, listed_cards

ONE_LINE = re.compile(r"(?i)([\dA-Z-]*\.){5,}[\dA-Z]\d(_\w\w-[ST]\d{,2}-[1-9]\d{,2})*")


def _piles(rules: Rules) -> list[int]:
    groups = groups_of(rules)
    return [
        pile for kind in ("stock", "waste", "tableau", "cell", "foundation") for pile in groups.get(kind, ())
    ]


def write_one_line(table: Table, position: Position, named: Sequence[NamedCard]) -> str:
    parts = []
    for pile in _piles(table.rules):
        cards = listed_cards(table, position, pile)
        hidden = "".join(code(card - DOWN) for card in cards if card >= DOWN)
        shown = "".join(code(card) for card in cards if card < DOWN)
        parts.append(f"{hidden}-{shown}" if hidden else shown[-2:] if pile in FOUNDATIONS else shown)
    given = ".".join([*parts, f"{RANKS[table.base]}{current_pass(table, position)}"]).replace("??", "XX")
    return given + "".join(f"_{card}-{pile.upper()}-{number}" for card, pile, number in named)


def read_one_line(draft: Draft, text: str) -> list[NamedCard]:
    given, *names = text.upper().split("_")
    *parts, last = given.split(".")
    piles = _piles(draft.rules)
    if len(parts) != len(piles):
        raise Refusal(words.OTHER_GAME(game=draft.rules.title))
    draft.set_base(1, last[0])
    draft.set_pass(1, last[1])
    for pile, part in zip(piles, parts, strict=True):
        hidden, _, shown = part.rpartition("-")
        cards = [card_on(1, card, face_down=True) for card in re.findall("..?", hidden)]
        draft.put(pile, Pile(1, cards + [card_on(1, card) for card in re.findall("..?", shown)]))
    fields = (name.split("-") for name in names)
    return [NamedCard(card, pile.lower(), int(number)) for card, pile, number in fields]
