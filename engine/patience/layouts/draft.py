"""A layout as it was written, before anything is known to be possible."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..cards import DOWN, RANKS, SUITS, SYMBOLS, UNSEEN
from ..rules.choices import Rules
from ..rules.notation import quoted
from ..rules.table import Kind, groups_of
from ..words import layouts as words
from ..words.phrase import Refusal

_SUIT_LETTERS = str.maketrans(SYMBOLS + "♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_RANK_LETTERS = {"1": "A", "10": "T", "11": "J", "12": "Q", "13": "K"}
_LOCAL_COURTS = {"B": "J", "V": "J", "D": "Q", "R": "K"}  # as the cards show in German and French


class Pile(NamedTuple):
    """Cards, bottom first, and the line that each is on. The stock is in drawing order."""

    line: int
    cards: list[tuple[int, int]]  # (card, line)


def refusal_on(line: int, problem: str) -> Refusal:
    return Refusal(words.ON_LINE(line=line, problem=problem))


def read_rank(text: str) -> int | None:
    letter = _RANK_LETTERS.get(text, text.upper())
    return RANKS.index(letter) if letter in tuple(RANKS) else None


def read_card(text: str) -> int | None:
    """A card, UNSEEN for "??", or None if the text is neither."""
    typed = text.upper().translate(_SUIT_LETTERS)
    if typed in ("?", "??", "XX"):
        return UNSEEN
    if match := re.fullmatch(r"(\w\w?)([CDHS])", typed):
        has_symbol = not text.isascii()
        rank = read_rank(_LOCAL_COURTS.get(match[1], match[1]) if has_symbol else match[1])
        if rank is not None:
            return 13 * SUITS.index(match[2]) + rank
    return None


def card_on(line: int, text: str, face_down: bool = False) -> tuple[int, int]:
    card = read_card(text)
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
            below = card - card % 13 + (card - 1) % 13
            fits = [pile for pile in piles if pile.cards[-1][0] == below and len(pile.cards) < 13]
            if fits and (in_full or self.rules.decks == 1):
                fits[0].cards.append((card, line))
            else:
                piles.append(Pile(line, [(card, line)]))
        self.put_in_order("foundation", piles)

    def set_base(self, line: int, text: str) -> None:
        card = read_card(text)
        self.base = read_rank(text) if card is None or card == UNSEEN else card % 13
        if self.base is None or (self.base and self.rules.base != "dealt"):
            raise refusal_on(line, words.NO_SUCH_BASE(text=quoted(text), game=self.rules.title))

    def set_pass(self, line: int, text: str) -> None:
        match = re.fullmatch(r"(?i)([1-9]\d{0,3})(\s*(of|/)\s*\d+)?", text)
        if not match or int(match[1]) > (self.rules.passes or int(match[1])):
            raise refusal_on(line, words.NO_SUCH_PASS(text=quoted(text)))
        self.current_pass = int(match[1])
