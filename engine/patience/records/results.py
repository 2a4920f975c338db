"""A game's figures. Every screen that shows them takes them from `figures`."""

from collections.abc import Collection
from typing import NamedTuple

from ..game import Game
from ..rules.games import GAMES
from ..words import session as say
from ..words.formats import MOVES, listed
from ..words.phrase import Words
from .record import AIDS, GameRecord
from .titles import duration


class Figures(NamedTuple):
    won: bool
    home: int  # cards on the foundations
    moves: int
    ms: int | None = None
    aids: tuple[str, ...] = ()

    @property
    def rank(self) -> tuple[int, int]:
        """More cards home is better, and of two wins the shorter."""
        return self.home, -self.moves if self.won else 0


def figures(record: GameRecord) -> Figures:
    """As the game ended, whatever has been undone since; or as it stands."""
    if win := record["result"]:
        return Figures(True, 52 * GAMES[record["game"]].decks, win["moves"], win["ms"], tuple(win["aids"]))
    aids = (record["loss"] or record)["aids"]
    return Figures(False, record["home"], record["played"], record["ms"], tuple(aids))


def figures_of_game(game: Game, ms: int | None = None) -> Figures:
    """For a game that has no record: a friend's, or that of the hints."""
    return Figures(game.won, game.table.cards_home(game.position), game.played, ms)


def aids_named(aids: Collection[str]) -> Words:
    return listed(say.AIDS[aid]() for aid in AIDS if aid in aids)


def help_used(aids: Collection[str]) -> Words:
    """A sentence, or nothing if there was no help."""
    return say.HELP_USED(help=aids_named(aids)) if aids else Words()


def in_words(game: Figures) -> Words:
    time, moves = duration(game.ms or 0), MOVES(n=game.moves)
    return (
        say.WON_IN(moves=moves, time=time) if game.won else say.GOT_HOME(n=game.home, moves=moves, time=time)
    )
