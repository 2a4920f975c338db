"""Lines of play, taken a gesture at a time."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import chain
from typing import NamedTuple

from ..cards import DOWN, EMPTY
from ..player.plan import Plan
from ..player.seen import Seen, seen_after
from ..rules.notation import write_move
from ..rules.shift import carried, carry
from ..rules.table import FOUNDATIONS, HOME, TABLEAU, Move, Position, Table
from .course import reversible


class Step(NamedTuple):
    """A gesture as the one move that it amounts to."""

    before: Position
    after: Position
    source: int
    target: int
    cards: bytes  # those carried; none for a draw
    moves: int

    @property
    def move(self) -> Move:
        return self.source, self.target, len(self.cards)

    @property
    def card(self) -> int:
        return self.cards[0] if self.cards else EMPTY

    @property
    def host(self) -> int:
        """The card that it builds on, or EMPTY."""
        return self.before[self.target][-1] if self.target in TABLEAU and self.before[self.target] else EMPTY

    @property
    def beneath(self) -> int:
        """The card that it uncovers, or EMPTY."""
        left = self.before[self.source][: -len(self.cards)] if self.source not in FOUNDATIONS else b""
        return left[-1] if left else EMPTY

    @property
    def turns_over(self) -> bool:
        return self.beneath >= DOWN

    @property
    def completes(self) -> bool:
        """Whether it completes a suit, which goes home by itself."""
        return self.source in TABLEAU and self.target in TABLEAU and self.before[HOME] != self.after[HOME]

    @property
    def fills(self) -> bool:
        """Whether it fills a space."""
        return self.target in TABLEAU and not self.before[self.target]

    @property
    def empties(self) -> bool:
        """Whether it empties a pile without filling a space."""
        return self.source in TABLEAU and self.beneath == EMPTY and not self.fills


def step_of(table: Table, position: Position, *gesture: Move) -> Step:
    source, target, count = carried(table, position, list(gesture))
    cards = table.cards(position, source)[-count:] if count else b""
    return Step(position, reduce(table.after, gesture, position), source, target, cards, len(gesture))


def steps_along(table: Table, position: Position, plan: Plan) -> list[Step]:
    steps = []
    for gesture in plan:
        steps.append(step_of(table, position, *gesture))
        position = steps[-1].after
    return steps


def written(gestures: Plan) -> list[str]:
    return [write_move(move) for move in chain(*gestures)]


def as_gestures(table: Table, view: Seen, line: Sequence[Move]) -> Plan:
    """Single moves, with those that shift a run as the page does put together again."""
    gestures: Plan = []
    done = 0
    while done < len(line):
        source, gesture = line[done][0], [line[done]]
        if source in TABLEAU and not table.runs:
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
