"""Playing someone's function, which is shown only what a player could see."""

from __future__ import annotations

import random
import runpy
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path

from ..cards import DOWN, code
from ..game import Game, UnknownCard
from ..player.seen import as_seen
from ..rules.notation import quoted, split_moves
from ..rules.refusals import IllegalMove
from ..words.phrase import Refusal

Bot = Callable[[Game], object]

MOST_IDLE_MOVES = 500  # with no card turned up and no more cards home than before; then the game is lost


@cache
def load_bot(spec: str) -> Bot:
    """The function that "bot.py:choose" names."""
    file, _, name = spec.rpartition(":")
    if not file or not name.isidentifier():
        raise Refusal(f"A player is a file and a function, such as bot.py:choose, not {quoted(spec)}.")
    if not Path(file).is_file():
        raise Refusal(f"There is no file called {quoted(file)}.")
    sys.path.append(str(Path(file).resolve().parent))  # as for a script, so that it can import its neighbours
    with _their_code(file, "loading"):
        bot: Bot | None = runpy.run_path(file).get(name)
    if not callable(bot):
        raise Refusal(f"{file} has no function called {name}.")
    return bot


@contextmanager
def _their_code(file: str, when: str) -> Iterator[None]:
    """Keep the player's printing out of the results, and report its failure with its own line."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file
        ]
        where = f"{file}, line {lines[-1]}" if lines else file
        raise Refusal(f"{where}, {when}: {type(error).__name__}: {error}") from error


def bot_wins(player: Bot | str, game: Game) -> bool:
    """Whether the player wins a game from its opening. It is given a game in which every unseen card is "??"."""
    bot = load_bot(player) if isinstance(player, str) else player
    name = player if isinstance(player, str) else getattr(bot, "__name__", "player")
    file = bot.__code__.co_filename if hasattr(bot, "__code__") else name
    shown = Game.from_position(game.table, as_seen(game.position, stock_seen=False))
    random.seed(0)  # so that a player which uses `random` gives the same result on every run
    unknown, most_home, progress_at = shown.unknown, 0, 0
    while not game.won and game.played - progress_at < MOST_IDLE_MOVES:
        when = f"deal {game.deal}, move {game.played + 1}"
        with _their_code(file, when):
            choice = bot(shown.copy())
        moves = split_moves(choice) if isinstance(choice, str) else choice
        if not isinstance(moves, list | tuple | None):
            raise Refusal(f"{name}, {when}: return a move, a list of moves or None, not {quoted(choice)}.")
        if not moves:
            break
        try:
            for move in moves:
                game.play(move)
                _show_last_move(game, shown)
        except IllegalMove as error:
            raise Refusal(f"{name}, {when}, {quoted(choice)}: {error}") from None
        home = game.table.cards_home(game.position)
        if shown.unknown < unknown or home > most_home:
            unknown, most_home, progress_at = shown.unknown, max(home, most_home), game.played
    return game.won


def _show_last_move(game: Game, shown: Game, turns_up: str = "") -> None:
    try:
        shown.make(game.line[-1:], turns_up)
    except UnknownCard as question:
        cards = [game.positions[0][pile][index] % DOWN for pile, index in question.places]
        _show_last_move(game, shown, " ".join(map(code, cards)))
