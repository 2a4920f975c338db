"""The moves that a search leaves out, and the rules under which it may.

A proved shortcut never gives up a win, so a search that takes only those can prove a loss. A hopeful one only
seldom does: the first sweeps take them too, and their failure proves nothing.

Two are proved under any rules, and so have no switch. Piles of one kind are interchangeable, so only the first
space, empty cell or fitting foundation is tried. And a card that `rules.safe` calls safe goes home at once,
and stays there if it is settled.
"""

from __future__ import annotations

from typing import NamedTuple

from ..rules.choices import Rules


class Proved(NamedTuple):
    """Which of the proved shortcuts hold."""

    # Drawing can always be undone by drawing on. So a draw is no step by itself, only the way to a card.
    free_draws: bool
    # A card of the stock stays within reach. So it may as well wait there until another can be built on it.
    stock_waits: bool
    # A run is split only to send the card beneath home. Anything else that would be built on that card could
    # as well go where the split part went.
    whole_runs: bool
    # A loss in the easier game is a loss: see `easier`.
    easier_game: bool


def proved(rules: Rules) -> Proved:
    # Where spaces are refilled, it matters which card is next.
    free_draws = rules.passes is None and not rules.refills
    return Proved(
        free_draws=free_draws,
        stock_waits=free_draws and rules.draw == 1,
        whole_runs=(
            rules.runs
            and rules.builds
            != "other-suit"  # there, two cards that take one card differ in what else they take
            and not rules.wraps  # a run could then hold both a card and its other host
            and not rules.cells  # a split could free a card for a cell
            and not rules.refills  # or fill a space before a redeal does
        ),
        easier_game=not rules.cells,
    )


def hopes_pay(rules: Rules, drawing: bool) -> bool:
    """Whether to take the hopeful shortcuts, while there are cards left to draw or afterwards.

    They are `whole_runs` where it is not proved, and taking cards back only to build on them at once. Where
    ranks wrap, the ending turns on just those moves.
    """
    return drawing or not rules.wraps
