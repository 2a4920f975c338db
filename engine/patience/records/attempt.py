"""One try at a deal: the game, and the record that follows it."""

import os
from itertools import pairwise
from typing import Any, NamedTuple, Self, TypedDict, cast

from ..game import MOST_MOVES, Game
from ..rules.safe import safe_moves
from ..rules.table import FOUNDATIONS, Move
from ..words import session as say
from ..words.phrase import Refusal
from .moves import count_gestures, replay, write_line
from .record import FORMAT, GameRecord, PracticeRecord, ReviewMarks, first_id, in_play, is_over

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

    @property
    def as_given(self) -> Self:
        """Without the names that a layout's unknown cards have had since."""
        return self._replace(layout=self.layout.partition("_")[0])

    def dealt(self, moves: str = "") -> Game:
        """The game, after these moves if there are any."""
        if self.layout:
            return replay(Game.from_layout(self.game, self.layout, **self.house), moves)
        return replay(Game(self.game, self.deal, **self.house), moves)


class Moment(NamedTuple):
    now: int  # milliseconds since 1970, by the device's clock
    today: str
    order: int  # as `now`, but later than every stored change, even if the clock has gone back


class Save(TypedDict):
    record: GameRecord | PracticeRecord
    base: int | None  # the stored revision that it may replace


def random_name(size: int = 8) -> str:
    return os.urandom(size).hex()


