"""Python and the command line, at the usual size and ten times it: `python -m benchmarks.workbench`.

The figures are milliseconds of processor time, which for a command includes starting Python.
"""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from patience import Game, daily_puzzle, drills

from .samples import long_game

GAME = "emperor"
SIZES = ((200, 4), (2_000, 40))  # moves in the game, and deals or drills
BOT = "def choose(game):\n    return next((move for move in game.legal_moves() if move[0] in 'dw'), None)\n"


def python(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return 1e3 * (process_time() - began)


def command(*args: object) -> float:
    before = os.times()
    subprocess.run([sys.executable, "-m", "patience", *map(str, args)], check=True, capture_output=True)
    after = os.times()
    return 1e3 * (after.children_user + after.children_system - before.children_user - before.children_system)


def timings(length: int, deals: int, folder: Path) -> Iterator[tuple[str, float]]:
    game = long_game(GAME, length)
    moves, layout = game.moves, game.layout()
    yield "replay", python(lambda: Game(GAME, game.deal).play(*moves))
    yield "copy", python(game.copy)
    yield "print and draw", python(lambda: (str(game), game._repr_svg_()))
    yield "layout, both ways", python(lambda: Game.from_layout(GAME, game.layout()))
    yield "puzzle", python(lambda: daily_puzzle(GAME, date(2027, 1, 1)))
    yield "hint", python(game.hint)
    yield "chance", python(game.chance)
    yield "compare", python(lambda: game.compare(game.legal_moves()[0]))
    yield "choices", python(game.choices)
    yield "review", python(game.review)
    yield "sample", python(game.sample)
    yield "solve, by positions", python(lambda: game.solve(positions=25 * length))
    yield "drills", python(lambda: [drill.game for drill in drills(GAME)[:deals]])
    (folder / "layout.txt").write_text(layout, encoding="utf-8")
    (folder / "bot.py").write_text(BOT, encoding="utf-8")
    yield "patience --version", command("--version")
    yield "patience show --layout", command("show", GAME, "--layout", folder / "layout.txt")
    for name in ("show", "hint", "choices", "review"):
        yield f"patience {name}", command(name, GAME, game.deal, *moves)
    yield "patience drill", command("drill", GAME, 1)
    study = ["odds", "czarina", "--deals", f"1-{deals}", "--no-hints"]
    yield "patience odds --against", command(*study, "--against", "takebacks=no", "--positions", 2_000)
    player = f"{folder / 'bot.py'}:choose"
    yield "patience odds --player", command(*study, "--player", player)


def main() -> None:
    with TemporaryDirectory() as folder:
        usual, large = (dict(timings(*size, Path(folder))) for size in SIZES)
    for feature, ms in usual.items():
        print(f"{feature:<26}{ms:>9.1f}{large[feature]:>9.1f}")


if __name__ == "__main__":
    main()
