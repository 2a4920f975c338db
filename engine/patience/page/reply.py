"""The parts of a reply that tell the player what happened. docs/architecture.md lists the fields."""

from typing import Any, NamedTuple

from ..game import Game
from ..play.speech import aloud, change, introduction
from ..play.view import frames
from ..records.attempt import Attempt
from .status import view

Message = dict[str, Any]  # a request or a reply


class Scene(NamedTuple):
    """What is on the table. The game is the attempt's own, or a copy on which a winning line is shown."""

    attempt: Attempt
    game: Game
    cursor: int


def report(before: Scene | None, now: Scene, undo: bool) -> Message:
    """The view, and the change to it in frames and in words."""
    game = now.game
    shown, own = view(game, now.attempt.record), game is now.attempt.game
    reply = {"view": shown, "own": own}
    if not before or before.attempt is not now.attempt:
        said = introduction(game, shown["kind"])
    else:
        said = change(game, before.cursor, undone=undo and before.game is game)
        if now.cursor == before.cursor + 1:
            reply["frames"] = frames(game, game.stops[before.cursor])
            said += f" You won: {shown['won']}." if shown["won"] and own else ""
    return reply | {"say": aloud(said)}


def add_notice(reply: Message, text: str) -> None:
    if text:
        reply["notice"] = f"{reply.get('notice', '')} {text}".strip()
        reply["noticeSpoken"] = aloud(reply["notice"])
