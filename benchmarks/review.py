"""Whether reviews can be believed, and how long they take: `python -m benchmarks.review`.

Luck should average nothing. Marks should put players in order. And each named mistake is put to the test: the
cards unseen at the time are shuffled, and the hints play on to the end after the player's moves and after the
better ones.
"""

from __future__ import annotations

import argparse
from functools import partial
from itertools import chain, pairwise
from random import Random
from statistics import fmean, median, stdev
from time import process_time
from typing import NamedTuple

from patience import Game
from patience.cards import DOWN, UNSEEN
from patience.player.fallible import PlayerKind, play
from patience.player.plan import Plan
from patience.player.seen import unseen_cards
from patience.review.account import chances
from patience.review.course import Course
from patience.review.mistakes import Mistake
from patience.review.review import review
from patience.rules.table import HOME, Position
from patience.searching import finish
from patience.study.cores import on_every_core
from tuning.chance import course_of, hints_finish

# From the best to the worst, each with the share of its turns that it plays by habit.
PLAYERS: dict[str, tuple[PlayerKind, float]] = {
    "hints": ("hints", 0),
    "quarter": ("half-advised", 0.25),
    "half": ("half-advised", 0.5),
    "plain": ("plain", 1),
}
MARKS_COMPARED = 5


class Reviewed(NamedTuple):
    luck: float
    errors: float
    accuracy: int | None
    tested: list[tuple[float, float]]  # for each mistake before the ending, its claimed and its real cost
    seconds: tuple[float, float]  # for the first graph, and for the rest


def game_of(game: str, player: str, deal: int) -> Course:
    dealt, (kind, by_habit) = Game(game, deal), PLAYERS[player]
    played = play(dealt.table, dealt.position, kind, deal, shorten=False, by_habit=by_habit)
    return course_of(game, deal, played.moves)


def reshuffled(course: Course, at: int, rng: Random) -> Position:
    """A position that looked the same to the player as the one after so many moves."""
    view = course.views[at]
    cards = unseen_cards(course.table, view)
    rng.shuffle(cards)
    piles = [
        bytes(card - UNSEEN + cards.pop() if card % DOWN == UNSEEN else card for card in pile)
        for pile in view[:HOME]
    ]
    return (*piles, *view[HOME:])


def hints_win_after(course: Course, at: int, position: Position, line: Plan) -> bool:
    positions = [*course.positions[:at], position]
    for move in chain(*line):
        positions.append(course.table.after(positions[-1], move))
    return hints_finish(Course(course.table, positions, [*course.moves[:at], *chain(*line)]))[1]


def real_cost(course: Course, mistake: Mistake, shuffles: int, rng: Random) -> float:
    gains = []
    for _ in range(shuffles):
        wins = partial(hints_win_after, course, mistake.at, reshuffled(course, mistake.at, rng))
        gains.append(wins(mistake.better_gestures) - wins(mistake.played_gestures))
    return fmean(gains)


def reviewed(game: str, player: str, shuffles: int, deal: int) -> Reviewed:
    course, rng = game_of(game, player, deal), Random(deal)
    began = process_time()
    finish(chances(course.table, course.positions, course.moves))
    drawn = process_time()
    found = finish(review(course.table, course.positions, course.moves))
    seconds = drawn - began, process_time() - drawn
    named = [mistake for mistake in found.mistakes if shuffles and mistake.at < course.all_seen]
    tested = [(mistake.cost, real_cost(course, mistake, shuffles, rng)) for mistake in named]
    return Reviewed(found.luck, found.errors, found.accuracy, tested, seconds)


def in_points(shares: list[float]) -> str:
    """The mean, with its standard error."""
    return f"{100 * fmean(shares):.1f} ± {100 * stdev(shares) / len(shares) ** 0.5:.1f}"


def marks_of(games: list[Reviewed]) -> list[int]:
    return [each.accuracy for each in games if each.accuracy is not None]


def in_order(better: list[int], worse: list[int], trials: int = 10_000) -> float:
    """How often a few marks of each player, drawn at random, put the better one ahead."""
    draw = partial(Random(1).choices, k=MARKS_COMPARED)
    return fmean(sum(draw(better)) > sum(draw(worse)) for _ in range(trials))


def report(name: str, games: list[Reviewed]) -> None:
    print(f"{name}, {len(games)} games")
    print("  luck", in_points([each.luck for each in games]), end="; ")
    print("errors", in_points([each.errors for each in games]))
    if marks := marks_of(games):
        print(f"  {len(marks)} marks, from {min(marks)} to {max(marks)}, mean {fmean(marks):.0f}")
    if len(tested := [mistake for each in games for mistake in each.tested]) > 1:
        claimed, real = map(list, zip(*tested, strict=True))
        print(f"  {len(tested)} mistakes claim {in_points(claimed)} and cost {in_points(real)}")
    for part, times in zip(
        ("graph", "rest"), zip(*(each.seconds for each in games), strict=True), strict=True
    ):
        print(f"  {part}: median {median(times):.2f} s, at most {max(times):.2f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["czarina", "emperor"], metavar="GAME")
    parser.add_argument("--first", type=int, default=2_101, help="deal; nothing is tuned on those from here")
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--shuffles", type=int, default=1, help="for each mistake")
    options = parser.parse_args()
    deals = range(options.first, options.first + options.deals)
    for game in options.games:
        marks = {}
        for player in options.players:
            games = list(on_every_core(partial(reviewed, game, player, options.shuffles), deals, game))
            report(f"{game}, {player}", games)
            marks[player] = marks_of(games)
        for better, worse in pairwise(player for player in marks if marks[player]):
            print(f"{game}: marks put {better} above {worse} in {in_order(marks[better], marks[worse]):.0%}")


if __name__ == "__main__":
    main()
