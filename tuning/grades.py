"""Grading deals by how they treat fallible players. Cheap players go first, so that few deals need the hints."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, count, islice
from typing import NamedTuple

from patience import Game
from patience.deals import GRADES, winnable_deals
from patience.player.fallible import PlayerKind, play
from patience.solver.steps import steps_of

from . import files, ledger

BATCH = 40
CARELESS_GAMES = (1, 2, 5)  # in each round of ranking; the better third of the deals go on to the next

Sieve = Callable[[Sequence[int]], list[bool]]


class Quota(NamedTuple):
    easy: int = 100
    hard: int = 50
    listed: int = 300  # in all grades
    ranked: int = 1_200  # deals among which the easy ones are sought
    winners: tuple[PlayerKind, ...] = ("stubborn", "stubborn", "hints")  # the players who win an easy deal
    losers: tuple[PlayerKind, ...] = ("quick", "stubborn", "hints")  # the players who lose a hard deal
    positions: int = 30_000  # within which the solver wins a hard deal


QUOTAS = {
    "czarina": Quota(easy=560, hard=200, listed=1_000, ranked=15_000),
    "emperor": Quota(
        easy=650,
        hard=200,
        listed=1_000,
        ranked=27_000,
        winners=("half-advised", "half-advised", "half-advised", "hints"),
    ),
    "four-seasons": Quota(easy=900, ranked=9_000),
    "corners": Quota(easy=960, ranked=9_000),
    "rank-and-file": Quota(easy=950, ranked=9_000),
    "klondike": Quota(easy=820, ranked=6_000),
    "klondike-3": Quota(easy=560, ranked=6_000),
    # Stubborn players seldom win these.
    "streets": Quota(winners=("stubborn", "hints")),
    "forty-thieves": Quota(easy=930, ranked=6_000, winners=("quick", "hints")),
    **dict.fromkeys(("josephine", "maria", "forty-and-eight"), Quota(winners=("quick", "hints"))),
    "spider-2": Quota(winners=("quick", "hints"), ranked=400, positions=60_000),
    "spider": Quota(winners=("hints",), losers=("hints",), ranked=1_000, positions=200_000),
    "yukon": Quota(winners=("stubborn", "hints"), ranked=400),
    # The hints win nearly every deal of these.
    "spider-1": Quota(losers=("quick", "stubborn"), ranked=400),
    "indian": Quota(losers=("stubborn",) * 3),
    "freecell": Quota(losers=("quick", "stubborn")),
}


def write_grades(game: str) -> None:
    """A deal that has been listed stays listed, since it can be won whatever becomes of the hints."""
    quota = QUOTAS.get(game, Quota())
    before = {grade: winnable_deals(game, grade) if game in files.read("deals") else [] for grade in GRADES}
    winnable = {deal for deals in before.values() for deal in deals}
    wins = [won_by(game, kind, seed) for seed, kind in enumerate(quota.winners, 1)]
    easy = list(islice(sifted(_easy_candidates(game, before, quota.ranked), *wins), quota.easy))
    losses = [partial(_fails, won_by(game, kind, seed)) for seed, kind in enumerate(quota.losers)]
    hard = list(sifted(before["hard"], *losses))
    # Deals that are known to be winnable go first, as they need no solving.
    others = chain(sorted(winnable - {*before["hard"]}), (deal for deal in count(1) if deal not in winnable))
    hard += islice(
        sifted(others, *losses, _solved(game, winnable, quota.positions)), max(quota.hard - len(hard), 0)
    )
    listed = winnable | {*easy, *hard}
    unlisted = (deal for deal in count(1) if deal not in listed)
    listed |= set(islice(sifted(unlisted, won_by(game, "hints")), max(quota.listed - len(listed), 0)))
    grades = easy, listed - {*easy, *hard}, hard
    files.update("deals", game, dict(zip(GRADES, map(files.gaps, grades), strict=True)))
    print("{}: {} easy, {} medium and {} hard deals".format(game, *map(len, grades)), flush=True)


def _easy_candidates(game: str, before: dict[str, list[int]], ranked: int) -> Iterator[int]:
    """The deals that were easy, then those that were medium, then the others, ranked so many at a time."""
    yield from before["easy"]
    yield from most_forgiving(game, before["medium"])
    listed = {*before["easy"], *before["medium"]}
    for first in count(1, ranked):
        yield from most_forgiving(game, [deal for deal in range(first, first + ranked) if deal not in listed])


def most_forgiving(game: str, deals: list[int]) -> list[int]:
    """The deals in the order of how far careless players get in them."""
    progress, dropped, seed = dict.fromkeys(deals, 0), list[int](), 1
    for games in CARELESS_GAMES:
        job = partial(_progress, game, range(seed, seed + games))
        for deal, made in zip(
            deals, ledger.results(f"{game}-careless-{seed}", games, job, deals), strict=True
        ):
            progress[deal] += made
        deals = sorted(deals, key=lambda deal: -progress[deal])
        deals, dropped, seed = deals[: len(deals) // 3], deals[len(deals) // 3 :] + dropped, seed + games
    return deals + dropped


def _progress(game: str, seeds: range, deal: int) -> int:
    """The cards that careless players send home, and those that they clear out of the way."""
    dealt = Game(game, deal)
    steps = steps_of(dealt.table)
    ends = [play(dealt.table, dealt.position, "careless", seed).position for seed in seeds]
    return sum(steps.table.cards_home(end) - 2 * steps.layer(end, steps.key(end)) for end in ends)


def sifted(deals: Iterable[int], *sieves: Sieve) -> Iterator[int]:
    """The deals that pass every sieve, tried a batch at a time."""
    rest = iter(deals)
    while batch := list(islice(rest, BATCH)):
        for sieve in sieves:
            batch = [deal for deal, passes in zip(batch, sieve(batch), strict=True) if passes]
        yield from batch


def won_by(game: str, kind: PlayerKind, seed: int = 0) -> Sieve:
    if kind == "hints":
        return partial(ledger.hint_wins, game)
    return partial(ledger.quick_wins, game, kind=kind, seed=seed)


def _fails(sieve: Sieve, deals: Sequence[int]) -> list[bool]:
    return [not passes for passes in sieve(deals)]


def _solved(game: str, winnable: set[int], positions: int) -> Sieve:
    def sieve(deals: Sequence[int]) -> list[bool]:
        doubtful = [deal for deal in deals if deal not in winnable]
        trials = zip(doubtful, ledger.counted_trials(game, doubtful, positions), strict=True)
        won = winnable | {deal for deal, trial in trials if trial.verdict == "won"}
        return [deal in won for deal in deals]

    return sieve
