"""The whole view: the table, and what is shown round it."""

from ..game import Game
from ..play.view import TableView, table_view
from ..records.attempt import Attempt
from ..records.points import points
from ..records.record import in_play, is_over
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
    movesText: str  # empty in practice, which has no clock either
    score: str  # empty in a game that has none
    ms: int
    running: bool
    day: str  # of a daily deal or puzzle
    correctable: bool  # whether the player has named a card
    playing: int  # the moves of a game in progress, for the front page
    canUndo: bool
    canRedo: bool
    won: bool


def view(attempt: Attempt, game: Game, heading: str = "") -> View:
    """The game is the attempt's own, or a copy that the coach is showing, perhaps under its own heading."""
    record, table, score = attempt.record, table_view(game), points(game)
    if game.won:
        table["lifts"] = {pile: [] for pile in table["lifts"]}
    said_enough = record["kind"] == "easy" and game.played
    promise = None if heading or said_enough or is_over(record) else say.PROMISES.get(record["kind"])
    return {
        **table,
        "id": record["id"],
        "game": record["game"],
        "kind": record["kind"],
        "title": heading or title(record),
        "variant": "" if heading else variant(record["house"]),
        "promise": promise() if promise else "",
        "moves": game.played,
        "movesText": "" if heading and game is not attempt.game else MOVES(n=game.played),
        "score": "" if score is None else say.SCORE(points=str(score).replace("-", "\N{MINUS SIGN}")),
        "ms": record["ms"],
        "running": in_play(record),
        "day": record["day"] or "",
        "correctable": bool(attempt.game.named) and not record["result"],
        "playing": record["played"] if in_play(record) else 0,
        "canUndo": game.cursor > 0,
        "canRedo": game.cursor < len(game.stops) - 1,
        "won": game.won,
    }
