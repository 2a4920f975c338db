"""The customary scores of Klondike and Spider, worked out from the moves. No bonus is given for time."""

from collections.abc import Callable

from ..cards import DOWN
from ..game import Game
from ..rules.table import STOCK, TABLEAU, Kind, kind_of

_MOVING: dict[tuple[Kind, Kind], int] = {
    ("waste", "tableau"): 5,
    ("waste", "foundation"): 10,
    ("tableau", "foundation"): 10,
    ("foundation", "tableau"): -15,
}
_TURNING_OVER = 5
_REDEALS = {
    1: (0, -100),
    3: (2, -20),
}  # by the cards drawn: how many are free, and what each after them costs


def _klondike(game: Game) -> int:
    """It never goes below nothing."""
    (free, redealing), points, redeals = _REDEALS[game.rules.draw], 0, 0
    for (source, target, count), before in zip(game.line[: game.played], game.positions, strict=False):
        if source != STOCK:
            points += _MOVING.get((kind_of(source), kind_of(target)), 0)
            if source in TABLEAU and len(before[source]) > count and before[source][-count - 1] >= DOWN:
                points += _TURNING_OVER
        elif not before[STOCK]:
            redeals += 1
            points += redealing if redeals > free else 0
        points = max(0, points)
    return points


def _spider(game: Game) -> int:
    return 500 - game.played + 100 * (game.table.cards_home(game.position) // 13)


SCORED: dict[str, Callable[[Game], int]] = {
    **dict.fromkeys(("klondike", "klondike-3"), _klondike),
    **dict.fromkeys(("spider-1", "spider-2", "spider"), _spider),
}


def points(game: Game) -> int | None:
    """None in a game that has no customary score."""
    return SCORED[game.rules.id](game) if game.rules.id in SCORED else None
