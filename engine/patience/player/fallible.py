"""Whole games played by the hints, and by models of people who make mistakes. All of them play fair.

plain         sends a card home if it can, else uncovers a card, else plays the waste, else draws
careless      has the same habits, but now and then overlooks the best of them
stubborn      keeps to plain habits until they run out, and then follows the hints
half-advised  tosses a coin at each card turned up, between plain habits and the hints
quick         the hints, with a small search
hints         follows every hint
"""

from __future__ import annotations

from random import Random
from typing import Literal, NamedTuple, get_args

from ..rules.table import CELLS, DRAW, FOUNDATIONS, TABLEAU, Move, Position, Table, count_unseen
from ..searching import finish
from .plan import Player, player_of
from .seen import Seen, as_seen, been_through_stock

PlayerKind = Literal["plain", "careless", "stubborn", "half-advised", "quick", "hints"]
KINDS: tuple[PlayerKind, ...] = get_args(PlayerKind)
SLIPS = 0.1  # how often a careless player overlooks a move

# Plain habits, from the most favoured.
SEND_HOME, UNCOVER, PLAY_FREE_CARD, UNCOVER_TO_SPACE, FREE_CARD_TO_SPACE, DRAW_A_CARD, USE_CELL = range(7)


class Played(NamedTuple):
    moves: list[Move]
    position: Position  # where the player stopped
    won: bool


def play(
    table: Table,
    position: Position,
    kind: PlayerKind,
    seed: int = 0,
    stock_seen: bool = False,
    adviser: Player | None = None,
    shorten: bool = True,
    by_habit: float = 0.5,
) -> Played:
    """Play on until the game is won or the player has no move. Seed 0 takes the first of like moves.

    The adviser stands in for the hints. `shorten` is as for `Player.plan`. A half-advised player plays the share
    `by_habit` of its turns by habit.
    """
    rng, moves = Random(seed), list[Move]()
    follows = kind in ("quick", "hints")
    if adviser is None and kind not in ("plain", "careless"):
        adviser = player_of(table, kind == "quick")
    met: set[Position] = set()
    unseen = -1
    while not table.won(position):
        stock_seen = stock_seen or been_through_stock(table, position)
        view = as_seen(position, stock_seen)
        if kind == "half-advised" and count_unseen(view) != unseen:
            unseen, follows = count_unseen(view), rng.random() < 1 - by_habit
        line: list[Move] = []
        if not follows and view not in met:
            met.add(view)
            choices = habits(table, view, rng if seed else None)
            slips = kind == "careless" and len(choices) > 1 and rng.random() < SLIPS
            line = choices[1:2] if slips else choices[:1]
        if adviser and not line:  # whoever takes advice asks for it when habits run out
            follows = True
            line = [move for gesture in finish(adviser.plan(view, shorten)) for move in gesture]
        if not line:
            break
        for move in line:
            position = table.after(position, move)
        moves += line
    return Played(moves, position, table.won(position))


def plain_move(table: Table, view: Seen) -> Move | None:
    """What a player of plain habits does next."""
    return next(iter(habits(table, view)), None)


def habits(table: Table, view: Seen, rng: Random | None = None) -> list[Move]:
    """The moves that plain habits allow, the most favoured first. Like moves are shuffled if there is an `rng`."""
    ranked = [
        (habit, rng.random() if rng else i, move)
        for i, move in enumerate(table.moves(view))
        if (habit := _habit(table, view, move)) is not None
    ]
    return [move for _, _, move in sorted(ranked)]


def _habit(table: Table, view: Seen, move: Move) -> int | None:
    """Which habit a move serves. None for taking a card back, splitting a run or other shuffling."""
    source, target, count = move
    if move == DRAW:
        return DRAW_A_CARD
    if source in FOUNDATIONS:
        return None
    if target in FOUNDATIONS:
        return SEND_HOME
    if source not in TABLEAU:
        return None if target in CELLS else PLAY_FREE_CARD if view[target] else FREE_CARD_TO_SPACE
    if table.splits_run(view[source], count):
        return None
    if target in CELLS:
        return USE_CELL
    if view[target]:
        return UNCOVER
    return UNCOVER_TO_SPACE if count < len(view[source]) else None
