"""The moves that a search may leave out, and the rules under which that is proved to give up no win.

Each shortcut lists, for every rule, the values that its proof covers. Under any other value, and under any rule
that it does not list, the shortcut is off. With all of them off, a search tries every legal move.
"""

from __future__ import annotations

from collections.abc import Container
from functools import cache
from typing import NamedTuple

from .choices import Rules, Stock

Values = dict[str, Container[object]]  # for each rule

# These bear only on how a game is named and dealt.
NO_EFFECT_ON_PLAY = ("id", "name", "shape", "shuffle", "tableau", "face_up")

# The values that every proof below had in view. Do not add to these. Add a new value to each shortcut that you
# have proved for it, or else to UNPROVED.
STUDIED: Values = {
    "builds": {"any-suit", "other-colour", "other-suit", "same-suit", "none"},
    "decks": {1, 2},
    "suits": {4},
    "face_down": range(100),
    "base": {"ace", "dealt"},
    "wraps": {False, True},
    "lifts": {"one", "run"},
    "space_takes": {"any", "king"},
    "refill": {None, "stock", "waste"},
    "goes_home": {"cards"},
    "takebacks": {False, True},
    "cells": range(9),
    "draw": {1, 3},
    "passes": {1, 2, 3, None},
    "onto": {"waste"},
}
UNPROVED: Values = {}  # values that are known, and get no shortcut
_YUKON: Values = {"lifts": {"one", "run", "any"}}
_SPIDER: Values = {
    "lifts": {"one", "run", "run-in-suit", "any"},
    "suits": {1, 2, 4},
    "goes_home": {"cards", "suits"},
}


class Shortcuts(NamedTuple):
    """Which shortcuts hold. `PROVED_FOR` says what each is."""

    like_piles: bool
    like_piles_at_last: bool
    safe_home: bool
    long_steps: bool
    free_draws: bool
    stock_waits: bool
    whole_runs: bool
    easier_game: bool
    digging: bool


PROVED_FOR: dict[str, Values] = {
    # Piles of one kind can change places, so their order is left out of a position's key.
    "like_piles": STUDIED | _SPIDER,
    # The same once the stock is gone. Until then, a stock that deals to the piles tells them apart.
    "like_piles_at_last": STUDIED | _SPIDER | {"onto": {"waste", "tableau"}},
    # A card that `safe.py` calls safe goes home at once.
    "safe_home": STUDIED | _YUKON,
    # Moves are looked up by card, only the first space, empty cell or fitting foundation is tried, and a run's
    # way through cells and spaces is one step. The next three shortcuts are part of this one's move generator.
    "long_steps": STUDIED | _YUKON,
    # Drawing can be undone by drawing on. So a draw is no step by itself, only the way to a card. With refills,
    # it would matter which card is next.
    "free_draws": STUDIED | {"passes": {None}, "refill": {None}},
    # A card of the stock stays within reach. So it may as well wait there until another can be built on it.
    "stock_waits": STUDIED | {"passes": {None}, "refill": {None}, "draw": {1}},
    # A run is split only to send the card beneath home. Anything else that would be built on that card could
    # as well go where the split part went.
    "whole_runs": STUDIED
    | {
        "lifts": {"run"},
        # By other suit, two cards that take one card differ in what else they take.
        "builds": {"any-suit", "other-colour", "same-suit", "none"},
        "wraps": {False},  # or a run could hold both a card and its other host
        "cells": {0},  # or a split could free a card for a cell
        "refill": {None},  # or fill a space before a redeal does
    },
    # A loss in the easier game is a loss: see `solver/easier.py`.
    "easier_game": STUDIED | {"cells": {0}},
    # A waste that no arrangement of the table could dig out is a loss: see `solver/digging.py`.
    "digging": STUDIED | {"cells": {0}, "space_takes": {"any"}},
}


def values_of(rules: Rules) -> dict[str, object]:
    """Each rule that bears on play, with its value. A game with no stock counts as having one pass."""
    values = {name: value for name, value in rules._asdict().items() if name not in NO_EFFECT_ON_PLAY}
    stock = values.pop("stock") or Stock()
    return values | stock._asdict()


@cache
def shortcuts_for(rules: Rules) -> Shortcuts:
    values = values_of(rules)
    return Shortcuts(
        **{
            shortcut: all(value in proved.get(rule, ()) for rule, value in values.items())
            for shortcut, proved in PROVED_FOR.items()
        }
    )
