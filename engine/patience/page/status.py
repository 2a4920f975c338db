"""What is shown round the table: the deal, the counts and the links."""

from typing import Any

from ..game import Game
from ..play.speech import counted, duration
from ..play.view import table_view
from ..records.links import write_link
from ..records.record import Record, count_gestures
from ..records.stats import KIND_NAMES

_PROMISES = {
    "easy": "The hints win it without peeking.",
    "medium": "Winnable with every card known.",
    "hard": "Winnable with every card known.",
    "daily": "It has been won without peeking.",
}


def view(game: Game, record: Record) -> dict[str, Any]:
    return {
        **table_view(game),
        "id": record["id"],
        "rev": record["rev"],
        "game": game.rules.id,
        "kind": KIND_NAMES[record["kind"]],
        "promise": _PROMISES.get(record["kind"], ""),
        "daily": record["kind"] == "daily",
        "moves": game.played,
        "ms": record["ms"],
        "running": record["touched"] and not (record["result"] or game.won),
        "canUndo": game.cursor > 0,
        "canRedo": record["cursor"] < count_gestures(record["moves"]),
        "won": f"{counted(game.played, 'move')} in {duration(record['ms'])}"
        if game.won and record["touched"]
        else "",
        "link": write_link(game, with_moves=False),
        "replay": write_link(game, with_moves=True),
    }
