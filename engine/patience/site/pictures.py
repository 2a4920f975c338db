"""A picture of each game: the position that the front page draws, and the same as a PNG for link previews."""

import json
from typing import Any

from ..game import Game
from ..play.view import table_view
from ..player.fallible import play
from ..rules.games import GAMES
from .cache import digest
from .node import tool_output

_MOVES = 16  # for each deck. A game with no waste gets a few, as its piles soon grow long.
_DRAWN = ("shape", "base", "piles", "kinds", "wholeSuits", "shaded")  # of a view
_DRAWN_WITH = ("src/table/", "styles/colours.css", "tools/colours.js")


def _begun(name: str) -> Game:
    """Some way into an arbitrary deal, so that the picture shows how the game builds."""
    game = Game(name, int(digest(name), 16) % 10**6 + 1)
    count = _MOVES * game.rules.decks if game.rules.has_waste else _MOVES // 2
    game.make(play(game.table, game.position, "plain").moves[:count])
    return game


def pictures() -> dict[str, dict[str, Any]]:
    views = {name: table_view(_begun(name)) for name in GAMES}
    return {
        name: {key: value for key, value in view.items() if key in _DRAWN} for name, view in views.items()
    }


def previews(courts: bytes) -> dict[str, bytes]:
    """preview.png for the site, and preview-GAME.png for each game."""
    given = {"pictures.json": json.dumps(pictures()).encode(), "courts.svg": courts}
    return tool_output("previews", _DRAWN_WITH, given)
