"""The player's game as links, and their result as a line of text."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from ..records import days
from ..records.attempt import Attempt, Start
from ..records.lines import write_line
from ..records.links import address_of, write_link
from ..records.record import GameRecord, first_id
from ..records.results import in_words, score_of, score_of_game
from ..records.shelf import Shelf
from ..records.stats import ended_at
from ..records.titles import title, variant
from ..words import library as say
from ..words.phrase import Words, joined

if TYPE_CHECKING:
    pass


class Links(TypedDict):
    """Addresses after the game's page, always of the player's own game."""

    deal: str
    moves: str
    result: str  # a line of text, once a move has been made
    challenge: str  # the link that goes with it
    record: GameRecord  # to carry the game itself out of a frame


def links_to(shelf: Shelf, attempt: Attempt, today: str) -> Links:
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
