"""The requests that look at the stored games and not at the table: statistics, lists, the calendar and links."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from ..records import days
from ..records.attempt import Attempt, Start
from ..records.lines import replay
from ..records.record import GameRecord, first_id
from ..records.results import in_words, score_of_game
from ..records.shelf import Shelf
from ..records.stats import Summary, ended_at, statistics, summary
from ..rules.notation import parse_game
from ..words import library as say
from .calendar import calendar, front_summary
from .manual import manual
from .sharing import links_to

if TYPE_CHECKING:
    from .protocol import Intent, Reply


class GameList(TypedDict):
    open: list[Summary]
    ended: list[Summary]
    more: bool  # whether more have ended than are listed


def look_up(intent: Intent, shelf: Shelf, attempt: Attempt, today: str) -> Reply:
    record = attempt.record
    match intent["op"]:
        case "stats":
            game = parse_game(intent["game"]).id
            house = intent.get("house", record["house"] if game == record["game"] else {})
            return {"statistics": statistics(shelf.find(game=game), house)}
        case "summary":
            return {"summary": front_summary(shelf, parse_game(intent["game"]).id, today)}
        case "games":
            return {"games": _games(shelf.find(game=record["game"]), record, intent["ended"])}
        case "calendar":
            records = shelf.find(game=record["game"], kind=intent["kind"])
            return {"calendar": calendar(days.states(records), days.read_day(today), intent["back"])}
        case "share":
            return {"links": links_to(shelf, attempt, today)}
    raise AssertionError(f"There is no request called {intent['op']}.")


def briefing(shelf: Shelf, attempt: Attempt, today: str) -> Reply:
    """What the page needs for a game but can wait a moment for."""
    record = attempt.record
    reply: Reply = {
        "summary": front_summary(shelf, record["game"], today),
        "manual": manual(attempt.game.rules),
    }
    if rival := record["rival"]:
        theirs = score_of_game(replay(Start.of(record).dealt(), rival["moves"]), rival["ms"])
        reply["quiet"] = say.TO_BEAT(result=in_words(theirs, rival["aided"]))
    return reply


def _games(records: list[GameRecord], current: GameRecord, most_ended: int) -> GameList:
    others = [r for r in records if r["touched"] and r["id"] != current["id"] and r["kind"] != "lesson"]
    # Two devices may each have made the same moves. That is one game to go back to.
    others = list({(first_id(r), r["moves"]): r for r in reversed(others)}.values())[::-1]
    ended = sorted((r for r in others if r["result"] or r["loss"]), key=ended_at, reverse=True)
    return {
        "open": [summary(record) for record in others if not (record["result"] or record["loss"])],
        "ended": list(map(summary, ended[:most_ended])),
        "more": len(ended) > most_ended,
    }
