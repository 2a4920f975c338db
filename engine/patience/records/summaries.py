"""A stored game as one line of a list, or one bar of a chart."""

from typing import Literal, TypedDict

from ..rules.games import GAMES
from ..words import library as say
from ..words.formats import MOVES
from .record import GameRecord
from .results import aids_named, figures
from .titles import duration, title, variant


class Summary(TypedDict):
    id: str
    state: Literal["open", "won", "aided", "lost"]
    title: str
    detail: str
    at: int
    moves: int
    home: float  # the share of the cards that went home
    accuracy: int | None


def summary(record: GameRecord) -> Summary:
    game, loss = figures(record), record["loss"]
    accuracy = record["marks"]["accuracy"] if record["marks"] else None
    old_mark = record["old_marks"]["accuracy"] if "old_marks" in record else None
    state: Literal["open", "won", "aided", "lost"]
    if game.won:
        state, outcome = (
            ("aided", say.WON_WITH(help=aids_named(game.aids))) if game.aids else ("won", say.WON_UNAIDED())
        )
    elif loss:
        state, outcome = "lost", say.DEAD_END() if loss["stuck"] else say.GIVEN_UP()
    else:
        state, outcome = "open", say.IN_PROGRESS()
    facts = [
        outcome,
        say.CARDS_HOME(n=game.home) if record["deal"] and not game.won else "",
        MOVES(n=game.moves),
        duration(game.ms or 0),
        "" if accuracy is None else say.MARK(mark=accuracy),
        "" if old_mark is None else say.OLD_MARK(mark=old_mark),
        variant(record["house"]),
    ]
    return {
        "id": record["id"],
        "state": state,
        "title": title(record),
        "detail": " · ".join(filter(None, facts)),
        "at": (record["result"] or loss or record)["at"],
        "moves": game.moves,
        "home": game.home / (52 * GAMES[record["game"]].decks),
        "accuracy": accuracy,
    }
