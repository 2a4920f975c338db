"""The parts of a reply that tell what has changed on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from ..game import Game
from ..play.speech import change
from ..play.view import frames
from ..records.attempt import Attempt
from ..records.record import first_id, is_over
from ..records.results import figures
from ..records.titles import full_title
from ..rules.table import Position
from ..words import session as say
from ..words.cards import A_RANK
from ..words.phrase import Words, joined
from .seat import Seat
from .status import view

if TYPE_CHECKING:
    from .protocol import HostEvent, Reply


class Scene(NamedTuple):
    """What is on the table at one moment."""

    attempt: Attempt
    id: str
    kind: str
    heading: str  # the coach's own, if any
    shown: Game  # the attempt's own game, or a copy
    cursor: int
    position: Position
    own_position: Position
    own_moves: int
    won: bool
    over: bool

    @classmethod
    def of(cls, seat: Seat) -> Scene:
        record, own, shown = seat.attempt.record, seat.attempt.game, seat.game
        return cls(
            seat.attempt,
            record["id"],
            record["kind"],
            seat.title,
            shown,
            shown.cursor,
            shown.position,
            own.position,
            own.played,
            bool(record["result"]),
            is_over(record),
        )


def report(before: Scene | None, now: Scene, undo: bool) -> Reply:
    """The view, and the change to it: in frames, in words, and for a host page."""
    attempt, game = now.attempt, now.shown
    reply: Reply = {"view": view(attempt, game, now.heading), "own": game is attempt.game, "events": []}
    if not before or before.attempt is not attempt or before.id != now.id:
        reply["record"] = attempt.record
    if not before or first_id(before.attempt.record) != first_id(attempt.record):
        reply["say"] = _introduction(attempt).spoken
        if before:
            reply["motion"], reply["events"] = "deal", [_event("deal", attempt)]
            if before.attempt.record["touched"] and is_over(before.attempt.record) and not before.over:
                reply["events"].insert(0, _over(before.attempt))
        return reply
    if (before.own_position, before.own_moves) != (now.own_position, now.own_moves):
        reply["events"].append(_event("move", attempt))
    same = before.id == now.id
    if now.won and not (before.won and same):
        reply["events"].append(_event("won", attempt))
    if now.over and not (before.over and same) and before.attempt is attempt and attempt.record["touched"]:
        reply["events"].append(_over(attempt))
    if before.shown is game and before.cursor != now.cursor:
        reply["motion"], reply["say"] = "move", change(game, before.cursor, undo).spoken
        if now.cursor == before.cursor + 1:
            reply["frames"] = frames(game, game.stops[before.cursor])
    elif before.position != now.position:
        reply["motion"], reply["say"] = "move", say.AT_MOVE(number=game.played)
    return reply


def _event(kind: Literal["deal", "move", "won", "over"], attempt: Attempt) -> HostEvent:
    game = attempt.game
    return {"type": kind, "game": game.rules.id, "deal": game.deal, "moves": game.played}


def _over(attempt: Attempt) -> HostEvent:
    """With the figures of the end, whatever has been undone since."""
    won, home, moves, ms, _ = figures(attempt.record)
    return {**_event("over", attempt), "moves": moves, "won": won, "home": home, "seconds": (ms or 0) // 1000}


def _introduction(attempt: Attempt) -> Words:
    game = attempt.game
    return joined(
        say.INTRODUCTION(game=game.rules.title, title=full_title(attempt.record)),
        say.STARTS_WITH(rank=A_RANK[game.table.base]()) if game.rules.base == "dealt" else "",
        say.MOVES_PLAYED(n=game.played) if game.played else "",
    )


def add_notice(reply: Reply, words: Words) -> None:
    if words:
        earlier = reply.get("notice", {"text": "", "spoken": ""})
        both = joined(Words(earlier["text"], earlier["spoken"]), words)
        reply["notice"] = {"text": both, "spoken": both.spoken}
