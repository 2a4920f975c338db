"""Which attempt to put on the table. Only the latest records are read, so a full shelf costs no more."""

import os
from collections.abc import Iterator
from typing import TypedDict

from ..deals import GRADES, daily_deal, winnable_deals
from ..game import Game
from ..rules.house import house_rules
from ..rules.notation import parse_deal
from ..words.phrase import Refusal
from ..words.session import NO_SUCH_GAME
from .attempt import Attempt, Moment, Start
from .links import Link
from .moves import count_gestures
from .record import COUNTED, GameRecord, Rival, in_play, is_over
from .shelf import Shelf

FIRST_GAMES = 5  # a player who has chosen no grade gets this many easy deals, in each game
_SHUFFLES = 999_999_999  # short enough to read out
_LATEST = 100  # records of a game, or of one deal, among which an unfinished one is looked for
_LATEST_GRADED = 2_000  # twice the longest list, as restarts have records too
_SET_BY_OTHERS = ("daily", "puzzle", "lesson", "copy", "shared", "challenge")  # kinds, as to their rules


class PaintedTable(TypedDict):
    """The table that the page drew before Python was up, on which the player may have moved."""

    id: str
    deal: int | None
    kind: str


def _unfinished(records: list[GameRecord]) -> list[GameRecord]:
    """Without any game from a link that was only watched."""
    return [r for r in records if not r["result"] and (r["touched"] or r["kind"] != "shared")]


def _has_met(record: GameRecord) -> bool:
    """Whether the player has learnt something of the deal. "Show me" needs no move of their own."""
    return record["touched"] or bool(record["aids"])


def has_own_rules(record: GameRecord) -> bool:
    """Whether a new game should go on with this one's rules: not with standard ones that others have set."""
    return bool(record["house"]) or record["kind"] not in _SET_BY_OTHERS


def start_of(game: Game) -> Start:
    return Start(game.rules.id, house_rules(game.rules), game.deal, "" if game.deal else game.opening())


