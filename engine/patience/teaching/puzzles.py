"""The daily puzzle: an ending with every card seen, which plain habits lose and an idea wins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..deals import FIRST_DAY
from ..game import Game
from ..rules.notation import parse_game, quoted
from ..words.phrase import Refusal

if TYPE_CHECKING:
    from datetime import date

    from ..rules.table import Move, Position, Table

PUZZLE_GAMES = ("czarina", "emperor")
WEEKS = 53  # in a game's list, which then starts again on the same weekday


def daily_puzzle(game: str, day: date) -> Game:
    """The puzzle for a calendar date. They get harder from Monday to Sunday."""
    import datetime

    from ..data import load
    from ..words.teaching import NO_PUZZLE

    rules = parse_game(game)
    if rules.id not in PUZZLE_GAMES:
        raise Refusal(NO_PUZZLE(game=rules.title))
    if not isinstance(day, datetime.date):
        raise Refusal(f"{quoted(day)} is not a date. Give a datetime.date.")
    layouts = load(f"puzzles-{rules.id}")
    return Game.from_layout(rules.id, layouts[(day.toordinal() - FIRST_DAY) % len(layouts)])


def routine_finish(table: Table, position: Position) -> list[Move] | None:
    """The moves with which plain habits win from here. If they do, the puzzle's idea has been found."""
    from ..player.fallible import play

    played = play(table, position, "plain")
    return played.moves if played.won else None