class Attempt:
    def __init__(self, record: GameRecord) -> None:
        """Open a record by replaying it. A Refusal says why it cannot be."""
        self.record = record
        self.game = game = Start.of(record).dealt(record["moves"])
        if record["result"] and not self._could_have_won(record["result"]["moves"]):
            raise Refusal(say.BAD_FIELD(field="result"))
        if record["rival"]:
            Start.of(record).dealt(record["rival"]["moves"])
        game.go_to(record["cursor"])
        self._count()
        self.stored = record["rev"]  # the revision that storage should hold now
        self.unsaved = False
        self.left_behind: list[Attempt] = []  # by `branch`, for the session to store
        self.turned_up = ""  # what the player says that a layout's unknown card is
        self._writer = random_name(3)
        self._has_changed = self._has_played = self._has_given_up = False  # since the last save

    def _could_have_won(self, moves: int) -> bool:
        """The record's moves win. In formats 1 and 2, they may since have been undone and played otherwise."""
        table, positions = self.game.table, self.game.positions
        if any(map(table.won, reversed(positions))):
            return True
        cards_out = 52 * table.rules.decks - table.cards_home(positions[0])
        return "undo" in self.record["aids"] and moves >= cards_out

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
                hinted="1" * count_gestures(moves),  # they are not the player's own
                played=0,
                home=0,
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

    # Playing

    def play(self, gesture: list[Move], automatic: bool = False) -> None:
        """Make a gesture, and with it any safe moves that follow."""
        game = self.game
        if game.won:
            raise Refusal(say.ALREADY_WON())
        if automatic and not game.unknown:
            gesture = gesture + _safe_after(game, gesture)
        if self.record["result"]:
            if game.cursor < self._last and gesture == game.gesture(game.cursor):
                self.go_to(game.cursor + 1)
                return
            self.branch()
        record, loss = self.record, self.record["loss"]
        still_stuck = self.ended and loss and loss["stuck"]
        game.make(gesture, self.turned_up)
        record["loss"] = {**loss, "cursor": game.cursor} if loss and still_stuck else None
        record["hinted"] = record["hinted"][: game.cursor]
        self._has_played = True
        self._rewritten()

    def correct(self, index: int, card: str) -> None:
        """Change a card that the player has named. What followed from the wrong one no longer holds."""
        if self.record["result"]:
            raise Refusal(say.ALREADY_WON())
        self.game.correct(index, card)
        self.record["loss"] = self.record["rival"] = None
        self._rewritten()

    def go_to(self, cursor: int) -> bool:
        back, loss = cursor < self.game.cursor, self.record["loss"]
        if not self.game.go_to(cursor):
            return False
        if back:
            self.used("undo")
        elif loss and cursor > loss["cursor"]:
            self.record["loss"] = None
            self._unmark()
        self._changed()
        return True

    def branch(self) -> bool:
        """Go on as a new version, and leave the old one whole, if a move from here would cut the player's own."""
        old, end = self.record, self._end
        if not old["touched"] or (self.game.cursor == self._last and not old["result"]):
            return False
        self.record = {**old, "id": f"{first_id(old)}~{random_name(4)}", "result": None, "loss": None}
        self._unmark()
        kept = Attempt({**old, "cursor": end, "rev": self.stored})
        kept.record["writers"] = old["writers"] | {random_name(3): 1}  # so that the new one cannot replace it
        if not is_over(old):
            kept._lose(stuck=False)
        kept._changed()
        self.left_behind.append(kept)
        self._changed()
        return True

    # Help, and time

    def used(self, aid: str) -> None:
        if aid not in self.record["aids"]:
            self.record["aids"] = [*self.record["aids"], aid]
            self._changed()

    def note_hint(self) -> None:
        """The next gesture is not the player's own decision."""
        record, cursor = self.record, self.game.cursor
        digits = record["hinted"].ljust(cursor + 1, "0")
        if digits[cursor] == "0":
            record["hinted"] = f"{digits[:cursor]}1{digits[cursor + 1 :]}"
            self._changed()

    def hinted_moves(self) -> set[int]:
        """The moves that followed a hint, each as the count of moves before it."""
        gestures = zip(self.record["hinted"], pairwise(self.game.stops), strict=False)
        return {move for digit, stops in gestures if digit == "1" for move in range(*stops)}

    def follow_clock(self, ms: int) -> None:
        """Take the time from the page, until the game is over. It is stored with the next save."""
        if not is_over(self.record):
            self.record["ms"] = max(self.record["ms"], ms)

    def keep_time(self) -> None:
        self.unsaved = self.unsaved or in_play(self.record)

    # Ending

    @property
    def ended(self) -> bool:
        """Whether the table shows a win, or the very position that was lost."""
        lost_here = bool(self.record["loss"]) and self.game.cursor == self._end
        return self.game.won or (lost_here and self.record["touched"])

    def as_ended(self) -> Game:
        """A copy of the game, at the move where it ended."""
        game = self.game.copy()
        game.go_to(self._end)
        return game

    def go_to_end(self) -> None:
        if is_over(self.record) and self.game.cursor != self._end:
            self.game.go_to(self._end)
            self._changed()

    def give_up(self) -> None:
        record = self.record
        if not is_over(record) and (record["touched"] or record["updated"]):
            self._lose(stuck=False)
            self._has_given_up = True

    def reach_dead_end(self) -> None:
        if in_play(self.record) and not self._has_played:
            self._lose(stuck=True)

    def _lose(self, stuck: bool) -> None:
        """The loss dates from the last move, however much later it is noticed."""
        record = self.record
        record["loss"] = {
            "at": record["at"],
            "order": record["updated"],
            "stuck": stuck,
            "cursor": self.game.cursor,
            "aids": record["aids"],
        }
        self._changed()

    def mark(self, marks: ReviewMarks) -> None:
        """It is not the player's doing, so the game keeps its place among the latest."""
        if is_over(self.record) and marks != self.record["marks"]:
            self.record["marks"] = marks
            self.record["rev"] += 1
            self.unsaved = True

    def _unmark(self) -> None:
        self.record["marks"] = None
        self.record.pop("old_marks", None)

    # Storing

    def amend(self, **fields: Any) -> None:
        """Change what the record says of the deal. One that has never been stored need not be for this."""
        self.record.update(cast(GameRecord, fields))
        if self.record["updated"]:
            self._changed()

    def save(self, moment: Moment) -> Save:
        """What the page should store, with any result that has come about."""
        record = self.record
        if self._has_played:
            self._note_play(moment)
        if self._has_given_up and record["loss"]:
            record["loss"] = {**record["loss"], "at": moment.now, "order": moment.order}
        if self._has_played or not record["updated"]:
            record["at"] = moment.now
        if self._has_changed or not record["updated"]:
            record["updated"] = moment.order
        base, self.stored = self.stored, record["rev"]
        self.unsaved = self._has_changed = self._has_played = self._has_given_up = False
        return {"record": record, "base": base}

    def _note_play(self, moment: Moment) -> None:
        record, day = self.record, self.record["day"]
        if day and not record["result"]:
            from .days import read_day

            # A try begun on its day may run past midnight, into the next.
            record["late"] |= (read_day(moment.today) - read_day(day)).days > (1 if record["touched"] else 0)
        record["touched"] = True
        if self.game.won and not record["result"]:
            record["result"] = {
                "at": moment.now,
                "order": moment.order,
                "ms": record["ms"],
                "moves": self.game.played,
                "aids": record["aids"],
            }

    @property
    def _last(self) -> int:
        return len(self.game.stops) - 1

    @property
    def _end(self) -> int:
        """The count of gestures at which the game was lost, or else all that there are."""
        loss = self.record["loss"]
        return loss["cursor"] if loss else self._last

    def _rewritten(self) -> None:
        record, game = self.record, self.game
        if record["layout"]:
            record["layout"] = game.opening()
        record["moves"] = write_line(game, self._last)
        self._unmark()
        record["writers"] = record["writers"] | {self._writer: record["writers"].get(self._writer, 0) + 1}
        self._changed()

    def _changed(self) -> None:
        self.record["cursor"] = self.game.cursor
        self.record["rev"] += 1
        self._count()
        self.unsaved = self._has_changed = True

    def _count(self) -> None:
        record, game = self.record, self.game
        record["played"] = game.stops[self._end] if record["loss"] else game.played
        record["home"] = game.table.cards_home(game.positions[record["played"]])


def _safe_after(before: Game, gesture: list[Move]) -> list[Move]:
    """The safe moves that may follow a gesture, but for those of cards that were lately taken back."""
    game = before.copy()
    game.make(gesture)
    recent = range(max(0, game.played - _HELD_FOR), game.played)
    held = {game.positions[i + 1][game.line[i][1]][-1] for i in recent if game.line[i][0] in FOUNDATIONS}
    return safe_moves(game.table, game.position, held)[: MOST_MOVES - game.played]
