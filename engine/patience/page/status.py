"""The whole view: the table, and what is shown round it."""

from ..game import Game
from ..play.view import TableView, table_view
from ..records.attempt import Attempt
from ..records.record import COUNTED
from ..records.titles import title, variant
from ..words import session as say
from ..words.formats import MOVES


class View(TableView):
    id: str
    game: str
    kind: str
    title: str
    variant: str  # how the rules differ from the standard ones
    promise: str
    moves: int
    movesText: str
    ms: int
    running: bool
    playing: int  # the moves of a game in progress, for the front page
    canUndo: bool
    canRedo: bool
    won: bool


def view(attempt: Attempt, game: Game) -> View:
    """The game is the attempt's own, or a copy that the coach is showing."""
    record, table = attempt.record, table_view(game)
    if game.won:
        table["lifts"] = {pile: [] for pile in table["lifts"]}
    promise = say.PROMISES.get(record["kind"])
    running = record["touched"] and not (record["result"] or attempt.ended)
    return {
        **table,
        "id": record["id"],
        "game": record["game"],
        "kind": record["kind"],
        "title": title(record),
        "variant": variant(record["house"]),
        "promise": promise() if promise else "",
        "moves": game.played,
        "movesText": MOVES(n=game.played),
        "ms": record["ms"],
        "running": running,
        "playing": attempt.game.played if running and record["kind"] in COUNTED else 0,
        "canUndo": game.cursor > 0,
        "canRedo": game.cursor < len(game.stops) - 1,
        "won": game.won,
    }
