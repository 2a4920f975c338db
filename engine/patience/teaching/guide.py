"""What a lesson says and points at, from the moves played so far."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..game import Game
from ..habits.gestures import same_for_equal_places
from ..rules.notation import parse_move
from ..rules.shift import carry
from ..rules.table import DRAW, Move, Position, Table
from ..searching import Search
from ..words import teaching as say
from ..words.cards import card_name
from ..words.phrase import Phrase, Words
from .lessons import Lesson
from .spare import with_spare_cards


class Guidance(NamedTuple):
    state: Literal["playing", "wrong", "done"]
    text: Words
    step: int
    steps: int
    move: Move | None = None  # the way on; it may be a run to carry through spaces
    pointed: bool = False  # whether to show the move without being asked


class _Stop(NamedTuple):
    """A position on a lesson's way, whichever spaces and foundations were used."""

    position: Position
    step: int
    cards: int  # moved by the gesture that starts here, or 1 in the middle of a carried run
    then: Position  # where that gesture leads


def start(lesson: Lesson) -> Game:
    """The lesson's position, with the spare cards dealt, always alike, to where it has "??"."""
    outline = Game.from_layout(lesson.game, lesson.layout)
    return Game.from_position(outline.table, with_spare_cards(outline.table, outline.position))


def guide(lesson: Lesson, game: Game) -> Search[Guidance]:
    """What to say in a game that `start` began."""
    yield 0
    table, steps = game.table, len(lesson.steps)
    stops = list(_stops(lesson, table, game.positions[0]))
    passed = [same_for_equal_places(table, position) for position in game.positions[: game.played + 1]]
    if stops[-1].then in passed:
        return Guidance("done", lesson.ending(), steps, steps)
    last = next(stop for position in reversed(passed) for stop in stops if stop.position == position)
    if last.position != passed[-1]:
        return Guidance(
            "wrong", say.ANOTHER_MOVE() if lesson.pointed else say.NOT_THE_RULE(), last.step, steps
        )
    move, phrase = _move_from(last, game), lesson.steps[last.step - 1][1]
    text = _instruction(phrase, game, move) if lesson.pointed else phrase()
    return Guidance("playing", text, last.step, steps, move, lesson.pointed)


def _stops(lesson: Lesson, table: Table, position: Position) -> Iterator[_Stop]:
    for step, (written, _) in enumerate(lesson.steps, 1):
        for gesture in (parse_move(table.rules, text) for text in written.split()):
            for i, move in enumerate(carry(table, position, gesture)):
                ahead = move if i else gesture
                here, then = (
                    same_for_equal_places(table, each) for each in (position, table.after(position, ahead))
                )
                yield _Stop(here, step, ahead[2], then)
                position = table.after(position, move)


def _move_from(stop: _Stop, game: Game) -> Move:
    """The stop's gesture, on the player's own table."""
    table, position = game.table, game.position
    piles = range(table.width)
    runs = [(source, target, stop.cards) for source in piles for target in piles if stop.cards > 1]
    return next(
        move
        for move in (*table.moves(position), *runs)
        if table.can_carry(position, move)
        and same_for_equal_places(table, table.after(position, move)) == stop.then
    )


def _instruction(phrase: Phrase, game: Game, move: Move) -> Words:
    if move == DRAW:
        return phrase()
    source, target = (game.table.cards(game.position, pile) for pile in move[:2])
    return phrase(card=card_name(source[-1]), under=card_name(target[-1]) if target else "")
