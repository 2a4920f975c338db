"""A picture of each game: the position that the front page draws, and the same as a PNG for link previews."""

import json
from typing import Any

from ..game import Game
from ..play.view import table_view
from ..player.fallible import play
from ..rules.games import GAMES
from .cache import digest
from .node import tool_output

_MOVES = 16  # for each deck
_DRAWN_WITH = ("src/table/", "styles/colours.css", "tools/colours.js")


def _begun(name: str) -> Game:
    """Some way into an arbitrary deal, so that the picture shows how the game builds."""
    game = Game(name, int(digest(name), 16) % 10**6 + 1)
    game.make(play(game.table, game.position, "plain").moves[: _MOVES * game.rules.decks])
    return game


def pictures() -> dict[str, dict[str, Any]]:
    views = {name: table_view(_begun(name)) for name in GAMES}
    return {
        name: {"shape": view["shape"], "base": view["base"], "piles": view["piles"], "kinds": view["kinds"]}
        for name, view in views.items()
    }


def previews(courts: bytes) -> dict[str, bytes]:
    """preview.png for the site, and preview-GAME.png for each game."""
    given = {"pictures.json": json.dumps(pictures()).encode(), "courts.svg": courts}
    return tool_output("previews", _DRAWN_WITH, given)
