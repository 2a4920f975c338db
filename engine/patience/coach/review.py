"""Finding the move that lost a game."""

from collections.abc import Generator
from functools import reduce

from ..game import Game
from ..play.speech import gesture_phrase
from ..review.hint import Hint, hint
from ..rules.table import HOME, WASTE, Move, Position
from .knowledge import Knowledge


def hint_at(game: Game, stop: int) -> Generator[int, None, Hint | None]:
    played = game.stops[stop]
    return hint(game.table, game.positions[: played + 1], game.line[:played])


def last_winnable(knowledge: Knowledge, end: int, budget: int) -> Generator[int, None, int]:
    """The latest stop up to `end` that can be proved winnable, or -1."""
    low, lost = knowledge.bounds()
    high = min(end + 1, lost)
    stride = 1  # late positions are the quickest to decide, so work back from the end in growing strides
    while low + 1 < high:
        probe = max(high - stride, (low + high) // 2)
        if (yield from knowledge.decide(probe, budget)) == "won":
            low = probe
        else:
            high = probe
        stride *= 2
    return min(low, end)


def review(knowledge: Knowledge, budget: int) -> Generator[int, None, str]:
    """Narrow down where the game was lost, and say only what is proved."""
    game = knowledge.game
    end = len(game.stops) - 1
    low = yield from last_winnable(knowledge, end, budget)
    high = knowledge.bounds()[1]
    while low + 1 < high:
        probe = (low + high) // 2
        if (yield from knowledge.decide(probe, budget)) == "lost":
            high = probe
        else:
            low = probe
    won, lost = knowledge.bounds()
    if won == end:
        over = game.table.won(game.positions[-1])
        return (
            "No move lost this game: it was won."
            if over
            else "No move has lost this game: it can still be won."
        )
    if lost == 0:
        return "This deal could not be won, whatever you played."
    if won + 1 == lost:
        return (yield from _losing_move(knowledge, won))
    until = (
        f"The game could be won {_after(game, won)}"
        if won >= 0
        else "It is not known whether this deal could be won"
    )
    if lost > end:
        return f"{until}. The solver is not sure about {'the rest' if won >= 0 else 'any position'}."
    return f"{until}, and it had been lost by move {game.stops[lost]}. The solver is not sure in between."


def _after(game: Game, stop: int) -> str:
    return f"after move {game.stops[stop]}" if stop else "at the start"


def _losing_move(knowledge: Knowledge, stop: int) -> Generator[int, None, str]:
    game, position = knowledge.game, knowledge.position(stop)
    played = game.gesture(stop)
    fair = yield from hint_at(game, stop)

    def result(gesture: list[Move]) -> tuple[object, ...]:
        after: Position = reduce(game.table.after, gesture, position)
        return sorted(after[:WASTE]), after[WASTE:HOME], sorted(after[HOME])

    same = fair and result(fair.gesture) == result(played[: len(fair.gesture)])
    better = gesture_phrase(game.table, position, knowledge.line(stop)[0])
    return (
        f"Move {game.stops[stop] + 1}, {gesture_phrase(game.table, position, played)}, lost the game. "
        f"Playing {better} would have kept it alive."
        + (" That was bad luck: the fair hint would have made the same move." if same else "")
    )
