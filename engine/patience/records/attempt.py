"""One try at a deal: the game, and the record that follows it."""

import os
from typing import Self

from ..game import MOST_MOVES, Game
from ..rules.safe import safe_moves
from ..rules.table import FOUNDATION, Move
from .record import FORMAT, Record, count_gestures, replay, version_id, write_line

_HELD_FOR = 20  # moves for which automatic play leaves alone a card that was taken back


def new_id() -> str:
    return os.urandom(8).hex()


class Attempt:
    def __init__(self, record: Record) -> None:
        """Open a record by replaying it. A ValueError says why it cannot be."""
        self.record = record
        self.game = Game(record["game"], record["deal"])
        replay(self.game, record["moves"])
        if not self.game.go_to(record["cursor"]):
            raise ValueError("Its place in the history is past the last move.")
        self.stored = record["rev"]  # the revision that storage should hold now
        self.unsaved = False
        self._lost = record["left"]  # as last saved

    @classmethod
    def new(cls, game: str, deal: int, kind: str, day: str | None = None, moves: str = "") -> Self:
        record = Record(
            format=FORMAT,
            id=new_id(),
            rev=0,
            game=game,
            deal=deal,
            kind=kind,
            day=day,
            moves=moves,
            cursor=count_gestures(moves),
            ms=0,
            aids=["link"] if moves else [],
            touched=False,
            left=False,
            updated=0,
            result=None,
        )
        return cls(record)

    def play(self, gesture: list[Move], automatic: bool = False) -> None:
        """Make a gesture, and with it any safe moves that follow."""
        game = self.game
        game.make(gesture)
        if automatic and (following := safe_moves(game.table, game.position, self._taken_back())):
            room = MOST_MOVES - game.played
            game.undo()
            game.make(gesture + following[:room])
        self.record["touched"], self.record["left"] = True, False
        self.record["moves"] = write_line(game, game.cursor)
        self._changed()

    def go_to(self, cursor: int) -> bool:
        back = cursor < self.game.cursor
        if not self.game.go_to(cursor):
            return False
        if back:
            self.used("undo")
        self._changed()
        return True

    def follow_clock(self, ms: int) -> None:
        """Take the time from the page, until the game is won. It is stored with the next save."""
        if not self.record["result"]:
            self.record["ms"] = max(self.record["ms"], ms)

    def used(self, aid: str) -> None:
        if aid not in self.record["aids"]:
            self.record["aids"] = [*self.record["aids"], aid]
            self._changed()

    def give_up(self) -> None:
        record = self.record
        if not (record["result"] or record["left"]) and (record["touched"] or record["updated"]):
            record["left"] = True
            self._changed()

    def _changed(self) -> None:
        self.record["cursor"] = self.game.cursor
        self.record["rev"] += 1
        self.unsaved = True

    def fork(self) -> None:
        """Go on under a new id, because another tab has moved on with this one."""
        self.record["id"] = version_id(self.record, new_id())
        self.unsaved = True

    def save(self, now: int) -> dict[str, object]:
        """What the page should store, and the revision that it may replace."""
        record = self.record
        if self.game.won and record["touched"] and not record["result"]:
            record["result"] = {
                "at": now,
                "ms": record["ms"],
                "moves": self.game.played,
                "aids": record["aids"],
            }
        base, self.stored, self.unsaved = self.stored, record["rev"], False
        # A loss keeps its place in the streaks, however often it is looked at.
        if (base != record["rev"] and not (self._lost and record["left"])) or not record["updated"]:
            record["updated"] = now
        self._lost = record["left"]
        return {"record": record, "base": base}

    def _taken_back(self) -> set[int]:
        game = self.game
        recent = range(max(0, game.played - _HELD_FOR), game.played)
        return {game.positions[i + 1][game.line[i][1]][-1] for i in recent if game.line[i][0] >= FOUNDATION}
