"""Whether reviews are true, and how long they take: `python -m benchmarks.review`.

Each named mistake is put to the test. The cards unseen at the time are shuffled, and the hints play on to the end
after the player's moves and after the better ones.
"""

from __future__ import annotations

import argparse
import sys
from functools import partial
from itertools import chain
from random import Random
from statistics import fmean, median, stdev
from time import process_time
from typing import NamedTuple

from patience.cards import DOWN, UNSEEN
from patience.command.odds import on_every_core
from patience.player.fallible import KINDS, Kind
from patience.player.plan import Plan
from patience.player.seen import unseen_cards
from patience.review.chance import Course, chances
from patience.review.mistakes import Mistake
from patience.review.review import review
from patience.rules.games import GAMES
from patience.rules.table import HOME, Position
from patience.searching import finish
from tuning import compiled
from tuning.chance import hints_finish, played_by


class Tested(NamedTuple):
    claimed: float
    real: list[int]  # on each shuffle, the better way's result less the player's
    in_ending: bool


class Reviewed(NamedTuple):
    lost: bool  # and not merely given up with a win in hand
    named: int
    tested: list[Tested]
    luck: float
    accuracy: int | None
    seconds: tuple[float, float]  # for the graph, and for the rest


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


def put_to_test(course: Course, mistake: Mistake, shuffles: int, rng: Random) -> Tested:
    in_ending, real = mistake.at >= course.all_seen, []
    for _ in range(1 if in_ending else shuffles):
        wins = partial(hints_win_after, course, mistake.at, reshuffled(course, mistake.at, rng))
        real.append(wins(mistake.better_gestures) - wins(mistake.played_gestures))
    return Tested(mistake.cost, real, in_ending)


def reviewed(game: str, kind: Kind, shuffles: int, deal: int) -> Reviewed:
    course, rng = played_by(game, deal, kind), Random(deal)
    began = process_time()
    finish(chances(course.table, course.positions, course.moves))
    drawn = process_time()
    found = finish(review(course.table, course.positions, course.moves))
    seconds = drawn - began, process_time() - drawn
    tested = [put_to_test(course, mistake, shuffles, rng) for mistake in found.mistakes if shuffles]
    return Reviewed(found.chances[-1] < 1, len(found.mistakes), tested, found.luck, found.accuracy, seconds)


def truth(tested: list[Tested]) -> str:
    """The claimed and the real cost in points, the second with its standard error."""
    if len(tested) < 2:
        return f"{len(tested)} | | "
    real = [100 * fmean(each.real) for each in tested]
    claimed = 100 * fmean(each.claimed for each in tested)
    return f"{len(tested)} | {claimed:.1f} | {fmean(real):.1f} ± {stdev(real) / len(real) ** 0.5:.1f}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["czarina", "emperor"], metavar="GAME")
    parser.add_argument("--deals", type=int, default=100, help="from 1 up")
    parser.add_argument("--player", choices=KINDS, default="plain")
    parser.add_argument("--shuffles", type=int, default=10, help="for each mistake")
    parser.add_argument("--compiled", action="store_true", help="twice as fast, so the times mean nothing")
    options = parser.parse_args()
    if options.compiled:
        return compiled.run([word for word in sys.argv[1:] if word != "--compiled"], "benchmarks.review")
    print(
        "| game | lost games | with a mistake | mistakes | claimed | real | in endings | claimed | real ",
        end="",
    )
    print("| mean luck | median score | graph, s | rest, s |")
    print("|---" * 13 + "|")
    for game in options.games:
        job = partial(reviewed, GAMES[game].id, options.player, options.shuffles)
        games = list(on_every_core(job, range(1, options.deals + 1), game))
        lost = [each for each in games if each.lost]
        tested = [mistake for each in games for mistake in each.tested]
        luck = [100 * each.luck for each in games]
        columns = [
            game,
            len(lost),
            f"{fmean([each.named > 0 for each in lost] or [0]):.0%}",
            *(truth([each for each in tested if each.in_ending == late]) for late in (False, True)),
            f"{fmean(luck):.0f} ± {stdev(luck) / len(luck) ** 0.5:.0f}",
            median(each.accuracy for each in games if each.accuracy is not None),
            *(
                f"{median(times):.2f}, at most {max(times):.2f}"
                for times in zip(*(each.seconds for each in games), strict=True)
            ),
        ]
        print("|", " | ".join(map(str, columns)), "|", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
