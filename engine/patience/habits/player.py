"""A player who knows nothing but the rules of thumb. It has no score, and looks three gestures ahead."""

from __future__ import annotations

from collections.abc import Container, Sequence

from ..player.seen import Seen, as_seen
from ..rules.table import DRAW, STOCK, Position, Table
from .gestures import Line, lines
from .habits import Habit

PATIENCE = 300  # lines played without a draw, before giving up


def choose(table: Table, view: Seen, habits: Sequence[Habit], met: Container[Seen] = ()) -> Line:
    """The line that the rules like best, and of equals the shortest. It never leads to a table already `met`.

    If no rule asks for a line, it draws. With the stock gone, it makes any move that no rule forbids.
    """
    options = [(line, after) for line, after in lines(table, view) if after not in met]
    options = [((DRAW,), view), *options] if view[STOCK] else [*options, ((), view)]
    for habit in habits:
        now = habit.measure(table, view)
        verdicts = [
            habit.verdict(table, view, after, habit.measure(table, after) - now) for _, after in options
        ]
        best = max(verdicts)
        options = [option for option, verdict in zip(options, verdicts, strict=True) if verdict == best]
    return options[0][0]


def play(table: Table, position: Position, habits: Sequence[Habit]) -> Position:
    """Where a game ends that is played by these rules alone."""
    met: set[Seen] = set()
    while not table.won(position) and len(met) < PATIENCE:
        view = as_seen(position, stock_seen=False)
        met.add(view)
        line = choose(table, view, habits, met)
        if not line:
            break
        for move in line:
            position = table.after(position, move)
        if line == (DRAW,):
            met.clear()
    return position
