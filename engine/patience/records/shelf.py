"""The stored records, as far as a request needs them: which to ask the page for, and which can be read."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar, cast

from ..words import session as say
from ..words.phrase import Refusal, Words, joined
from .attempt import Attempt, Save
from .ledger import Entry, entry_of
from .record import FromLaterRelease, GameRecord, PracticeRecord, first_id, is_practice, read_record

if TYPE_CHECKING:
    from ..teaching.progress import Progress

_LAST_DATE = 8 * 10**15  # a time past this comes from no clock


Stored = TypeVar("Stored", GameRecord, PracticeRecord)


class Query(TypedDict, total=False):
    """Either `where`, with a game, a game and a deal, or a game and a kind; or else `attempts`."""

    where: dict[str, str | int]
    latest: int | None  # the page may leave out all but this many
    paged: bool  # there may be too many to hold, so the page sends them ahead, as `Page` requests
    attempts: list[str]  # first ids, for every version of each


class Unread(Exception):
    """The page must look these records up and send the request again. Nothing may have changed yet."""

    def __init__(self, query: Query) -> None:
        self.query = query


class Shelf:
    def __init__(
        self, stored: Sequence[tuple[Any, Any]], queries: Sequence[Query], pages: Shelf | None = None
    ) -> None:
        """The keys and values that the page has sent, the queries that they answer, and the pages sent ahead."""
        self._queries = queries
        self._ledger: dict[str, Entry] = pages._in_brief() if pages else {}
        self.records: dict[str, GameRecord] = {}
        self.unreadable: list[Any] = [*pages.unreadable] if pages else []  # keys, for the page to set aside
        self.left_alone: set[Any] = set()  # keys of records from a later release
        self.practice_saves: dict[str, Save] = {}
        self._unchecked: dict[str, Any] = {}  # progress in practice, which is checked only when it is wanted
        self._practice: dict[str, PracticeRecord | None] = {}
        self._cause: Words = pages._cause if pages else Words()
        for key, value in stored:
            if is_practice(key):
                self._unchecked[key] = value
            elif record := self._read(key, value, read_record):
                self.records[key] = record

    def _in_brief(self) -> dict[str, Entry]:
        """These records and those of the pages before, which are kept in no other form."""
        played = (r for r in self.records.values() if r["touched"] and r["kind"] != "lesson")
        self._ledger |= {record["id"]: entry_of(record) for record in played}
        return self._ledger

    def _read(self, key: Any, value: Any, read: Callable[[Any], Stored]) -> Stored | None:
        try:
            record = read(value)
            if record["id"] != key:
                raise Refusal(say.BAD_FIELD(field="id"))
            return record
        except FromLaterRelease:
            self.left_alone.add(str(key))
        except Refusal as refusal:
            self._set_aside(key, refusal)
        return None

    @property
    def last_change(self) -> int:
        return max((r["updated"] for r in self.records.values() if r["updated"] < _LAST_DATE), default=0)

    def find(self, latest: int | None = None, **where: str | int) -> list[GameRecord]:
        """The records with these values, the latest first."""
        self._need({"where": where, "latest": latest})
        found = [record for record in self.records.values() if where.items() <= record.items()]
        return sorted(found, key=lambda record: (record["updated"], not record["loss"]), reverse=True)

    def ledger(self, game: str) -> list[Entry]:
        """Every attempt at a game in which a move was made, in brief and the earliest first."""
        self._need({"where": {"game": game}, "paged": True})
        return sorted((e for e in self._in_brief().values() if e.game == game), key=lambda e: e.order)

    def in_full(self, entries: Sequence[Entry]) -> dict[str, GameRecord]:
        """The records behind some entries, by id. Another tab may have deleted one meanwhile."""
        self.versions({entry.attempt for entry in entries})
        return {entry.id: self.records[entry.id] for entry in entries if entry.id in self.records}

    def progress(self, game: str) -> Progress:
        from ..teaching.progress import no_progress

        record = self._practice_record(game)
        return cast("Progress", record["progress"]) if record else no_progress()

    def keep_progress(self, game: str, progress: Progress) -> None:
        """Merge this with the stored progress."""
        from ..teaching.progress import merged
        from .practice import practice_record

        stored, before = self._practice_record(game), self.progress(game)
        base = stored["rev"] if stored else None
        record = practice_record(game, merged(before, progress), (base or 0) + 1)
        if record["progress"] != before and record["id"] not in self.left_alone:
            self._practice[record["id"]] = record
            self.practice_saves.setdefault(game, {"record": record, "base": base})["record"] = record

    def _practice_record(self, game: str) -> PracticeRecord | None:
        from .practice import practice_id, read_practice

        name = practice_id(game)
        self._need({"attempts": [name]})
        if name in self._unchecked:
            self._practice[name] = self._read(name, self._unchecked.pop(name), read_practice)
        return self._practice.get(name)

    def versions(self, ids: Iterable[str]) -> dict[str, list[GameRecord]]:
        """Every version of these attempts, by first id."""
        found: dict[str, list[GameRecord]] = {name: [] for name in sorted(ids)}
        self._need({"attempts": list(found)})
        for record in self.records.values():
            found.get(first_id(record), []).append(record)
        return found

    def named(self, name: str) -> GameRecord | None:
        self._need({"attempts": [name]})
        return self.records.get(name)

    def open_first(self, records: Iterable[GameRecord]) -> Attempt | None:
        """The first of these that replays."""
        for record in records:
            if record["id"] in self.records:
                try:
                    return Attempt(record)
                except Refusal as refusal:
                    del self.records[record["id"]]
                    self._set_aside(record["id"], refusal)
        return None

    def trouble(self) -> Words:
        return joined(say.SET_ASIDE(n=len(self.unreadable)), self._cause) if self.unreadable else Words()

    def _need(self, query: Query) -> None:
        if query not in self._queries:
            raise Unread(query)

    def _set_aside(self, key: Any, refusal: Refusal) -> None:
        if key not in self.unreadable:
            self.unreadable.append(key)
        self._cause = refusal.words