class Dealer:
    """Finds or makes attempts at one game."""

    def __init__(self, shelf: Shelf, game: str, moment: Moment, grade: str = "auto") -> None:
        self.shelf, self.game, self.moment, self.grade = shelf, game, moment, grade

    def on_arrival(self, link: Link, tab: str = "", painted: PaintedTable | None = None) -> Attempt:
        """For a page that has just opened. `tab` is the id that it held before a reload."""
        held = self.by_id(tab)
        if held and self.is_stale(held.record):
            return self.of_the_day(held.record["kind"], "")
        if held and link.deal in (None, held.record["deal"]) and not self._outdated(held.record, link):
            return held
        if link.names_a_game:
            return self._linked(link)
        if resumed := self.shelf.open_first(self.to_resume(painted["id"] if painted else "", link.house)):
            return resumed
        if painted and painted["deal"] and painted["kind"] != "daily" and not link.house:
            return Attempt.new(Start(self.game, {}, painted["deal"]), painted["kind"])
        return self.fresh(self.own_rules() if link.house is None else link.house)

    def to_resume(self, last_shown: str, house: dict[str, str] | None = None) -> Iterator[GameRecord]:
        """What an address that names no game opens: the one last shown, or else the latest in progress."""
        shown = self.shelf.named(last_shown) if last_shown and house is None else None
        if shown and shown["game"] == self.game and not self.is_stale(shown):
            yield shown
        for record in _unfinished(self._latest()):
            left = record["loss"] or record["kind"] == "lesson" or self.is_stale(record)
            if not left and house in (None, record["house"]):
                yield record

    def own_rules(self) -> dict[str, str]:
        """The house rules that the player last chose."""
        return next((record["house"] for record in self._latest() if has_own_rules(record)), {})

    def is_stale(self, record: GameRecord) -> bool:
        """Whether it is a deal or puzzle that was opened on its day, which has passed with no move made."""
        passed = record["day"] is not None and record["day"] < self.moment.today
        return passed and not (record["touched"] or record["late"])

    def _outdated(self, record: GameRecord, link: Link) -> bool:
        """An address that says "today" moves on from another day's deal, unless that is in play."""
        return link.says_today and record["day"] != self.moment.today and not in_play(record)

    def _linked(self, link: Link) -> Attempt:
        if link.what in ("daily", "puzzle"):
            return self.of_the_day(link.what, link.name, link.rival)
        if link.what == "lesson":
            return self.lesson(link.name)
        start = Start(self.game, link.house or {}, link.deal, link.layout)
        if link.layout:
            start = start_of(start.dealt())
        if link.rival:
            return self._challenged(start, link.rival, "layout" if start.layout else "challenge")
        if not link.moves:
            return self.by_name(start)
        whole = (start, link.moves, count_gestures(link.moves))
        same = (r for r in self._tries(start) if (Start.of(r), r["moves"], r["cursor"]) == whole)
        kind = "layout" if link.layout else "shared"
        return self.shelf.open_first(same) or Attempt.new(start, kind, moves=link.moves)

    def _challenged(self, start: Start, rival: Rival, kind: str, day: str | None = None) -> Attempt:
        """A friend's game goes beside the player's own try at the deal, if they have one, as in a reply."""
        tries = [r for r in self._tries(start) if Start.of(r) == start and r["kind"] != "copy"]
        accepted = [record for record in tries if record["rival"] == rival]
        own = sorted((r for r in tries if r["touched"]), key=lambda r: not r["result"])
        attempt = self.shelf.open_first(accepted + own) or self._afresh(start, kind, day)
        if not accepted:
            start.dealt(rival["moves"])  # refused if they cannot be played
            attempt.amend(rival=rival)
            attempt.go_to_end()
        return attempt

    def asked_for(self, what: str, name: str, house: dict[str, str]) -> Attempt:
        """A deal or layout as typed, under these house rules; or a day, a lesson or a stored attempt."""
        match what:
            case "deal":
                return self.by_name(Start(self.game, house, parse_deal(name)))
            case "layout":
                return self.by_name(start_of(Game.from_layout(self.game, name, **house)))
            case "daily" | "puzzle":
                return self.of_the_day(what, name)
            case "lesson":
                return self.lesson(name)
        if attempt := self.by_id(name):
            return attempt
        raise Refusal(NO_SUCH_GAME())

    def by_id(self, name: str) -> Attempt | None:
        record = self.shelf.named(name) if name else None
        return self.shelf.open_first([record]) if record and record["game"] == self.game else None

    def by_name(self, start: Start) -> Attempt:
        """A deal by its number or its layout, where it was left if it is unfinished."""
        unfinished = (r for r in _unfinished(self._tries(start)) if r["kind"] not in ("copy", "lesson"))
        kind = "layout" if start.layout else "chosen"
        return self.shelf.open_first(unfinished) or self._afresh(start, kind)

    def fresh(self, house: dict[str, str]) -> Attempt:
        """A new game, of the player's grade. Graded deals are for the standard rules."""
        grade = self.grade
        if grade == "auto":
            played = sum(record["touched"] and record["kind"] in COUNTED for record in self._latest())
            grade = "easy" if played < FIRST_GAMES else "random"
        if grade in GRADES and not house and (deals := graded_deals(self.game, grade)):
            return self._by_grade(grade, deals)
        return Attempt.new(Start(self.game, house, 1 + int.from_bytes(os.urandom(8)) % _SHUFFLES), "random")

    def _by_grade(self, grade: str, deals: list[int]) -> Attempt:
        """A deal that has not been dealt, or else the one that was left longest ago."""
        records = self.shelf.find(_LATEST_GRADED, game=self.game, kind=grade)
        last_seen = {record["deal"]: record["updated"] for record in reversed(records)}
        unseen = [deal for deal in deals if deal not in last_seen]
        # The time picks it, so that the request gets the same deal when it is sent again with more records.
        deal = unseen[self.moment.now % len(unseen)] if unseen else min(deals, key=last_seen.__getitem__)
        return self._afresh(Start(self.game, {}, deal), grade)

    def of_the_day(self, kind: str, typed_day: str, rival: Rival | None = None) -> Attempt:
        """The day's deal or puzzle: the latest try if there is one, even if it is over."""
        from ..teaching.puzzles import daily_puzzle
        from .days import playable_day

        day = playable_day(typed_day, self.moment.today)
        if kind == "daily":
            start = Start(self.game, {}, daily_deal(self.game, day))
        else:
            start = start_of(daily_puzzle(self.game, day))
        name = day.isoformat()
        if rival:
            attempt = self._challenged(start, rival, kind, name)
        else:
            tries = (r for r in self._tries(start) if (r["kind"], r["day"]) == (kind, name))
            attempt = self.shelf.open_first(tries) or self._afresh(start, kind, name)
        if name < self.moment.today and not (attempt.record["touched"] or attempt.record["late"]):
            attempt.amend(late=True)
        return attempt

    def recognise_daily(self, attempt: Attempt) -> None:
        """Today's deal is the daily deal, by whatever way the player has come to it."""
        from datetime import timedelta

        from .days import read_day

        record, today = attempt.record, read_day(self.moment.today)
        if record["kind"] not in ("chosen", "challenge") or record["house"] or is_over(record):
            return
        for day in (
            today + timedelta(ahead) for ahead in (0, 1, -1)
        ):  # every day that it may be for a friend
            try:
                if record["deal"] == daily_deal(self.game, day):
                    attempt.amend(kind="daily", day=day.isoformat(), late=day < today)
                    return
            except Refusal:  # a game that has no list yet
                continue

    def lesson(self, name: str) -> Attempt:
        from ..teaching.guide import start
        from ..teaching.lessons import find_lesson

        lesson = find_lesson(self.game, name)
        attempt = Attempt.new(start_of(start(lesson)), "lesson")
        attempt.record["lesson"] = lesson.id
        return attempt

    def _latest(self) -> list[GameRecord]:
        return self.shelf.find(_LATEST, game=self.game)

    def _tries(self, start: Start) -> list[GameRecord]:
        found = self.shelf.find(_LATEST, game=self.game, deal=start.deal) if start.deal else self._latest()
        return [record for record in found if Start.of(record).as_given == start.as_given]

    def _afresh(self, start: Start, kind: str, day: str | None = None) -> Attempt:
        """A deal that has been met before counts as a restart, by whatever way the player comes to it."""
        attempt = Attempt.new(start, kind, day)
        if any(map(_has_met, self._tries(start))):
            attempt.record["aids"] = ["restart"]
        return attempt


def graded_deals(game: str, grade: str) -> list[int]:
    """Empty for a game that has no list yet."""
    try:
        return winnable_deals(game, grade)
    except Refusal:
        return []


def again(old: GameRecord, today: str) -> Attempt:
    """The same deal from the start."""
    kind = "chosen" if old["kind"] == "shared" else old["kind"]
    fresh = Attempt.new(Start.of(old), kind, old["day"])
    fresh.record["lesson"], fresh.record["rival"] = old["lesson"], old["rival"]
    fresh.record["late"] = (old["day"] or today) < today
    if _has_met(old):
        fresh.used("restart")
    return fresh


def as_copy(old: GameRecord, moves: str) -> Attempt:
    """A copy to play on from some point of a game. Statistics do not count it."""
    copy = Attempt.new(Start.of(old), "copy", moves=moves)
    copy.record["aids"] = ["restart"]
    return copy
