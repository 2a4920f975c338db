"""Reading a deal in Solvitaire's JSON, as lonelybot writes it too.

Every pile is bottom first, and a small suit letter means face down.
"""

from __future__ import annotations

import json
import re

from ..rules.notation import quoted
from ..words import layouts as words
from .draft import Draft, Pile, card_on, refusal_on

_MOST_LISTS = 100
_STRING = re.compile(r'"((?:[^"\\]|\\.)*)"')


def read_solvitaire(draft: Draft, text: str) -> None:
    for numbered, value in _with_line_numbers(text).items():
        line, key = _split(numbered)
        items = _list(line, value)
        if key == "tableau piles":
            hides = bool(draft.rules.face_down)
            draft.put_in_order("tableau", [_pile(line, pile, hides) for pile in items])
        elif key == "stock":
            draft.put_in_order("stock", [_pile(line, items[::-1])])
        elif key == "waste":
            draft.put_in_order("waste", [_pile(line, items)])
        elif key == "cells":
            draft.put_in_order("cell", [_pile(line, [cell]) for cell in items])
        elif key in ("foundations", "foundation"):  # one list of cards, or a list for each foundation
            piles = [_pile(line, item if isinstance(item, list) else [item]) for item in items]
            draft.put_home([card for pile in piles for card in pile.cards], in_full=True)
        elif items:
            raise refusal_on(line, words.NO_SUCH_PILE(game=draft.rules.title, text=quoted(key)))


def _with_line_numbers(text: str) -> dict[str, object]:
    """The JSON object, with its line's number before each string, for messages."""
    lines = [_STRING.sub(rf'"{number} \1"', line) for number, line in enumerate(text.splitlines(), 1)]
    if text.count("[") + text.count("{") > _MOST_LISTS:
        raise refusal_on(1, words.NOT_SOLVITAIRE())
    try:
        deal: dict[str, object] = json.loads("\n".join(lines), parse_int=float)
    except json.JSONDecodeError as error:
        raise refusal_on(error.lineno, words.NOT_SOLVITAIRE()) from None
    return deal


def _split(numbered: str) -> tuple[int, str]:
    line, _, text = numbered.partition(" ")
    return int(line), text.strip()


def _list(line: int, value: object) -> list[object]:
    if not isinstance(value, list):
        raise refusal_on(line, words.NOT_SOLVITAIRE())
    return value


def _pile(line: int, value: object, hides: bool = False) -> Pile:
    cards = []
    for item in _list(line, value):
        if not isinstance(item, str):
            raise refusal_on(line, words.NOT_SOLVITAIRE())
        line, text = _split(item)
        if text:
            cards.append(card_on(line, text, hides and text[-1].islower()))
    return Pile(line, cards)
