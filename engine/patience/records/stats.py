"""Statistics, worked out from the records alone."""

from collections import Counter
from itertools import groupby
from typing import Literal, TypedDict

from ..deals import GRADES
from ..rules.games import GAMES
from ..words import library as say
from ..words.formats import MOVES, listed
from ..words.review import HABITS
from .lines import count_moves, count_sent_home, played_part
from .record import COUNTED, GameRecord, Win, first_id
from .titles import duration, title, variant

RECENT = 30
_COMMONEST = 3
_GROUPS = (
    (say.RANDOM_DEALS, ("random",)),
    (say.WINNABLE_DEALS, (*GRADES, "daily")),
    (say.NAMED_DEALS, ("chosen", "shared", "challenge")),
)


class Summary(TypedDict):
    """A record as one line of a list, or one bar of a chart."""

    id: str
    state: Literal["open", "won", "aided", "lost"]
    title: str
    detail: str
    at: int
    moves: int
    home: float  # the share of the cards that went home
    accuracy: int | None


class Variant(TypedDict):
    house: dict[str, str]
    title: str
    shown: bool


class Statistics(TypedDict):
    variants: list[Variant]  # each is counted apart
    totals: list[tuple[str, int]]
    kinds: list[list[str | int]]
    bests: list[list[str | int]]
    recent: list[Summary]
    accuracy: str  # how well the recent games were played, in a sentence
    habits: list[str]


def counted(records: list[GameRecord], house: dict[str, str]) -> list[GameRecord]:
    """A deal counts once touched. Of two versions of one attempt, a win counts, or else the later one."""
    touched = [r for r in records if r["touched"] and r["kind"] in COUNTED and r["house"] == house]
    touched.sort(key=lambda record: (bool(record["result"]), record["updated"], record["moves"]))
    return list({first_id(record): record for record in touched}.values())


def statistics(records: list[GameRecord], house: dict[str, str]) -> Statistics:
    """One game's figures, under these house rules."""
    played = counted(records, house)
    ended = sorted((r for r in played if r["result"] or r["loss"]), key=ended_at)
    streaks = [len(list(run)) * won for won, run in groupby(bool(record["result"]) for record in ended)]
    wins = wins_of(played)
    columns = [[win for win in wins if "link" not in win["aids"]], [win for win in wins if not win["aids"]]]
    houses = {variant(each): each for each in ({}, house, *(r["house"] for r in records if r["house"]))}
    return {
        "variants": [
            {"house": each, "title": name or say.STANDARD_RULES(), "shown": each == house}
            for name, each in houses.items()
        ],
        "totals": [
            (say.PLAYED(), len(played)),
            (say.WON(), len(wins)),
            (say.LOST(), len(ended) - len(wins)),
            (say.IN_PROGRESS(), len(played) - len(ended)),
            (say.STREAK(), streaks[-1] if streaks else 0),
            (say.BEST_STREAK(), max(streaks, default=0)),
        ],
        "kinds": [_row(name(), [r for r in played if r["kind"] in kinds]) for name, kinds in _GROUPS],
        "bests": [
            [say.BEST_TIME(), *(duration(min(w["ms"] for w in some)) if some else "–" for some in columns)],
            [say.FEWEST_MOVES(), *(min((w["moves"] for w in some), default="–") for some in columns)],
        ],
        "recent": list(map(summary, ended[-RECENT:])),
        "accuracy": _accuracy(ended[-RECENT:]),
        "habits": _habits(played),
    }


def _accuracy(records: list[GameRecord]) -> str:
    marks = [r["marks"]["accuracy"] for r in records if r["marks"] and r["marks"]["accuracy"] is not None]
    return say.ACCURACY(latest=marks[-1], average=round(sum(marks) / len(marks))) if marks else ""


def _habits(records: list[GameRecord]) -> list[str]:
    times: Counter[str] = Counter()
    for record in records:
        times.update(record["marks"]["habits"] if record["marks"] else {})
    known = [(habit, count) for habit, count in times.most_common() if habit in HABITS]
    return [say.HABIT(habit=HABITS[habit](), n=count) for habit, count in known[:_COMMONEST]]


def _row(name: str, records: list[GameRecord]) -> list[str | int]:
    wins = wins_of(records)
    unaided = sum(not win["aids"] for win in wins)
    return [name, len(records), unaided, len(wins) - unaided]


def wins_of(records: list[GameRecord]) -> list[Win]:
    return [record["result"] for record in records if record["result"]]


def ended_at(record: GameRecord) -> int:
    end = record["result"] or record["loss"]
    return end["order"] if end else record["updated"]


def cards_home(record: GameRecord) -> int:
    """At the end of a numbered deal's play, counted without replaying it."""
    rules = GAMES[record["game"]]
    if record["result"]:
        return 52 * rules.decks
    return (rules.base == "dealt") + count_sent_home(record["moves"])


def count_played(record: GameRecord) -> int:
    if record["result"]:
        return record["result"]["moves"]
    return count_moves(record["moves"] if record["loss"] else played_part(record["moves"], record["cursor"]))


def summary(record: GameRecord) -> Summary:
    win, loss, marks = record["result"], record["loss"], record["marks"]
    state: Literal["open", "won", "aided", "lost"]
    if win and win["aids"]:
        state, outcome = "aided", say.WON_WITH(help=listed([say.AIDS[aid]() for aid in win["aids"]]))
    elif win:
        state, outcome = "won", say.WON_UNAIDED()
    elif loss:
        state, outcome = "lost", say.DEAD_END() if loss["stuck"] else say.GIVEN_UP()
    else:
        state, outcome = "open", say.IN_PROGRESS()
    moves, home = count_played(record), cards_home(record)
    facts = [outcome, MOVES(n=moves), duration((win or record)["ms"]), variant(record["house"])]
    if not win and record["deal"]:
        facts.insert(1, say.CARDS_HOME(n=home))
    return {
        "id": record["id"],
        "state": state,
        "title": title(record),
        "detail": " · ".join(filter(None, facts)),
        "at": (win or loss or record)["at"],
        "moves": moves,
        "home": home / (52 * GAMES[record["game"]].decks),
        "accuracy": marks and marks["accuracy"],
    }
