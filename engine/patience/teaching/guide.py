"""What a lesson says and points at, from the moves played so far."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Iterator
from typing import Literal, NamedTuple

from ..cards import EMPTY, suit
from ..game import Game
from ..rules.notation import parse_card, parse_move
from ..rules.table import DRAW, HOME, STOCK, Move, Position, Table
from ..words import teaching as say
from ..words.cards import card_name
from ..words.phrase import Phrase, Words, joined
from .lessons import Lesson, Problem, Walkthrough
from .spare import with_spare_cards

MOST_POSITIONS = 5_000  # searched for a way to a problem's goal


class Guidance(NamedTuple):
    state: Literal["playing", "wrong", "done"]
    text: Words
    move: Move | None = None  # the way on; it may be a run to carry through spaces
    pointed: bool = False  # whether to show the move without being asked
    step: int = 1
    steps: int = 1


def start(lesson: Lesson) -> Game:
    """The lesson's position, with the spare cards dealt, always alike, to where it has "??"."""
    outline = Game.from_layout(lesson.game, lesson.layout)
    return Game.from_position(outline.table, with_spare_cards(outline.table, outline.position))


def guide(lesson: Lesson, game: Game) -> Generator[int, None, Guidance]:
    """What to say in a game that `start` began."""
    if isinstance(lesson, Walkthrough):
        return _walk(lesson, game)
    return (yield from _problem(lesson, game))


def _walk(lesson: Walkthrough, game: Game) -> Guidance:
    table, steps = game.table, len(lesson.steps)
    scripted = game.positions[0]
    for played, (written, phrase) in enumerate(lesson.steps):
        scripted = table.after(scripted, parse_move(game.rules, written))
        wanted = same_for_equal_places(table, scripted)
        if played == game.played:
            moves = table.moves(game.position)
            move = next(
                move
                for move in moves
                if same_for_equal_places(table, table.after(game.position, move)) == wanted
            )
            return Guidance("playing", _instruction(phrase, game, move), move, True, played + 1, steps)
        if same_for_equal_places(table, game.positions[played + 1]) != wanted:
            return Guidance("wrong", say.ANOTHER_MOVE(), step=played + 1, steps=steps)
    return Guidance("done", say.RULES_DONE(), step=steps, steps=steps)


def _instruction(phrase: Phrase, game: Game, move: Move) -> Words:
    if move == DRAW:
        return phrase()
    source, target = (game.table.cards(game.position, pile) for pile in move[:2])
    return phrase(card=card_name(source[-1]), under=card_name(target[-1]) if target else "")


def _problem(lesson: Problem, game: Game) -> Generator[int, None, Guidance]:
    table, idea, card = game.table, lesson.idea, parse_card(lesson.goal)
    for played in range(game.played):
        if game.line[played] == DRAW:
            return Guidance("wrong", joined(say.DREW(), idea.clue()))
        if _is_home(table, game.positions[played + 1], card):
            return Guidance("done", idea.done())
    move = yield from _first_move_towards(table, game.position, card)
    if move is None:
        return Guidance("wrong", joined(say.ASTRAY(), idea.clue()))
    goal = say.GOAL_WITHOUT_DRAWING if game.position[STOCK] else say.GOAL
    return Guidance("playing", joined(idea.start(), goal(card=card_name(card))), move)


def _is_home(table: Table, position: Position, card: int) -> bool:
    tops = (top for top in position[HOME] if top != EMPTY and suit(top) == suit(card))
    return any(table.height[top] >= table.height[card] for top in tops)


def _first_move_towards(table: Table, start: Position, card: int) -> Generator[int, None, Move | None]:
    """How the shortest way begins that gets the card home without a draw. None if none is near."""
    queue: deque[tuple[Position, Move | None]] = deque([(start, None)])
    met = {same_for_equal_places(table, start)}
    while queue and len(met) < MOST_POSITIONS:
        position, first = queue.popleft()
        for move in gestures(table, position):
            after = table.after(position, move)
            if move != DRAW and (key := same_for_equal_places(table, after)) not in met:
                if _is_home(table, after, card):
                    return first or move
                met.add(key)
                queue.append((after, first or move))
                if not len(met) % 100:
                    yield len(met)
    return None


def gestures(table: Table, position: Position) -> Iterator[Move]:
    """The legal moves, and the runs that can be carried through spaces."""
    yield from table.moves(position)
    for source, pile in enumerate(position[: table.width]):
        for count in range(2, table.run_length(pile) + 1):
            moves = ((source, target, count) for target in range(table.width))
            yield from (move for move in moves if table.can_carry(position, move))


def same_for_equal_places(table: Table, position: Position) -> Position:
    """The same for positions that differ only in which space or foundation was used."""
    return (*sorted(position[: table.width]), *position[table.width : HOME], bytes(sorted(position[HOME])))
