"""Write the sample export of the present storage format, and its tables: `python -m tests.saved_sample`.

Run it only until that format is released. After that, the sample stands for what players have stored.
"""

import json
from pathlib import Path

from benchmarks.desk import Desk
from patience.records.importing import APP
from patience.records.record import FORMAT, is_practice
from tests.games import dead_end, won_game

SAMPLES = Path(__file__).parent / "samples"
NOW = 1_799_140_000_000


def stored_games():
    stored = {}

    def visit(name, deal=None, **fields):
        desk = Desk(name, deal, stored, today="2027-01-05", **fields)
        desk.now, desk.ms = NOW + 1_000_000 * len(stored), 61_000
        return desk

    for deal, moves in won_game("czarina"), dead_end("czarina"):
        desk = visit("czarina", deal)
        desk.ask("hint")
        desk.play(*moves)
        desk.ask()
    desk.ask("practice")
    desk.ask("answer")

    desk = visit("czarina", 3, takebacks="no", spaces="waste")
    desk.play("d", "d", "d")
    desk.send("undo")

    desk = visit("emperor", daily="")
    desk.play("d", "d", "d")
    desk.send("undo")
    desk.ask("end")

    for name, deal, fields in (
        ("emperor", None, {"puzzle": ""}),
        ("freecell", 1, {}),
        ("klondike", 1, {"beat": "d.d", "seconds": "9"}),
    ):
        desk = visit(name, deal, **fields)
        desk.play(desk.game.legal_moves()[0])

    desk = visit("four-seasons", 1)
    desk.send("layout", name="stock: 46\nt1: 7D\nt2: 9C\nt3: 4D\nt4: 8H\nt5: 8D\nf1: 5S")
    desk.send("tap", pile="s", turns_up="KS")
    return [record for record in stored.values() if record.get("touched", True)]


def piles_of(record):
    view = Desk(record["game"], stored={record["id"]: record}, tab=record["id"]).view
    return {name: " ".join(cards) for name, cards in view["piles"].items()}


if __name__ == "__main__":
    games = stored_games()
    settings = {"settings": {"theme": "dark"}, "changed": {"theme": NOW}}
    for name, content in {
        "format": {"app": APP, "format": FORMAT, **settings, "games": games, "setAside": []},
        "piles-format": {record["id"]: piles_of(record) for record in games if not is_practice(record["id"])},
    }.items():
        (SAMPLES / f"{name}-{FORMAT}.json").write_text(json.dumps(content, indent=1) + "\n", "utf-8")
