"""The requests that look at the stored games and not at the table: statistics, lists, the calendar and links."""

from __future__ import annotations

from datetime import date, timedelta
from typing import TYPE_CHECKING, TypedDict

from ..records import days
from ..records.attempt import Attempt, Start
from ..records.lines import replay, write_line
from ..records.links import address_of, write_link
from ..records.record import GameRecord, first_id
from ..records.results import in_words, score_of, score_of_game
from ..records.shelf import Shelf
from ..records.stats import Summary, ended_at, statistics, summary
from ..records.titles import title, variant
from ..rules.notation import parse_game
from ..words import formats
from ..words import library as say
from ..words.phrase import Words, joined
from .manual import manual

if TYPE_CHECKING:
    from .protocol import Intent, Reply


class GameList(TypedDict):
    open: list[Summary]
    ended: list[Summary]
    more: bool  # whether more have ended than are listed


class CalendarDay(TypedDict):
    date: str
    number: int
    state: days.DayState
    label: str
    playable: bool


class Calendar(TypedDict):
    month: str
    weekdays: list[str]
    blanks: int  # before the first day, in a week that starts on Monday
    days: list[CalendarDay]
    earlier: bool  # whether there is a month before it
    streak: str


class DaySummary(TypedDict):
    daily: days.DayState
    streak: int
    puzzle: bool  # solved


class FrontSummary(TypedDict):
    """What the front page shows of a game, without Python. It holds today and tomorrow."""

    game: str
    days: dict[str, DaySummary]


class Links(TypedDict):
    """Addresses after the game's page, always of the player's own game."""

    deal: str
    moves: str
    result: str  # a line of text, once a move has been made
    challenge: str  # the link that goes with it
    record: GameRecord  # to carry the game itself out of a frame


def look_up(intent: Intent, shelf: Shelf, attempt: Attempt, today: str) -> Reply:
    record = attempt.record
    match intent["op"]:
        case "stats":
            game = parse_game(intent["game"]).id
            house = intent.get("house", record["house"] if game == record["game"] else {})
            return {"statistics": statistics(shelf.find(game=game), house)}
        case "summary":
            return {"summary": _front_summary(shelf, parse_game(intent["game"]).id, today)}
        case "games":
            return {"games": _games(shelf.find(game=record["game"]), record, intent["ended"])}
        case "calendar":
            records = shelf.find(game=record["game"], kind=intent["kind"])
            return {"calendar": _calendar(days.states(records), days.read_day(today), intent["back"])}
        case "share":
            return {"links": _links(shelf, attempt, today)}
    raise AssertionError(f"There is no request called {intent['op']}.")


def briefing(shelf: Shelf, attempt: Attempt, today: str) -> Reply:
    """What the page needs for a game but can wait a moment for."""
    record = attempt.record
    reply: Reply = {
        "summary": _front_summary(shelf, record["game"], today),
        "manual": manual(attempt.game.rules),
    }
    if rival := record["rival"]:
        theirs = score_of_game(replay(Start.of(record).dealt(), rival["moves"]), rival["ms"])
        reply["quiet"] = say.TO_BEAT(result=in_words(theirs, rival["aided"]))
    return reply


def _games(records: list[GameRecord], current: GameRecord, most_ended: int) -> GameList:
    others = [r for r in records if r["touched"] and r["id"] != current["id"] and r["kind"] != "lesson"]
    ended = sorted((r for r in others if r["result"] or r["loss"]), key=ended_at, reverse=True)
    return {
        "open": [summary(record) for record in others if not (record["result"] or record["loss"])],
        "ended": list(map(summary, ended[:most_ended])),
        "more": len(ended) > most_ended,
    }


def _front_summary(shelf: Shelf, game: str, today: str) -> FrontSummary:
    dailies, puzzles = (days.states(shelf.find(game=game, kind=kind)) for kind in ("daily", "puzzle"))
    summaries: dict[str, DaySummary] = {}
    for day in days.read_day(today), days.read_day(today) + timedelta(1):
        summaries[day.isoformat()] = {
            "daily": dailies.get(day.isoformat(), "unplayed"),
            "streak": days.streak(dailies, day),
            "puzzle": puzzles.get(day.isoformat()) == "won",
        }
    return {"game": game, "days": summaries}


def _calendar(states: dict[str, days.DayState], today: date, back: int) -> Calendar:
    year, month = divmod(12 * today.year + today.month - 1 - back, 12)
    first = date(year, month + 1, 1)
    listed: list[CalendarDay] = []
    for day in (first + timedelta(count) for count in range(31)):
        if day.month == first.month:
            state = states.get(day.isoformat(), "unplayed")
            label, playable = (
                say.DAYS[state](day=formats.day(day)),
                days.FIRST <= day <= today or day == today,
            )
            listed.append(
                {
                    "date": day.isoformat(),
                    "number": day.day,
                    "state": state,
                    "label": label,
                    "playable": playable,
                }
            )
    streak = days.streak(states, today)
    return {
        "month": formats.month(first),
        "weekdays": [formats.weekday(first + timedelta(count - first.weekday())) for count in range(7)],
        "blanks": first.weekday(),
        "days": listed,
        "earlier": first > days.FIRST,
        "streak": say.STREAK_OF(n=streak) if streak else say.NO_STREAK(),
    }


def _links(shelf: Shelf, attempt: Attempt, today: str) -> Links:
    record, game = attempt.record, attempt.game
    start, line = Start.of(record), write_line(game, game.cursor)
    deal = address_of(record) if record["kind"] in ("puzzle", "lesson") else write_link(start)
    links: Links = {
        "deal": deal,
        "moves": write_link(start, f"moves={line}") if line else deal,
        "result": "",
        "challenge": deal,
        "record": record,
    }
    if record["touched"] and line:
        first_win = game.won and record["result"] and record["result"]["moves"] == game.played
        score = score_of(record) if first_win else score_of_game(game, record["ms"])
        tries = _earlier_tries(shelf, record)
        aids = {aid for each in (record, *tries) for aid in (each["result"] or each)["aids"]}
        aided = bool(aids - {"restart"} if tries else aids)
        name = say.SHARED(
            game=game.rules.title, title=joined(title(record), variant(record["house"]), by=", ")
        )
        daily = _daily_notes(shelf, record, tries, today)
        links["result"] = joined(name, in_words(score, aided), daily, say.CAN_YOU_BEAT())
        if record["kind"] not in ("puzzle", "lesson"):
            helped = ["helped"] * bool(aids)
            links["challenge"] = write_link(
                start, f"seconds={(score.ms or 0) // 1000}", *helped, f"beat={line}"
            )
    return links


def _earlier_tries(shelf: Shelf, record: GameRecord) -> list[GameRecord]:
    """At the same day's deal or puzzle."""
    same_kind = shelf.find(game=record["game"], kind=record["kind"]) if record["day"] else []
    same_day = (r for r in same_kind if r["day"] == record["day"] and first_id(r) != first_id(record))
    return [other for other in same_day if ended_at(other) <= ended_at(record)]


def _daily_notes(shelf: Shelf, record: GameRecord, tries: list[GameRecord], today: str) -> Words:
    if not record["day"]:
        return Words()
    number = 1 + len({first_id(other) for other in tries if other["touched"]})
    states = days.states(shelf.find(game=record["game"], kind=record["kind"]))
    streak = days.streak(states, days.read_day(today)) if record["result"] else 0
    last = say.LATE() if record["late"] else say.STREAK_OF(n=streak) if streak else ""
    return joined(say.ON_TRY(number=number) if number > 1 else "", last)
