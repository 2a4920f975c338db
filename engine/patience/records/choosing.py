"""Which attempt to put on the table. Only the latest records are read, so a full shelf costs no more."""

import os

from ..deals import daily_deal, winnable_deals
from ..rules.notation import parse_deal
from .attempt import Attempt
from .links import Link
from .record import Record, count_gestures
from .shelf import Shelf

_SHUFFLES = 999_999_999  # short enough to read out
_LATEST = 100  # records of a game, or of one deal, among which an unfinished one is looked for
_LATEST_GRADED = 2_000  # twice the longest list, as restarts have records too


def _any_deal() -> int:
    return 1 + int.from_bytes(os.urandom(8)) % _SHUFFLES


def _unfinished(records: list[Record]) -> list[Record]:
    """Without any game from a link that was only watched."""
    return [r for r in records if not r["result"] and (r["touched"] or r["kind"] != "shared")]


def _has_met(record: Record) -> bool:
    """Whether the player has learnt something of the deal. "Show me" needs no move of their own."""
    return record["touched"] or bool(record["aids"])


def _tries(shelf: Shelf, game: str, deal: int) -> list[Record]:
    return shelf.find(_LATEST, game=game, deal=deal)


def by_id(shelf: Shelf, game: str, name: object, deal: int | None = None) -> Attempt | None:
    """The attempt of that name, if it is stored and is of this game and deal."""
    records = shelf.find(id=name) if name and type(name) is str else []
    return shelf.open_first(r for r in records if r["game"] == game and deal in (None, r["deal"]))


def on_arrival(shelf: Shelf, game: str, link: Link, tab: str | None, shown: dict[str, object]) -> Attempt:
    """The attempt for a page that has just opened.

    `tab` is the id that this tab held before a reload, and `shown` is the view that it painted first.
    """
    if held := by_id(shelf, game, tab, link.deal):
        return held
    if link.deal and link.moves:
        whole = (link.moves, count_gestures(link.moves))
        same = (r for r in _tries(shelf, game, link.deal) if (r["moves"], r["cursor"]) == whole)
        return shelf.open_first(same) or Attempt.new(game, link.deal, "shared", moves=link.moves)
    if link.deal:
        return by_number(shelf, game, link.deal)
    return (
        by_id(shelf, game, shown.get("id"))
        or shelf.open_first(r for r in _unfinished(shelf.find(_LATEST, game=game)) if not r["left"])
        or Attempt.new(game, parse_deal(shown.get("deal") or _any_deal()), "random")
    )


def by_number(shelf: Shelf, game: str, deal: int) -> Attempt:
    return shelf.open_first(_unfinished(_tries(shelf, game, deal))) or _afresh(shelf, game, deal, "chosen")


def _afresh(shelf: Shelf, game: str, deal: int, kind: str, day: str | None = None) -> Attempt:
    """A deal that has been met before counts as a restart, by whatever way the player comes to it."""
    attempt = Attempt.new(game, deal, kind, day)
    if any(map(_has_met, _tries(shelf, game, deal))):
        attempt.record["aids"] = ["restart"]
    return attempt


def at_random(game: str) -> Attempt:
    return Attempt.new(game, _any_deal(), "random")


def by_grade(shelf: Shelf, game: str, grade: str, chance: int) -> Attempt:
    """A deal of the grade that has not been dealt, or else the one that was left longest ago.

    The same `chance` picks the same deal, as it must when the request is sent again with more records.
    """
    deals = winnable_deals(game, grade)
    records = shelf.find(_LATEST_GRADED, game=game, kind=grade)
    last_seen = {record["deal"]: record["updated"] for record in reversed(records)}
    unseen = [deal for deal in deals if deal not in last_seen]
    deal = unseen[chance % len(unseen)] if unseen else min(deals, key=last_seen.__getitem__)
    return _afresh(shelf, game, deal, grade)


def of_the_day(shelf: Shelf, game: str, today: str) -> Attempt:
    from datetime import date

    deal = daily_deal(game, date.fromisoformat(today))
    begun = (record for record in _unfinished(_tries(shelf, game, deal)) if record["day"] == today)
    return shelf.open_first(begun) or _afresh(shelf, game, deal, "daily", today)


def again(attempt: Attempt, today: str) -> Attempt:
    """The same deal from the start. A daily deal stays one only on its day."""
    old = attempt.record
    if old["kind"] == "shared" or old["day"] not in (None, today):
        fresh = Attempt.new(old["game"], old["deal"], "chosen")
    else:
        fresh = Attempt.new(old["game"], old["deal"], old["kind"], old["day"])
    if _has_met(old):
        fresh.used("restart")
    return fresh
