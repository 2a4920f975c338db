"""The stored records, as far as a request needs them: which to ask the page for, and which can be read."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..play.speech import counted
from .attempt import Attempt
from .record import LaterFormat, Record, checked

Query = dict[str, Any]


class Unread(Exception):
    """The page must look these records up and send the request again. Nothing may have changed yet."""

    def __init__(self, query: Query) -> None:
        self.query = query


class Shelf:
    def __init__(self, entries: Sequence[tuple[Any, Any]], queries: Sequence[Query]) -> None:
        """The keys and values that the page has sent, and the queries that they answer."""
        self.entries, self._queries = entries, queries
        self.records: dict[str, Record] = {}
        self.unreadable: list[Any] = []  # keys, for the page to set aside
        self.has_later = False  # whether any record comes from a later release
        self._cause = ""
        for key, value in entries:
            try:
                if checked(value)["id"] != key:
                    raise ValueError("it is filed under the wrong name")
                self.records[key] = value
            except LaterFormat:
                self.has_later = True
            except ValueError as error:
                self._set_aside(key, f"{str(error).capitalize()}.")

    def find(self, latest: int | None = None, **where: object) -> list[Record]:
        """The records with these values, the latest first. The page may leave out all but the `latest` few.

        It can look up an id, a game, a game and a deal, or a game and a kind. With no values it sends all.
        """
        query = {"where": where, "latest": latest}
        if query not in self._queries:
            raise Unread(query)
        found = [record for record in self.records.values() if where.items() <= record.items()]
        return sorted(found, key=lambda record: (record["updated"], not record["left"]), reverse=True)

    def open_first(self, records: Iterable[Record]) -> Attempt | None:
        """The first of these that replays."""
        for record in records:
            if record["id"] in self.records:
                try:
                    return Attempt(record)
                except ValueError as error:
                    del self.records[record["id"]]
                    self._set_aside(record["id"], str(error))
        return None

    def trouble(self) -> str:
        if not self.unreadable:
            return ""
        count = counted(len(self.unreadable), "saved game")
        return f"{count} could not be read, and will be kept aside in your export. {self._cause}"

    def _set_aside(self, key: Any, cause: str) -> None:
        self.unreadable.append(key)
        self._cause = cause
