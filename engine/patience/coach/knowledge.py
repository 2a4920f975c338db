"""What has been proved about the positions of one game."""

from functools import reduce
from typing import Literal

from ..game import Game
from ..player.plan import Plan
from ..rules.safe import straight_home
from ..rules.table import FOUNDATION, Position
from ..searching import Search, Task
from ..solver.shorter import Shortener
from ..solver.solver import Solution, solve

Verdict = Literal["won", "lost", "unknown"]

_KEPT_LINES = 8
_SHORTENING = 100_000  # positions spent on a shorter win
_KEEP_EVERY = 100  # yields of that search
_PROMISED = 16  # times the budget, for an opening that is known to be winnable


class Knowledge:
    """Verdicts by stop, a count of gestures. Before a won stop all are won; after a lost one all are lost."""

    def __init__(self, game: Game, promised: bool) -> None:
        self.game = game
        self._promised = promised  # the deal comes from a list of winnable ones
        self._won: dict[Position, Plan] = {}
        self._lost: set[Position] = set()
        self._shortened: set[Position] = set()
        self._tried: dict[Position, int] = {}  # the budgets that were spent in vain
        self._lines: list[dict[Position, Plan]] = []  # the way on from each position of the latest lines
        self._search: tuple[Position, Task[Solution]] | None = None

    def position(self, stop: int) -> Position:
        return self.game.positions[self.game.stops[stop]]

    def bounds(self) -> tuple[int, int]:
        """The last stop known to be winnable, or -1, and the first known to be lost, or one past the end."""
        stops = range(len(self.game.stops))
        if self.game.table.won(self.game.positions[-1]):
            return stops[-1], len(stops)
        won = next((stop for stop in reversed(stops) if self.position(stop) in self._won), -1)
        return won, next((stop for stop in stops[won + 1 :] if self.position(stop) in self._lost), len(stops))

    def last_known_winnable(self, end: int) -> int:
        """The latest stop up to `end` that is proved or promised to be winnable, or -1."""
        won, lost = self.bounds()
        return min(end, max(won, 0 if self._promised and lost else -1))

    def verdict(self, stop: int) -> Verdict:
        won, lost = self.bounds()
        return "won" if stop <= won else "lost" if stop >= lost else "unknown"

    def line(self, stop: int) -> Plan:
        """A winning line from a winnable stop, along the player's own moves as far as need be."""
        line = []
        while self.position(stop) not in self._won and stop + 1 < len(self.game.stops):
            line.append(self.game.gesture(stop))
            stop += 1
        return line + self._won.get(self.position(stop), [])

    def decide(self, stop: int, budget: int) -> Search[Verdict]:
        """Search until the stop is decided or the budget of positions is spent. A larger one carries on."""
        position = self.position(stop)
        budget *= _PROMISED if self._promised and stop == 0 else 1
        verdict = self.verdict(stop)
        if verdict != "unknown" or self._tried.get(position, 0) >= budget:
            return verdict
        if line := self._reuse(position):
            return self.learn(position, line)
        if not self._search or self._search[0] != position:
            self._search = None  # free one search before the next begins
            yield 0
            self._search = position, Task(solve(self.game.table, position))
        if not (found := (yield from self._search[1].until(budget))):
            self._tried[position] = budget
            return "unknown"
        self._search = None
        if found.verdict == "won":
            return self.learn(position, found.gestures)
        if found.verdict == "lost":
            self._lost.add(position)
        return found.verdict

    def shorten(self, stop: int) -> Search[None]:
        """Look for a shorter win from a winnable stop. `line` gives the best so far at any time."""
        position = self.position(stop)
        if self.verdict(stop) != "won" or position in self._shortened or self.game.table.won(position):
            return
        shortener = Shortener(self.game.table, position, self.line(stop))
        for count, searched in enumerate(shortener.run(_SHORTENING)):
            if not count % _KEEP_EVERY:
                self.learn(position, shortener.solution.gestures)
            yield searched
        self.learn(position, shortener.solution.gestures)
        self._shortened.add(position)

    def learn(self, position: Position, line: Plan) -> Verdict:
        self._won[position] = line
        onward = {}
        for i, gesture in enumerate(line):
            onward[position] = line[i:]
            position = reduce(self.game.table.after, gesture, position)
        self._lines = [onward, *self._lines[: _KEPT_LINES - 1]]
        return "won"

    def _reuse(self, position: Position) -> Plan:
        """A win that needs no search: straight home, on or next to a known line, or the last line again."""
        table = self.game.table
        if moves := straight_home(table, position):
            return [[move] for move in moves]
        for onward in self._lines:
            if position in onward:
                return onward[position]
        for move in table.moves(position):
            after = table.after(position, move)
            for onward in self._lines:
                if after in onward:
                    return [[move], *onward[after]]
        if not self._lines or not self._lines[0]:
            return []
        line = []
        for gesture in next(iter(self._lines[0].values())):
            kept = []
            for source, target, count in gesture:
                # A move that the player has made already is skipped, and any foundation will do.
                for move in table.moves(position):
                    if move[::2] == (source, count) and min(move[1], FOUNDATION) == min(target, FOUNDATION):
                        kept.append(move)
                        position = table.after(position, move)
                        break
            if kept:
                line.append(kept)
        return line if table.won(position) else []
