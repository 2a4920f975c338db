"""The parts of a reply that tell what has changed on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from ..game import Game
from ..play.speech import change
from ..play.view import frames
from ..records.attempt import Attempt
from ..records.record import first_id
from ..records.titles import title, variant
from ..rules.table import Position
from ..words import session as say
from ..words.cards import A_RANK
from ..words.phrase import Words, joined
from .status import view

if TYPE_CHECKING:
    from .protocol import HostEvent, Reply


class Scene(NamedTuple):
    """What is on the table at one moment."""

    attempt: Attempt
    shown: Game  # the attempt's own game, or a copy
    cursor: int
    own_position: Position
    own_moves: int
    won: bool
    ended: bool

    @classmethod
    def of(cls, attempt: Attempt, shown: Game) -> Scene:
        own = attempt.game
        return cls(
            attempt,
            shown,
            shown.cursor,
            own.position,
            own.played,
            bool(attempt.record["result"]),
            attempt.ended,
        )


def report(before: Scene | None, now: Scene, undo: bool) -> Reply:
    """The view, and the change to it: in frames, in words, and for a host page."""
    attempt, game = now.attempt, now.shown
    reply: Reply = {"view": view(attempt, game), "own": game is attempt.game, "events": []}
    if not before or before.attempt is not attempt:
        reply["record"] = attempt.record
    if not before or first_id(before.attempt.record) != first_id(attempt.record):
        reply["say"] = _introduction(attempt).spoken
        if before:
            reply["motion"], reply["events"] = "deal", [_event("deal", attempt)]
        return reply
    if (before.own_position, before.own_moves) != (now.own_position, now.own_moves):
        reply["events"].append(_event("move", attempt))
    if now.won and not before.won:
        reply["events"].append(_event("won", attempt))
    if before.shown is game and before.cursor != now.cursor:
        reply["motion"], reply["say"] = "move", change(game, before.cursor, undo).spoken
        if now.cursor == before.cursor + 1:
            reply["frames"] = frames(game, game.stops[before.cursor])
    elif before.shown.positions[before.shown.stops[before.cursor]] != game.position:
        reply["motion"], reply["say"] = "move", say.AT_MOVE(number=game.played)
    return reply


def _event(kind: Literal["deal", "move", "won"], attempt: Attempt) -> HostEvent:
    game = attempt.game
    return {"type": kind, "game": game.rules.id, "deal": game.deal, "moves": game.played}


def _introduction(attempt: Attempt) -> Words:
    game, record = attempt.game, attempt.record
    return joined(
        say.INTRODUCTION(
            game=game.rules.title, title=joined(title(record), variant(record["house"]), by=", ")
        ),
        say.STARTS_WITH(rank=A_RANK[game.table.base]()) if game.rules.base == "dealt" else "",
        say.MOVES_PLAYED(n=game.played) if game.played else "",
    )


def add_notice(reply: Reply, words: Words) -> None:
    if words:
        earlier = reply.get("notice", {"text": "", "spoken": ""})
        both = joined(Words(earlier["text"], earlier["spoken"]), words)
        reply["notice"] = {"text": both, "spoken": both.spoken}
