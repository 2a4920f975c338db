"""One game's practice: the rating, the player's own mistakes, and which drill comes next.

Progress is plain JSON. Every entry starts with its time, in milliseconds since 1970, and the later entry wins, so
two copies merge alike in any order. No function changes what it is given.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypedDict

from ..game import Game
from ..habits.habits import habits_of
from ..player.seen import Seen
from ..rules.table import Move, Table
from .drills import Drill, write_drill

FIRST_RATING = 1000
TENFOLD = 400  # a lead in rating that makes a right answer ten times as likely as a wrong one
FIRST_STEP, LEAST_STEP = 96, 24  # the most that one answer moves a new rating, and a settled one
EASIER_BY = 150  # drills are picked this far below the rating, so that about seven in ten are got right
NEAREST = 8  # drills to pick from

HOUR = 3_600_000
WAITS = [(24 * days - 4) * HOUR for days in (1, 3, 7)]  # a little early, for those who play each evening
MOST_MISTAKES = 100
MOST_DRILLS = 2_000
LONGEST_ANSWER = 12  # moves, of a mistake that is kept

Entries = dict[str, list[int]]


class Progress(TypedDict):
    drills: Entries  # by id, the last answer: its time, 1 if it was right, and the drill's level
    mistakes: Entries  # by its line, a mistake of the player's own: its time, and the right answers in a row


def no_progress() -> Progress:
    return {"drills": {}, "mistakes": {}}


def is_progress(game: str, value: object) -> bool:
    """Whether stored or imported data has the form of this game's progress."""
    return (
        isinstance(value, dict)
        and value.keys() == {"drills", "mistakes"}
        and _are_entries(value["drills"], MOST_DRILLS, (1, 4_000))
        and _are_entries(value["mistakes"], MOST_MISTAKES, (len(WAITS),))
        and all(_is_drill(game, line) for line in value["mistakes"])
    )


def _are_entries(value: object, most: int, limits: tuple[int, ...]) -> bool:
    def is_entry(entry: object) -> bool:
        return (
            isinstance(entry, list)
            and len(entry) == 1 + len(limits)
            and all(
                type(n) is int and 0 <= n <= limit for n, limit in zip(entry, (2**53, *limits), strict=True)
            )
        )

    return isinstance(value, dict) and len(value) <= most and all(map(is_entry, value.values()))


def _is_drill(game: str, line: str) -> bool:
    try:
        drill = Drill(game, line)
        for way in drill.answer, drill.tempting:
            drill.start().play(*way)
        return Game.from_layout(game, drill.game.layout()).position == drill.game.position
    except (ValueError, LookupError, RuntimeError):
        return False


def merged(one: Progress, other: Progress) -> Progress:
    return {
        "drills": _latest(one["drills"], other["drills"], MOST_DRILLS),
        "mistakes": _latest(one["mistakes"], other["mistakes"], MOST_MISTAKES),
    }


def _latest(one: Entries, other: Entries, most: int) -> Entries:
    """The later entry for each key, the oldest first."""
    later = {key: max(one.get(key, []), other.get(key, [])) for key in one.keys() | other.keys()}
    return dict(sorted(later.items(), key=lambda item: (item[1], item[0]))[-most:])


def rating(progress: Progress) -> int:
    """An Elo rating, from the last answer to each drill."""
    value: float = FIRST_RATING
    for count, (_, right, level) in enumerate(sorted(progress["drills"].values())):
        expected = 1 / (1 + 10 ** ((level - value) / TENFOLD))
        value += max(LEAST_STEP, FIRST_STEP - 4 * count) * (right - expected)
    return round(value)


def is_own(progress: Progress, drill: Drill) -> bool:
    """Whether the drill is a mistake from one of the player's own games."""
    return drill.line in progress["mistakes"]


def with_answer(progress: Progress, drill: Drill, right: bool, now: int) -> Progress:
    """The progress after a first try at a drill."""
    news = no_progress()
    if is_own(progress, drill):
        then, in_a_row = progress["mistakes"][drill.line]
        news["mistakes"][drill.line] = [max(now, then + 1), min(in_a_row + 1, len(WAITS)) if right else 0]
    else:
        last = max((entry[0] for entry in progress["drills"].values()), default=0)
        news["drills"][drill.id] = [max(now, last + 1), int(right), drill.level]
    return merged(progress, news)


def with_mistake(
    progress: Progress,
    table: Table,
    view: Seen,
    better: Sequence[Move],
    played: Sequence[Move],
    habit: str,
    at: int,
) -> Progress:
    """The progress with a mistake from a game last played `at` that time, if it is new and makes a drill."""
    if not habits_of(table.rules) or not played or not 0 < len(better) <= LONGEST_ANSWER:
        return progress
    line = write_drill(table, view, better, played[:LONGEST_ANSWER], habit, FIRST_RATING)
    known = {Drill(table.rules.id, line).id for line in progress["mistakes"]}
    if Drill(table.rules.id, line).id in known:
        return progress
    return merged(progress, {"drills": {}, "mistakes": {line: [at, 0]}})


def due(game: str, progress: Progress, now: int) -> list[Drill]:
    """The player's own mistakes whose time has come, the oldest first."""
    waiting = sorted((entry, line) for line, entry in progress["mistakes"].items() if entry[1] < len(WAITS))
    return [Drill(game, line) for (then, in_a_row), line in waiting if now >= then + WAITS[in_a_row]]


def next_drill(
    drills: Sequence[Drill], progress: Progress, now: int, costs: Mapping[str, float], habit: str = ""
) -> Drill:
    """The drill to show next. `costs` says what each habit has cost the player, and `habit` chooses just one."""
    chosen = [drill for drill in drills if drill.habit == habit] or drills
    answers = progress["drills"]
    last = max((entry[0] for entry in answers.values()), default=0)
    own = [drill for drill in due(drills[0].rules.id, progress, now) if habit in ("", drill.habit)]
    if own and not any(then > last and count for then, count in progress["mistakes"].values()):
        return own[0]
    new = [drill for drill in chosen if drill.id not in answers]
    fresh = new or sorted(chosen, key=lambda drill: answers[drill.id])[: len(chosen) // 2 + 1]
    rng, level = Random(last), rating(progress) - EASIER_BY
    wanted = _pick_habit(sorted({drill.habit for drill in fresh}), costs, rng)
    alike = [drill for drill in fresh if drill.habit == wanted]
    return rng.choice(sorted(alike, key=lambda drill: abs(drill.level - level))[:NEAREST])


def _pick_habit(habits: list[str], costs: Mapping[str, float], rng: Random) -> str:
    """Half of the picks are spread evenly, and half by cost."""
    total = sum(costs.get(habit, 0) for habit in habits) or 1
    return rng.choices(habits, [1 / len(habits) + costs.get(habit, 0) / total for habit in habits])[0]
