"""Lines of play as gestures, and in words."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, groupby

from ..player.plan import Plan
from ..player.seen import Seen, seen_after
from ..rules.notation import write_move
from ..rules.shift import carry
from ..rules.table import STOCK, Move, Position, Table, kind_of
from ..words import review as say
from ..words import table as moves
from ..words.cards import card_name
from ..words.phrase import Words
from .chance import reversible
from .reasons import Step, steps_along

MOST_NAMED = 3


def written(gestures: Plan) -> list[str]:
    return [write_move(move) for move in chain(*gestures)]


def as_gestures(table: Table, view: Seen, line: Sequence[Move]) -> Plan:
    """Single moves, with those that shift a run as the page does put together again."""
    gestures: Plan = []
    done = 0
    while done < len(line):
        source, gesture = line[done][0], [line[done]]
        if kind_of(source) == "tableau" and not table.runs:
            for count in range(2, table.run_length(view[source]) + 1):
                for move in [(source, target, count) for target in range(table.width)]:
                    singles = carry(table, view, move) if table.can_carry(view, move) else []
                    if singles and singles == list(line[done : done + len(singles)]):
                        gesture = singles
        gestures.append(gesture)
        view, done = seen_after(table, view, *gesture), done + len(gesture)
    return gestures


def commits(table: Table, view: Seen, line: Sequence[Move]) -> bool:
    """Whether any of the moves cannot be taken back by another."""
    for move in line:
        before, view = view, seen_after(table, view, move)
        if not reversible(table, before, move, view):
            return True
    return False


def up_to_a_commitment(table: Table, view: Seen, line: Plan) -> Plan:
    """The gestures as far as the first that cannot be taken back."""
    for count, gesture in enumerate(line, 1):
        if commits(table, view, gesture):
            return line[:count]
        view = seen_after(table, view, *gesture)
    return line


def named(table: Table, position: Position, line: Plan) -> Words:
    """A line as a noun: its gestures or, if they are many, the first few and how many moves follow."""
    parts: list[tuple[Words, int]] = []
    for draws, group in groupby(steps_along(table, position, line), key=lambda step: step.source == STOCK):
        steps = list(group)
        if draws and len(steps) > 1:
            parts.append((say.DRAWS(n=len(steps)), len(steps)))
        else:
            parts += [(_noun(step), step.moves) for step in steps]
    most = MOST_NAMED if len(parts) <= MOST_NAMED else MOST_NAMED - 1
    words = parts[0][0]
    for other, _ in parts[1:most]:
        words = say.THEN(first=words, second=other)
    return say.AND_MORE(moves=words, n=sum(count for _, count in parts[most:])) if parts[most:] else words


def _noun(step: Step) -> Words:
    if step.source == STOCK:
        return moves.A_DRAW() if step.before[STOCK] else moves.A_REDEAL()
    card, kind = card_name(step.card), kind_of(step.target)
    if kind != "tableau":
        return (moves.TO_CELL if kind == "cell" else moves.TO_FOUNDATION)(card=card)
    if pile := step.before[step.target]:
        return moves.TO_CARD(card=card, host=card_name(pile[-1]), n=len(step.cards))
    return moves.TO_SPACE(card=card, n=len(step.cards))
