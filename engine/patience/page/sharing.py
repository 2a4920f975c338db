"""The player's game as links, and their result as a line of text."""

from typing import TypedDict

from ..records import days
from ..records.attempt import Attempt
from ..records.links import address_of, write_link
from ..records.moves import write_line
from ..records.record import GameRecord, ended_at, first_id, is_over
from ..records.results import figures, help_used, in_words
from ..records.shelf import Shelf
from ..records.titles import full_title
from ..words import library as say
from ..words.phrase import Words, joined


class Links(TypedDict):
    """Addresses after the game's page, always of the player's own game."""

    deal: str
    moves: str
    result: str  # a line of text, once a move has been made
    challenge: str  # the link that goes with it


def links_to(shelf: Shelf, attempt: Attempt) -> Links:
    record, game = attempt.record, attempt.game
    # A daily deal goes by its number, which keeps its cards when the lists are made again.
    link = address_of if record["kind"] in ("puzzle", "lesson") else write_link
    deal, line, ours = link(record), write_line(game, game.cursor), figures(record)
    moves = write_link(record, f"moves={line}") if line else deal
    links: Links = {"deal": deal, "moves": moves, "result": "", "challenge": deal}
    if not (record["touched"] and ours.moves) or record["kind"] == "lesson":
        return links
    tries = _earlier_tries(shelf, record)
    aids = {aid for each in (record, *tries) for aid in figures(each).aids}
    name = say.SHARED(game=game.rules.title, title=full_title(record))
    helped = help_used(aids - {"restart"} if tries else aids)  # the count of tries says the rest
    notes = _daily_notes(shelf, record, tries)
    links["result"] = joined(name, in_words(ours), helped, notes, say.CAN_YOU_BEAT())
    played = attempt.as_ended() if is_over(record) else game
    if played.won == ours.won:  # an early format may hold a win without its moves
        fields = [f"seconds={(ours.ms or 0) // 1000}", *["helped"] * bool(aids)]
        links["challenge"] = link(record, *fields, f"beat={write_line(played, played.cursor)}")
    return links


def _earlier_tries(shelf: Shelf, record: GameRecord) -> list[GameRecord]:
    """At the same day's deal or puzzle."""
    same_kind = shelf.find(game=record["game"], kind=record["kind"]) if record["day"] else []
    same_day = (r for r in same_kind if r["day"] == record["day"] and first_id(r) != first_id(record))
    return [other for other in same_day if ended_at(other) <= ended_at(record)]


def _daily_notes(shelf: Shelf, record: GameRecord, tries: list[GameRecord]) -> Words:
    number = 1 + len({first_id(other) for other in tries if other["touched"]})
    streak = days.streak_earned(shelf, record)
    last = say.LATE() if record["late"] else say.STREAK_OF(n=streak) if streak else ""
    return joined(say.ON_TRY(number=number) if number > 1 else "", last)
