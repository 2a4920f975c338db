"""A layout as it was written, before anything is known to be possible."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..cards import DOWN, UNSEEN, rank
from ..rules.choices import Rules
from ..rules.notation import quoted, read_card, read_rank
from ..rules.table import Kind, groups_of
from ..words import layouts as words
from ..words.phrase import Refusal


class Pile(NamedTuple):
    """Cards, bottom first, and the line that each is on. The stock is in drawing order."""

    line: int
    cards: list[tuple[int, int]]  # (card, line)


def refusal_on(line: int, problem: str) -> Refusal:
    return Refusal(words.ON_LINE(line=line, problem=problem))


def card_on(line: int, text: str, face_down: bool = False) -> tuple[int, int]:
    card = UNSEEN if text.upper() in ("?", "??", "XX") else read_card(text)
    if card is None:
        raise refusal_on(line, words.NOT_A_CARD(text=quoted(text)))
    return card + DOWN * face_down, line


class Draft:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.piles: dict[int, Pile] = {}  # a foundation may show only its top cards
        self.base: int | None = None
        self.current_pass = 1

    def put(self, pile: int, written: Pile) -> None:
        if pile in self.piles:
            raise refusal_on(written.line, words.PILE_TWICE(line=self.piles[pile].line))
        self.piles[pile] = written

    def put_in_order(self, kind: Kind, piles: Iterable[Pile]) -> None:
        """Fill the piles of one kind, from the first."""
        places = iter(groups_of(self.rules).get(kind, ()))
        for written in piles:
            if (pile := next(places, None)) is not None:
                self.put(pile, written)
            elif written.cards:
                raise refusal_on(written.line, words.TOO_MANY_PILES(game=self.rules.title))

    def put_home(self, cards: list[tuple[int, int]], in_full: bool) -> None:
        """Share out cards among the foundations. With two decks, top cards alone must not be joined up."""
        piles: list[Pile] = []
        for card, line in cards:
            below = card - rank(card) + rank(card - 1)
            fits = [pile for pile in piles if pile.cards[-1][0] == below and len(pile.cards) < 13]
            if fits and (in_full or self.rules.decks == 1):
                fits[0].cards.append((card, line))
            else:
                piles.append(Pile(line, [(card, line)]))
        self.put_in_order("foundation", piles)

    def set_base(self, line: int, text: str) -> None:
        card = read_card(text)
        self.base = read_rank(text) if card is None else rank(card)
        if self.base is None or (self.base and self.rules.base != "dealt"):
            raise refusal_on(line, words.NO_SUCH_BASE(text=quoted(text), game=self.rules.title))

    def set_pass(self, line: int, text: str) -> None:
        match = re.fullmatch(r"(?i)([1-9]\d{0,3})(\s*(of|/)\s*\d+)?", text)
        if not match or int(match[1]) > (self.rules.passes or int(match[1])):
            raise refusal_on(line, words.NO_SUCH_PASS(text=quoted(text)))
        self.current_pass = int(match[1])
