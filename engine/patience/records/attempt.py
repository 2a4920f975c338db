"""One try at a deal: the game, and the record that follows it."""

import os
from typing import NamedTuple, Self, TypedDict

from ..game import MOST_MOVES, Game
from ..rules.safe import safe_moves
from ..rules.table import FOUNDATION, Move
from ..words import session as say
from ..words.phrase import Refusal
from .lines import count_gestures, replay, write_line
from .record import FORMAT, GameRecord, ReviewMarks

_HELD_FOR = 20  # moves for which automatic play leaves alone a card that was taken back


class Start(NamedTuple):
    """What an attempt is an attempt at: a numbered deal or a layout, under some rules."""

    game: str
    house: dict[str, str]
    deal: int | None
    layout: str = ""

    @classmethod
    def of(cls, record: GameRecord) -> Self:
        return cls(record["game"], record["house"], record["deal"], record["layout"])

    def dealt(self) -> Game:
        if self.layout:
            return Game.from_layout(self.game, self.layout, **self.house)
        return Game(self.game, self.deal, **self.house)


class Moment(NamedTuple):
    now: int  # milliseconds since 1970, by the device's clock
    today: str
    order: int  # as `now`, but later than every stored change, even if the clock has gone back


class Save(TypedDict):
    record: GameRecord
    base: int | None  # the stored revision that it may replace


def random_name(size: int = 8) -> str:
    return os.urandom(size).hex()


class Attempt:
    def __init__(self, record: GameRecord) -> None:
        """Open a record by replaying it. A Refusal says why it cannot be."""
        self.record = record
        self.game = game = replay(Start.of(record).dealt(), record["moves"])
        if record["result"] and not self._could_have_won(record["result"]["moves"]):
            raise Refusal(say.BAD_FIELD(field="result"))
        if record["rival"]:
            replay(Start.of(record).dealt(), record["rival"]["moves"])
        game.go_to(record["cursor"])
        self.stored = record["rev"]  # the revision that storage should hold now
        self.unsaved = False
        self.turned_up = ""  # what the player says that a layout's unknown card is
        self._writer = random_name(3)
        self._played = self._giving_up = False  # since the last save

    def _could_have_won(self, moves: int) -> bool:
        """The record's moves win, unless the player has since undone the win and played otherwise."""
        table, positions = self.game.table, self.game.positions
        if any(map(table.won, reversed(positions))):
            return True
        return "undo" in self.record["aids"] and moves >= sum(map(len, positions[0][:-2]))

    @classmethod
    def new(cls, start: Start, kind: str, day: str | None = None, moves: str = "") -> Self:
        return cls(
            GameRecord(
                format=FORMAT,
                id=random_name(),
                rev=0,
                writers={},
                game=start.game,
                house=start.house,
                deal=start.deal,
                layout=start.layout,
                kind=kind,
                day=day,
                late=False,
                lesson="",
                moves=moves,
                cursor=count_gestures(moves),
                ms=0,
                aids=["link"] if moves else [],
                touched=False,
                updated=0,
                at=0,
                result=None,
                loss=None,
                rival=None,
                marks=None,
            )
        )

    @property
    def ended(self) -> bool:
        """Whether the table shows a win, or the very position that was lost."""
        at_the_end = self.game.cursor == len(self.game.stops) - 1
        return self.game.won or (at_the_end and (bool(self.record["loss"]) or self._giving_up))

    def play(self, gesture: list[Move], automatic: bool = False) -> None:
        """Make a gesture, and with it any safe moves that follow."""
        game, record = self.game, self.record
        if game.won:
            raise Refusal(say.ALREADY_WON())
        still_stuck = self.ended and record["loss"] and record["loss"]["stuck"]
        game.make(gesture, self.turned_up)
        if record["layout"]:
            record["layout"] = game.opening()
        if automatic and not game.unknown:
            following = safe_moves(game.table, game.position, self._taken_back())[: MOST_MOVES - game.played]
            game.undo()
            game.make(gesture + following)
        if not still_stuck:
            record["loss"] = None
        record["marks"] = None
        record["moves"] = write_line(game, game.cursor)
        record["writers"] = record["writers"] | {self._writer: record["writers"].get(self._writer, 0) + 1}
        self._played = True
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

    def keep_time(self) -> None:
        self.unsaved = self.unsaved or self.record["touched"]

    def used(self, aid: str) -> None:
        if aid not in self.record["aids"]:
            self.record["aids"] = [*self.record["aids"], aid]
            self._changed()

    def mark(self, marks: ReviewMarks) -> None:
        if self.record["touched"] and marks != self.record["marks"]:
            self.record["marks"] = marks
            self._changed()

    def give_up(self) -> None:
        record = self.record
        if not (record["result"] or record["loss"]) and (record["touched"] or record["updated"]):
            self._giving_up = True
            self._changed()

    def reach_dead_end(self) -> None:
        """The loss dates from the move that led here, however much later it is noticed."""
        record = self.record
        if record["touched"] and not (record["result"] or record["loss"] or self.unsaved):
            record["loss"] = {"at": record["at"], "order": record["updated"], "stuck": True}
            self._changed()

    def save(self, moment: Moment) -> Save:
        """What the page should store, with any result that has come about."""
        record = self.record
        if self._played:
            self._note_play(moment)
        if self._giving_up:
            record["loss"] = {"at": moment.now, "order": moment.order, "stuck": False}
        if self._played or not record["updated"]:
            record["at"] = moment.now
        if self.stored != record["rev"] or not record["updated"]:
            record["updated"] = moment.order
        base, self.stored = self.stored, record["rev"]
        self.unsaved = self._played = self._giving_up = False
        return {"record": record, "base": base}

    def _note_play(self, moment: Moment) -> None:
        record, day = self.record, self.record["day"]
        if day and not record["result"]:
            from .days import days_between

            # A try begun on its day may run past midnight, into the next.
            record["late"] |= days_between(day, moment.today) > (1 if record["touched"] else 0)
        record["touched"] = True
        if self.game.won and not record["result"]:
            record["result"] = {
                "at": moment.now,
                "order": moment.order,
                "ms": record["ms"],
                "moves": self.game.played,
                "aids": record["aids"],
            }

    def _changed(self) -> None:
        self.record["cursor"] = self.game.cursor
        self.record["rev"] += 1
        self.unsaved = True

    def _taken_back(self) -> set[int]:
        game = self.game
        recent = range(max(0, game.played - _HELD_FOR), game.played)
        return {game.positions[i + 1][game.line[i][1]][-1] for i in recent if game.line[i][0] >= FOUNDATION}
