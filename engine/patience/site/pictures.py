"""A picture of each game: the position that the front page draws, and the same as a PNG for link previews."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..game import Game
from ..play.view import table_view
from ..rules.games import GAMES
from .cache import cached, digest, files_in, fingerprint, write_files
from .node import WEB, run_tool

_DRAWS = 9  # for each deck
_LONGEST = {"columns": 8, "cross": 2}  # cards in a pile
_DRAWN_WITH = (
    "src/table/",
    "styles/colours.css",
    "tools/colours.js",
    "tools/previews.js",
    "package-lock.json",
)


def _begun(name: str) -> Game:
    """Some way into an arbitrary deal, so that the picture shows how the game builds."""
    game = Game(name, int(digest(name), 16) % 10**6 + 1)
    while True:
        piles, moves = game.piles(), game.legal_moves()
        drawn = game.moves.count("d") * game.rules.draw
        single = [move.split("-") for move in moves if "-" in move and "x" not in move and move[0] != "f"]
        home = [(source, target) for source, target in single if target[0] == "f"]
        # A card only goes to a longer pile, so that none goes back and forth.
        built = [
            (source, target)
            for source, target in single
            if target[0] == "t"
            and len(piles[target]) < _LONGEST[game.rules.shape]
            and (source == "w" or len(piles[source]) <= len(piles[target]))
        ]
        if home or built:
            game.play("-".join((home + built)[0]))
        elif piles.get("s") and (drawn < _DRAWS * game.rules.decks or not piles["w"]):
            game.play("d")
        else:
            return game


def pictures() -> dict[str, dict[str, Any]]:
    views = {name: table_view(_begun(name)) for name in GAMES}
    return {
        name: {"shape": view["shape"], "base": view["base"], "piles": view["piles"], "kinds": view["kinds"]}
        for name, view in views.items()
    }


def previews(courts: bytes) -> dict[str, bytes]:
    """preview.png for the site, and preview-GAME.png for each game."""
    job = {"pictures.json": json.dumps(pictures()).encode(), "courts.svg": courts}
    sources = {name: content for name, content in files_in(WEB).items() if name.startswith(_DRAWN_WITH)}

    def draw(folder: Path) -> None:
        with TemporaryDirectory() as given:
            write_files(Path(given), job)
            run_tool("previews", given, folder)

    return files_in(cached("previews", [fingerprint(job), fingerprint(sources)], draw))
