"""python -m tuning.drills GAME: write a game's drills. With --check, measure them.

The quick hints play real deals. A turn becomes a candidate if their way is short, the rules of thumb prefer it to a
tempting way, and the estimated chances are far apart. It is kept if it stays ahead when both are played on, with
the unseen cards reshuffled. The check plays to the very end, and counts wins.
"""

from __future__ import annotations

import argparse
import json
import sys
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from functools import reduce
from itertools import chain, count, islice, zip_longest
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from tqdm import tqdm

from patience import Game
from patience.habits.gestures import AHEAD, Line, gestures
from patience.habits.habits import HABITS, habits_of, speaks_for
from patience.player.fallible import habits, play
from patience.player.guesses import filled, guess
from patience.player.plan import player_of
from patience.player.seen import Seen, as_seen, seen_after, shows_a_card
from patience.review.calibration import chance_of
from patience.rules.shift import carried
from patience.rules.table import DRAW, FOUNDATIONS, STOCK, WASTE, Table, count_unseen
from patience.searching import finish
from patience.teaching.drills import Drill, drills, write_drill
from patience.teaching.spare import with_spare_cards

from . import compiled
from .files import PACKAGE

FIRST_DEAL = 9_500_001  # apart from the deals of the other lists, and of tuning
LEAST_UNSEEN = 5
# The gain in chance that the last trial asks for. It is over 0.08, as luck carries some candidates past it.
LEAST_GAIN = {"czarina": 0.12, "emperor": 0.10}
SLACK = 0.02  # how much less the first estimate may show
WIDTH = 12  # positions expanded for each card in a trial

Side = tuple[str, bool]  # a habit's id, and whether the answer does what it asks or holds back


class Sizes(NamedTuple):
    drills: int
    deals: int


SIZES = {"czarina": Sizes(420, 3_000), "emperor": Sizes(312, 1_600)}


class Trial(NamedTuple):
    guesses: int  # at the unseen cards, on each of which both ways are played on
    draws: int  # how far
    slack: float  # how far short of LEAST_GAIN a candidate may fall


TRIALS = Trial(4, 2, 0.04), Trial(8, 4, 0.02), Trial(24, 8, 0.0)


class Candidate(NamedTuple):
    estimate: float
    line: str


def sides(table: Table, view: Seen, answer: Line, tempting: Line) -> list[Side]:
    """What a choice can teach: the rule that decides it, and any later one that points to either first move.

    Nothing if the rules prefer the tempting way.
    """
    good, bad = seen_after(table, view, *answer), seen_after(table, view, *tempting)
    opening, lure = seen_after(table, view, answer[0]), seen_after(table, view, tempting[0])
    found: list[Side] = []
    for habit in habits_of(table.rules):
        ours, theirs = habit.verdict(table, view, good), habit.verdict(table, view, bad)
        if found:
            if theirs > ours and habit is speaks_for(table, view, lure):
                found.append((habit.id, False))
            elif ours > theirs and habit is speaks_for(table, view, opening):
                found.append((habit.id, True))
        elif ours < theirs:
            return []
        elif ours > theirs or (habit.excepts(table, view, bad) and not habit.excepts(table, view, good)):
            found.append((habit.id, ours > 0 or answer[0][0] == tempting[0][0]))
    if found and answer[0][0] in FOUNDATIONS:
        found.append(("home", False))
    return found


def tempting_lines(table: Table, view: Seen) -> Iterator[Line]:
    """What habit suggests, as far as the next card: a draw, after nothing, one likely move, or a take-back for the waste."""
    openings: list[Line] = [(move,) for move in habits(table, view)]
    for move in gestures(table, view):
        after = seen_after(table, view, move)
        if move[0] in FOUNDATIONS and table.is_legal(after, (WASTE, move[1], 1)):
            openings.append((move, (WASTE, move[1], 1)))
        elif (move,) not in openings and speaks_for(table, view, after):
            openings.append((move,))
    for line in openings:
        yield line if shows_a_card(seen_after(table, view, *line)) else (*line, DRAW)


def level(table: Table, view: Seen, answer: Line, estimate: float) -> int:
    """A guess at a drill's rating: long answers, odd first moves, wide choices and small gains are harder."""
    usual = habits(table, view)
    oddness = 0 if answer[0] == usual[0] else 150 if answer[0] in usual else 300
    choice = min(len(gestures(table, view)), 12)
    return 5 * round((900 + 130 * (len(answer) - 1) + oddness + 15 * choice - 400 * estimate) / 5)


def candidates_at(table: Table, view: Seen, way: Line) -> Iterator[tuple[Side, Candidate]]:
    score = player_of(table).score_for(
        view
    )  # with no bonus for a card turned over: a draw only puts that off

    def chance(line: Line) -> float:
        return chance_of(table, view, score.cost(seen_after(table, view, *line)))

    answer = way[:-1] if len(way) > 1 and way[-1] == DRAW else way
    if len(answer) > AHEAD or not shows_a_card(seen_after(table, view, *way)):
        return
    best, least = chance(way), LEAST_GAIN[table.rules.id] - SLACK
    if best < least or (answer != (DRAW,) and best - chance((DRAW,)) < least / 2):  # a draw would do as well
        return
    for tempting in tempting_lines(table, view):
        if tempting[0][0] != answer[0][0] or tempting[0] not in answer:
            estimate = best - chance(tempting)
            for side in sides(table, view, answer, tempting) if estimate >= least else ():
                rating = level(table, view, answer, estimate)
                yield side, Candidate(estimate, write_drill(table, view, answer, tempting, side[0], rating))


