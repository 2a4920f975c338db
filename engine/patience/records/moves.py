"""A game's moves as links and records write them: "." between gestures, "_" between the moves of one."""

from ..game import MOST_MOVES, Game
from ..rules.notation import parse_move, write_move
from ..words import session as say
from ..words.phrase import Refusal, joined


def write_line(game: Game, gestures: int) -> str:
    """The first gestures of a game."""
    parts = ["_"] * (2 * game.stops[gestures])
    parts[::2] = map(write_move, game.line[: game.stops[gestures]])
    for stop in game.stops[1 : gestures + 1]:
        parts[2 * stop - 1] = "."
    return "".join(parts[:-1])


def replay(game: Game, line: str) -> Game:
    if line.count(".") + line.count("_") >= MOST_MOVES:
        raise Refusal(say.TOO_MANY_MOVES(n=MOST_MOVES))
    for gesture in line.split(".") if line else ():
        try:
            game.make([parse_move(game.rules, move) for move in gesture.split("_")])
        except Refusal as refusal:
            raise Refusal(joined(say.MOVE_REFUSED(number=game.played + 1), refusal.words)) from None
    return game


def count_gestures(line: str) -> int:
    return line.count(".") + 1 if line else 0
