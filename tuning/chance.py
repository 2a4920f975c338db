"""Fitting the chance of winning to games that the hints finish.

Some are theirs from the start. In the others they take over from a fallible player, at a random point.
"""

from __future__ import annotations

from functools import partial
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np

from patience import Game
from patience.player.fallible import PlayerKind, play
from patience.player.plan import player_of
from patience.player.seen import stock_seen_from
from patience.review.calibration import Calibration, terms
from patience.review.course import Course
from patience.review.judge import Prospect
from patience.rules.games import GAMES
from patience.rules.notation import parse_move, write_move
from patience.rules.table import Move, count_unseen
from patience.score.tuned import tuned
from patience.searching import finish

from . import ledger
from .files import update
from .fitting import Fit

FALLIBLE: tuple[PlayerKind, ...] = ("plain", "careless", "half-advised")  # in turn, by deal number
SAMPLES = 12  # positions kept from a whole game
ENDINGS = 5  # the solver tries the ending of one game in this many
LAMBDA = 0.9  # how much of a position's lesson comes from beyond the next one that is kept
# How firmly a weight is held to its first guess, which is 0 but for the score's, in positions' worth of evidence.
FIRMNESS = {"constant": 0.001, "score": 1.0}
FIRMNESS_WITH_SCORE = 5.0
FIRMNESS_OF_OTHERS = 0.05


class Sample(NamedTuple):
    """A game that the hints finished."""

    deal: int
    moves: str
    taken_over: int  # the moves played before theirs
    won: bool
    prospects: list[tuple[int, Prospect | None]]  # counts of moves from there on, each with the prospect then
    undecided: bool  # whether the solver was tried on the ending, and did not decide it


def course_of(game: str, deal: int, moves: list[Move]) -> Course:
    dealt = Game(game, deal)
    return Course(dealt.table, list(accumulate(moves, dealt.table.after, initial=dealt.position)), moves)


def replayed(game: str, deal: int, written: str) -> Course:
    return course_of(game, deal, [parse_move(GAMES[game], move) for move in written.split()])


def played_by(game: str, deal: int, kind: PlayerKind, adviser_is_quick: bool = False) -> Course:
    dealt = Game(game, deal)
    adviser = player_of(dealt.table, quick=True) if adviser_is_quick and kind == "half-advised" else None
    return course_of(game, deal, play(dealt.table, dealt.position, kind, deal, adviser=adviser).moves)


def begun_by(game: str, deal: int, kind: PlayerKind) -> Course:
    """A fallible player's game up to a random point, more often early, as most of their games are soon hopeless."""
    whole = played_by(game, deal, kind, adviser_is_quick=True)
    points = [point for point in whole.turning_points() if 0 < point < whole.all_seen] or [0]
    stop = points[int(Random(deal).random() ** 1.5 * len(points))]
    return Course(whole.table, whole.positions[: stop + 1], whole.moves[:stop])


def hints_finish(course: Course) -> tuple[list[Move], bool]:
    """The moves with which the hints go on from the end of a game, and whether they win."""
    stock_seen = stock_seen_from(course.table, course.positions) <= len(course.moves)
    played = play(course.table, course.positions[-1], "hints", stock_seen=stock_seen, shorten=False)
    return played.moves, played.won


def _sample(deal: int, course: Course, taken_over: int, won: bool) -> Sample:
    points = [point for point in course.turning_points() if taken_over <= point < course.all_seen]
    stride = max(1, count_unseen(course.views[0]) * 3 // 2 // SAMPLES)
    kept = sorted({*points[:1], *points[deal % stride :: stride]})
    prospects = [(at, finish(course.judge.prospect(course.views[at]))) for at in kept]
    undecided = False
    if course.all_seen <= len(course.moves) and not deal % ENDINGS:
        undecided = (
            finish(course.judge.solution(course.views[course.all_seen], course.judge.budget.thorough)).verdict
            == "unknown"
        )
    return Sample(deal, " ".join(map(write_move, course.moves)), taken_over, won, prospects, undecided)


def _strong(game: str, deal: int) -> Sample:
    ((won, moves),) = ledger.hinted_games(game, [deal])
    return _sample(deal, replayed(game, deal, moves), 0, won)


def _weak(game: str, deal: int) -> Sample:
    begun = begun_by(game, deal, FALLIBLE[deal % len(FALLIBLE)])
    rest, won = hints_finish(begun)
    return _sample(deal, course_of(game, deal, [*begun.moves, *rest]), len(begun.moves), won)


def samples(game: str, deals: int, weak_deals: int) -> list[Sample]:
    """Games that the hints play throughout, which the odds use too, and games that they take over."""
    weights = tuned(GAMES[game])
    strong, weak = range(1, deals + 1), range(1, weak_deals + 1)
    ledger.hinted_games(game, strong)
    found = ledger.results(f"{game}-chance-strong", weights, partial(_strong, game), strong)
    found += ledger.results(f"{game}-chance-weak", weights, partial(_weak, game), weak)
    return [Sample(*each) for each in found]


class Evidence(NamedTuple):
    """A sample, with the terms of each position in which a way on was found."""

    sample: Sample
    rows: list[dict[str, float]]


def evidence(played: Sample, course: Course) -> Evidence:
    rows = [terms(course.table, course.views[at], *found) for at, found in played.prospects if found]
    return Evidence(played, rows)


def fit(games: list[Evidence]) -> Calibration:
    """Logistic regression on the results, each blended with the later estimates of its own game: TD(λ)."""
    wins = [game.sample.won for game in games if game.sample.undecided]
    undecided = round((sum(wins) + 0.3) / (len(wins) + 2), 2)  # where there are few, a first guess counts too
    return {"weights": _regression(games) if any(game.rows for game in games) else {}, "undecided": undecided}


def _regression(games: list[Evidence]) -> dict[str, float]:
    rows, results, later = list[dict[str, float]](), list[float](), list[int | None]()
    for game in games:
        for number, row in enumerate(game.rows, 1):
            rows.append(row)
            results.append(game.sample.won)
            later.append(len(rows) if number < len(game.rows) else None)
    names = sorted({name for row in rows for name in row})
    matrix = np.array([[row.get(name, 0.0) for name in names] for row in rows])
    firmness = [
        FIRMNESS.get(name, FIRMNESS_WITH_SCORE if "score" in name else FIRMNESS_OF_OTHERS) for name in names
    ]
    first_guess = np.array([-1.0 * (name == "score") for name in names])
    weights = Fit(matrix, first_guess, np.diag(np.reciprocal(firmness))).to_results(
        results, later, LAMBDA, 1_000
    )
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def write_chance(game: str, deals: int, weak_deals: int) -> None:
    games = samples(game, deals, weak_deals)
    update("chance", game, fit([evidence(each, replayed(game, each.deal, each.moves)) for each in games]))