def candidates_in(name: str, deal: int) -> dict[Side, Candidate]:
    """A deal's clearest candidate for each side of each rule."""
    game = Game(name, deal)
    table, position = game.table, game.position
    found: dict[Side, Candidate] = {}
    while position[STOCK] and count_unseen(view := as_seen(position, stock_seen=False)) >= LEAST_UNSEEN:
        way = []
        for gesture in finish(player_of(table, quick=True).plan(view)):
            way.append(carried(table, position, gesture))
            position = reduce(table.after, gesture, position)
        if not way:
            break
        if seen_after(table, view, *way[:-1])[STOCK] == view[STOCK] and len(way) <= AHEAD + 1:
            for side, candidate in candidates_at(table, view, tuple(way)):
                found[side] = max(candidate, found.get(side, candidate))
    return found


def gains(drill: Drill, shuffles: range) -> Iterator[int]:
    """For each shuffle of the unseen cards, the quick hints' wins after the answer less those after the other way."""
    for shuffle in shuffles:
        position = with_spare_cards(drill.table, drill.view, shuffle)
        good, bad = (
            play(drill.table, reduce(drill.table.after, chain(*way), position), "quick").won
            for way in (drill.answer_gestures, drill.tempting_gestures)
        )
        yield good - bad


def chance_later(table: Table, view: Seen, cards: deque[int], stock: int) -> float:
    """The chance once the quick hints have played on, with these cards turning up, until the stock is this small."""
    while True:
        view = filled(table, view, cards)
        best = finish(player_of(table).glance(view, WIDTH, 3 * WIDTH))
        if not best:
            return 0.0
        if len(view[STOCK]) <= stock or count_unseen(view) <= 1:
            return chance_of(table, view, best.cost)
        view = best.view


def confirmed(drill: Drill) -> bool:
    """Whether the answer stays ahead through each trial. No two trials share a guess at the unseen cards."""
    table, view, numbers = drill.table, drill.view, count(int(drill.id, 16))
    good, bad = drill.ends
    for trial in TRIALS:
        stock, total = max(len(view[STOCK]) - trial.draws, 0), 0.0
        for number in islice(numbers, trial.guesses):
            cards = guess(table, view, number)
            total += chance_later(table, good, cards.copy(), stock) - chance_later(table, bad, cards, stock)
        if total < (LEAST_GAIN[table.rules.id] - trial.slack) * trial.guesses:
            return False
    return True


def make_drills(name: str, sizes: Sizes) -> list[Drill]:
    """The sides take turns, each with its clearest candidate that is confirmed."""
    by_side: dict[Side, list[Candidate]] = defaultdict(list)
    for deal in tqdm(range(FIRST_DEAL, FIRST_DEAL + sizes.deals), name, unit="deal", mininterval=5):
        for side, candidate in candidates_in(name, deal).items():
            by_side[side].append(candidate)
    print("Candidates:", {side: len(found) for side, found in sorted(by_side.items())}, flush=True)
    tried: set[str] = set()

    def of_side(side: Side) -> Iterator[tuple[Side, Drill]]:
        for candidate in sorted(by_side[side], reverse=True):
            drill = Drill(name, candidate.line)
            if drill.id not in tried:
                tried.add(drill.id)
                if confirmed(drill):
                    yield side, drill

    turns = filter(None, chain.from_iterable(zip_longest(*map(of_side, sorted(by_side)))))
    kept = list(tqdm(islice(turns, sizes.drills), name, sizes.drills, unit="drill", mininterval=5))
    print(f"Kept {len(kept)} of {len(tried)}:", dict(sorted(Counter(side for side, _ in kept).items())))
    return sorted((drill for _, drill in kept), key=lambda drill: (drill.level, drill.id))


def check(name: str, shuffles: int) -> None:
    """The gains on shuffles that played no part in the choice of drills."""
    by_habit: dict[str, list[float]] = defaultdict(list)
    for drill in drills(name):
        first = Random(drill.id).randrange(2**40, 2**50)
        gain = 100 * fmean(gains(drill, range(first, first + shuffles)))
        for group in "all", drill.habit:
            by_habit[group].append(gain)
    for group, found in by_habit.items():
        print(
            f"{group:8}{len(found):4} drills, {fmean(found):+.1f} ± {1.96 * stdev(found) / len(found) ** 0.5:.1f} points"
        )


def main() -> None:
    parser = argparse.ArgumentParser("python -m tuning.drills", description=__doc__)
    parser.add_argument("game", choices=HABITS)
    parser.add_argument("--check", type=int, metavar="SHUFFLES", help="for each drill; writes nothing")
    parser.add_argument("--compiled", action="store_true", help="run on a copy compiled by mypyc")
    options = parser.parse_args()
    if options.compiled:
        sys.exit(compiled.run([word for word in sys.argv[1:] if word != "--compiled"], "tuning.drills"))
    if options.check:
        return check(options.game, options.check)
    lines = [drill.line for drill in make_drills(options.game, SIZES[options.game])]
    path = PACKAGE / "data" / f"drills-{options.game}.json"
    path.write_text(json.dumps(lines, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
