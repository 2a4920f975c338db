"""Statistics, worked out from the records alone."""

from datetime import date, timedelta
from itertools import groupby
from typing import Any

from ..play.speech import counted, duration
from ..rules.games import GAMES
from .record import WINNABLE, Record, Result, first_id, moves_played

KIND_NAMES = {
    "random": "Random deal",
    "chosen": "Chosen deal",
    "shared": "Shared game",
    "easy": "Easy deal",
    "medium": "Medium deal",
    "hard": "Hard deal",
    "daily": "Daily deal",
}
_AID_WORDS = {"solver": "the solver", "restart": "a restart", "link": "shared moves"}
_RECENT = 30
_GROUPS = {"Random deals": ("random",), "Winnable deals": WINNABLE, "By number or link": ("chosen", "shared")}


def statistics(records: list[Record]) -> dict[str, Any]:
    """One game's figures. A deal counts once touched; it is lost if it was given up and not won since."""
    # Of two versions of one attempt, the better one counts.
    touched = sorted((r for r in records if r["touched"]), key=lambda r: (bool(r["result"]), r["updated"]))
    played = list({first_id(record): record for record in touched}.values())
    ended = sorted((r for r in played if r["result"] or r["left"]), key=_ended_at)
    streaks = [len(list(run)) * won for won, run in groupby(bool(record["result"]) for record in ended)]
    wins = _wins(played)
    columns = [[win for win in wins if "link" not in win["aids"]], [win for win in wins if not win["aids"]]]
    return {
        "totals": {
            "Played": len(played),
            "Won": len(wins),
            "Lost": len(ended) - len(wins),
            "In progress": len(played) - len(ended),
            "Streak": streaks[-1] if streaks else 0,
            "Best streak": max(streaks, default=0),
        },
        "kinds": [
            _row(name, [record for record in played if record["kind"] in kinds])
            for name, kinds in _GROUPS.items()
        ],
        "bests": [
            ["Best time", *(duration(min(w["ms"] for w in some)) if some else "–" for some in columns)],
            ["Fewest moves", *(min((w["moves"] for w in some), default="–") for some in columns)],
        ],
        "recent": list(map(summary, ended[-_RECENT:])),
    }


def to_return_to(records: list[Record]) -> list[dict[str, Any]]:
    """Every game that is not won yet, and the latest wins, in the order given."""
    old_wins = {record["id"] for record in [r for r in records if r["result"]][_RECENT:]}
    return [summary(record) for record in records if record["id"] not in old_wins]


def summary(record: Record) -> dict[str, Any]:
    """A record as one line of a list or one bar of a chart."""
    result = record["result"]
    moves = result["moves"] if result else moves_played(record)
    if result:
        state = "aided" if result["aids"] else "won"
        aids = ", ".join(_AID_WORDS.get(aid, aid) for aid in result["aids"])
        words = f"Won with {aids}" if aids else "Won unaided"
    else:
        state, words = ("lost", "Given up") if record["left"] else ("open", "In progress")
    return {
        "id": record["id"],
        "state": state,
        "moves": moves,
        "title": f"{KIND_NAMES[record['kind']]} {record['deal']}",
        "detail": f"{words} · {counted(moves, 'move')} · {duration((result or record)['ms'])}",
    }


def daily(records: list[Record], today: str) -> dict[str, Any]:
    """The run of daily deals won, which today does not break until it is over, and today's result."""
    won = {record["day"] for record in records if record["result"]}
    day, streak = date.fromisoformat(today), 0
    if today not in won:
        day -= timedelta(days=1)
    while (day - timedelta(days=streak)).isoformat() in won:
        streak += 1
    tries = [record for record in records if record["day"] == today]
    share = ""
    if first := min(_wins(tries), key=lambda win: win["at"], default=None):
        earlier = [record for record in tries if _ended_at(record) <= first["at"]]
        aids = {aid for record in earlier for aid in (record["result"] or record)["aids"]}
        number = len({first_id(record) for record in earlier if record["touched"]})
        share = (
            f"{GAMES[tries[0]['game']].name} daily deal, {today}: won on try {number}, "
            f"{counted(first['moves'], 'move')} in {duration(first['ms'])}"
            f"{', with help' if aids - {'restart'} else ''}. Streak: {counted(streak, 'day')}."
        )
    return {
        "streak": f"Streak: {counted(streak, 'day')}" if streak else "Win it to start a streak.",
        "share": share,
    }


def _ended_at(record: Record) -> int:
    return record["result"]["at"] if record["result"] else record["updated"]


def _wins(records: list[Record]) -> list[Result]:
    return [record["result"] for record in records if record["result"]]


def _row(name: str, records: list[Record]) -> list[str | int]:
    wins = _wins(records)
    unaided = sum(not win["aids"] for win in wins)
    return [name, len(records), unaided, len(wins) - unaided]
