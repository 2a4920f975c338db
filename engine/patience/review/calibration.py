"""Turning the hints' score into a chance of winning. `python -m tuning chance` fits the weights."""

from __future__ import annotations

from functools import cache
from math import exp
from typing import TypedDict

from ..cards import DOWN, UNSEEN
from ..data import load
from ..player.guesses import free_to_see
from ..player.plan import player_of
from ..player.seen import Seen
from ..rules.choices import Rules
from ..rules.games import GAMES
from ..rules.table import STOCK, WASTE, Table, cards_in_play, count_unseen
from ..score.tuned import is_tuned, tuned

PER_LOGIT = 100  # the score is fitted so that this much divides the odds of winning by about e
FAINTEST = 0.0001  # the least chance of anything that is not certain
FAR_AHEAD = 3  # in log-odds by the score; the formula may bend there, and at 0


class Calibration(TypedDict):
    weights: dict[str, float]  # of the terms, whose sum is the log-odds of winning
    undecided: float  # how often the hints win an ending that a thorough search leaves open


def calibrated(rules: Rules) -> bool:
    """Whether the chance has been measured under these very rules. Under others it is only a rough guide."""
    return is_tuned(rules) and rules.id in load("chance")


@cache
def calibration(rules: Rules) -> Calibration:
    """That of the game whose score these rules use."""
    fitted: dict[str, Calibration] = load("chance")
    alike = [game for game in fitted if tuned(GAMES[game]) == tuned(rules)]
    return fitted[rules.id if rules.id in alike else alike[0] if alike else "emperor"]


def terms(table: Table, view: Seen, cost: float, in_sight: bool = True) -> dict[str, float]:
    """What the chance depends on: the cost of the best way on from a view, and how far the game has come."""
    cards = 52 * table.rules.decks
    score, unseen = cost / PER_LOGIT, count_unseen(view) / cards
    phase = player_of(table).phase(view)
    found = {
        "constant": 1.0,
        "score": score,
        "score when behind": max(score, 0.0),
        "score when far ahead": min(score + FAR_AHEAD, 0.0),
        "unseen": unseen,
        "score × unseen": score * unseen,
        f"phase {phase}": 1.0,
        f"phase {phase} × score": score,
        f"phase {phase} × unseen": unseen,
        "home": table.cards_home(view) / cards,
        "waste": len(view[WASTE]) / cards if table.rules.passes else 0.0,
        "face down": cards_in_play(view).count(UNSEEN + DOWN) / cards,
    }
    if not in_sight:
        found["no way in sight"] = 1.0
    if free_to_see(table, view):
        found |= {"stock to see": len(view[STOCK]) / cards, "stock to see × score": score}
    return found


def chance_of(table: Table, view: Seen, cost: float, in_sight: bool = True) -> float:
    return chance_by(calibration(table.rules), terms(table, view, cost, in_sight))


def chance_by(fitted: Calibration, found: dict[str, float]) -> float:
    """It is never quite 0 or 1, which are kept for what is certain."""
    odds = sum([fitted["weights"].get(name, 0.0) * value for name, value in found.items()])
    return min(max(round(1 / (1 + exp(min(-odds, 30))), 4), FAINTEST), 1 - FAINTEST)
