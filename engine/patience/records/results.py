"""How far a game got, to set beside another."""

from typing import NamedTuple

from ..game import Game
from ..words import library as say
from ..words.formats import MOVES
from ..words.phrase import Words
from .record import GameRecord
from .stats import cards_home, count_played, counted
from .titles import duration


class Score(NamedTuple):
    won: bool
    home: int  # cards on the foundations
    moves: int
    ms: int | None = None

    @property
    def rank(self) -> tuple[int, int]:
        """More cards home is better, and of two wins the shorter."""
        return self.home, -self.moves if self.won else 0


def score_of(record: GameRecord) -> Score:
    win = record["result"]
    return Score(bool(win), cards_home(record), count_played(record), (win or record)["ms"])


def score_of_game(game: Game, ms: int | None = None) -> Score:
    return Score(game.won, game.table.cards_home(game.position), game.played, ms)


def best_of(records: list[GameRecord], house: dict[str, str]) -> Score | None:
    """The best game that the player has ended under these rules, without moves from a link."""
    ended = (r for r in counted(records, house) if (r["result"] or r["loss"]) and "link" not in r["aids"])
    return max(map(score_of, ended), key=lambda score: score.rank, default=None)


def in_words(score: Score, aided: bool) -> Words:
    time, moves = duration(score.ms or 0), MOVES(n=score.moves)
    if score.won:
        return (say.WON_IN_HELPED if aided else say.WON_IN)(moves=moves, time=time)
    return (say.GOT_HOME_HELPED if aided else say.GOT_HOME)(n=score.home, moves=moves, time=time)
