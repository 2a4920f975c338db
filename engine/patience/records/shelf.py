"""The stored records, as far as a request needs them: which to ask the page for, and which can be read."""

from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

from ..words import session as say
from ..words.phrase import Refusal, Words, joined
from .attempt import Attempt
from .record import FromLaterRelease, GameRecord, first_id, read_record

_LAST_DATE = 8 * 10**15  # a time past this comes from no clock


class Query(TypedDict, total=False):
    """Either `where`, with a game, a game and a deal, or a game and a kind; or else `attempts`."""

    where: dict[str, str | int]
    latest: int | None  # the page may leave out all but this many
    attempts: list[str]  # first ids, for every version of each


class Unread(Exception):
    """The page must look these records up and send the request again. Nothing may have changed yet."""

    def __init__(self, query: Query) -> None:
        self.query = query


class Shelf:
    def __init__(self, entries: Sequence[tuple[Any, Any]], queries: Sequence[Query]) -> None:
        """The keys and values that the page has sent, and the queries that they answer."""
        self._queries = queries
        self.records: dict[str, GameRecord] = {}
        self.unreadable: list[Any] = []  # keys, for the page to set aside
        self.left_alone: set[Any] = set()  # keys of records from a later release
        self._cause = Words()
        for key, value in entries:
            try:
                record = read_record(value)
                if record["id"] != key:
                    raise Refusal(say.BAD_FIELD(field="id"))
                self.records[key] = record
            except FromLaterRelease:
                self.left_alone.add(str(key))
            except Refusal as refusal:
                self._set_aside(key, refusal)

    @property
    def last_change(self) -> int:
        return max((r["updated"] for r in self.records.values() if r["updated"] < _LAST_DATE), default=0)

    def find(self, latest: int | None = None, **where: str | int) -> list[GameRecord]:
        """The records with these values, the latest first."""
        self._need({"where": where, "latest": latest})
        found = [record for record in self.records.values() if where.items() <= record.items()]
        return sorted(found, key=lambda record: (record["updated"], not record["loss"]), reverse=True)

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
        self.unreadable.append(key)
        self._cause = refusal.words
