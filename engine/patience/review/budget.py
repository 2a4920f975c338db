"""How hard a review searches. Work is counted in positions, so every machine gives the same answer."""

from __future__ import annotations

from typing import NamedTuple

from ..rules.table import STOCK, WASTE, Position, Table

KLONDIKE_STOCK = 24


class Effort(NamedTuple):
    """The size of a set of rollouts."""

    guesses: range  # numbered guesses at the unseen cards
    draws: int  # how far each rollout goes
    positions: int  # after which no further guess is begun


class Budget(NamedTuple):
    width: int = 60  # positions expanded for an estimate
    patience: int = 150  # and while no way to see a card is known
    stocks: int = 12  # guesses at a stock that is free to see, less as their price rises
    rollout_width: int = 25  # positions expanded for each card of a rollout
    glimpse: Effort = Effort(range(3), draws=1, positions=0)  # for the mark
    quick: Effort = Effort(range(13), draws=1, positions=1_000)  # for every doubtful decision
    careful: Effort = Effort(range(100, 160), draws=4, positions=7_000)  # for a figure that will be told
    second_look: Effort = Effort(range(26), draws=2, positions=3_000)  # for an estimate beside a large jump
    second_looks: int = 8  # in one game
    brief: int = 3_000  # positions for a verdict of the solver
    thorough: int = 30_000
    thorough_verdicts: int = 3  # in one game, besides that on its last position


def price_of_a_position(table: Table, view: Position) -> int:
    """How many times longer a search takes than usual. Where passes are unlimited, each step scans the stock."""
    if table.rules.passes or not table.rules.stock:
        return 1
    return 4 * max(1, round(((len(view[WASTE]) + len(view[STOCK])) / KLONDIKE_STOCK) ** 2))
