"""Drills: a position with cards unseen, one decision, and a tempting move that is worse.

A drill is one line of text with these fields, parted by spaces:
    habit      the id of the rule of thumb that decides it, or "-"
    level      the rating at which a player gets it right half the time
    base       the base rank
    piles      the tableau, the waste and the foundations' top cards, parted by commas, a letter to a card
    answer     moves, parted by commas
    tempting   the same
The cards that it does not show are face down or in the stock.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from string import ascii_letters
from zlib import crc32

from ..cards import DOWN, EMPTY, RANKS, UNSEEN
from ..game import Game
from ..habits.habits import HABITS, find_habit
from ..player.seen import Seen, seen_after
from ..rules.games import GAMES
from ..rules.notation import parse_game, parse_move, write_move
from ..rules.shift import carry
from ..rules.table import BYTE, HOME, STOCK, Move, Table, table_of
from ..words import teaching as say
from ..words.phrase import Refusal, Words
from .spare import with_spare_cards

_CARDS = bytes([*range(UNSEEN), UNSEEN + DOWN, EMPTY])
_LETTERS = f"{ascii_letters}?-".encode()
_TO_LETTERS, _TO_CARDS = bytes.maketrans(_CARDS, _LETTERS), bytes.maketrans(_LETTERS, _CARDS)


class Drill:
    """A "which move?" position."""

    def __init__(self, game: str, line: str) -> None:
        habit, level, self._base, self._piles, self._answer, self._tempting = line.split(" ")
        self.rules = GAMES[game]
        self.line, self.level = line, int(level)
        self.habit = "" if habit == "-" else habit
        self.id = f"{crc32(self._piles.encode()):08x}"

    def __repr__(self) -> str:
        return f"<Drill: {self.rules.name}, {self.habit or 'no habit'}, level {self.level}>"

    @cached_property
    def table(self) -> Table:
        return table_of(self.rules, RANKS.index(self._base))

    @cached_property
    def view(self) -> Seen:
        *piles, home = (pile.encode().translate(_TO_CARDS) for pile in self._piles.split(","))
        placed = sum(map(len, piles)) + sum(home.translate(self.table.height))
        stock = BYTE[UNSEEN] * (UNSEEN * self.rules.decks - placed)
        return Seen((*piles, stock, home, b""))

    @cached_property
    def game(self) -> Game:
        """A game at the position. Its unseen cards are shuffled, always alike."""
        return self.start()

    def start(self) -> Game:
        """As `game`, but a new one each time."""
        return Game.from_position(self.table, with_spare_cards(self.table, self.view, int(self.id, 16) + 1))

    @property
    def answer_gestures(self) -> list[list[Move]]:
        return self._gestures(self._answer)

    @property
    def tempting_gestures(self) -> list[list[Move]]:
        return self._gestures(self._tempting)

    @property
    def answer(self) -> list[str]:
        """The better moves."""
        return [write_move(move) for gesture in self.answer_gestures for move in gesture]

    @property
    def tempting(self) -> list[str]:
        """The moves that habit prefers."""
        return [write_move(move) for gesture in self.tempting_gestures for move in gesture]

    @property
    def ends(self) -> tuple[Seen, Seen]:
        """The views after the answer, and after the tempting moves."""
        better, worse = (chain(*way) for way in (self.answer_gestures, self.tempting_gestures))
        return seen_after(self.table, self.view, *better), seen_after(self.table, self.view, *worse)

    @property
    def reason(self) -> Words:
        """Why the answer is better."""
        from ..review.faults import faults

        if found := faults(self.table, self.view, *self.ends):
            return found[0].fact.words()
        habit = find_habit(self.rules.id, self.habit)
        return habit.rule() if habit else Words()

    def _gestures(self, written: str) -> list[list[Move]]:
        view, gestures = self.view, []
        for move in written.split(","):
            gestures.append(carry(self.table, view, parse_move(self.rules, move)))
            view = seen_after(self.table, view, *gestures[-1])
        return gestures


def write_drill(
    table: Table, view: Seen, answer: Sequence[Move], tempting: Sequence[Move], habit: str, level: int
) -> str:
    """The line for a drill. A move may stand for a run that is carried through spaces."""
    piles = b",".join(pile.translate(_TO_LETTERS) for pile in (*view[:STOCK], view[HOME])).decode()
    ways = (",".join(map(write_move, moves)) for moves in (answer, tempting))
    return " ".join([habit or "-", str(level), RANKS[table.base], piles, *ways])


def drills(game: str) -> list[Drill]:
    """A game's drills, the easiest first."""
    from ..data import load

    rules = parse_game(game)
    if rules.id not in HABITS:
        raise Refusal(say.NO_DRILLS(game=rules.title))
    return [Drill(rules.id, line) for line in load(f"drills-{rules.id}")]
