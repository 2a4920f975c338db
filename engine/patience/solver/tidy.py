"""Turning the positions that a search went through into moves that are worth watching."""

from __future__ import annotations

from collections.abc import Iterator

from ..cards import EMPTY
from ..rules.shift import carry
from ..rules.table import (
    BYTE,
    FOUNDATION,
    FOUNDATIONS,
    HOME,
    STOCK,
    TABLEAU,
    WASTE,
    Move,
    Position,
    groups_of,
    kind_of,
)
from ..searching import SLICE, Search
from .steps import Steps

MOST_SKIPPED = 3  # later moves that an edit may make impossible
TAKEN_BACK = 8  # a move home may be left out if a card leaves that foundation within this many moves
EARLIER = (1, 2, 4, 7)  # how many places a move is tried sooner

# An edit: where it starts, the moves to make from there, and where the line then goes on. Each move comes with
# the number of the position that it was meant for.
Edit = tuple[int, list[tuple[int, Move]], int]


class TidyLine:
    """Moves from a position, with a carry as one."""

    def __init__(self, steps: Steps, start: Position, moves: list[Move]) -> None:
        self.steps, self.table = steps, steps.table
        self.moves: list[Move] = []
        self.positions = [start]  # [n] is the position after n of them
        self.lengths = [0]  # and the single moves that they take
        self._effort = 0
        self._replace_from(0, moves)

    @property
    def length(self) -> int:
        return self.lengths[-1]

    def gestures(self) -> list[list[Move]]:
        return [carry(self.table, self.positions[i], move) for i, move in enumerate(self.moves)]

    def follow(self, keys: list[bytes]) -> Search[None]:
        """Go on to the last of the keys, each a step from the one before, without detours."""
        place = {key: i for i, key in enumerate(keys)}
        reached = -1
        while reached < len(keys) - 1:
            routes = self.steps.routes(self.positions[-1])
            reached = max([place.get(key, -1) for key in routes])
            self._replace_from(len(self.moves), routes[keys[reached]])
            yield 0

    def tidy(self) -> Search[None]:
        """Make every small edit that reaches the same end in fewer moves."""
        i = len(self.moves) - 1
        while i >= 0:
            for edit in self._edits(i):
                if (moves := self._shorter_with(edit)) is not None:
                    self._replace_from(edit[0], moves)
                    i = min(i + 1, len(self.moves))
                    break
            i -= 1
            if self._effort >= SLICE:
                self._effort = 0
                yield 0

    def _replace_from(self, start: int, moves: list[Move]) -> None:
        del self.moves[start:], self.positions[start + 1 :], self.lengths[start + 1 :]
        for move in moves:
            self.moves.append(move)
            self.lengths.append(self.lengths[-1] + self.steps.length(self.positions[-1], move))
            self.positions.append(self.table.after(self.positions[-1], move))

    def _edits(self, i: int) -> Iterator[Edit]:
        """Leave a move out, send its cards elsewhere, or make it sooner."""
        source, target, count = move = self.moves[i]
        if source == STOCK:
            return
        goes_home = target in FOUNDATIONS
        if not goes_home or any(later[0] == target for later in self.moves[i + 1 : i + TAKEN_BACK]):
            if goes_home or source != WASTE:
                yield i, [], i + 1
            yield from [(i, [(i, (source, other, count))], i + 1) for other in self._other_targets(i)]
        # A line that stops short of a win must still turn its card up last.
        if (goes_home or count > 1) and self.table.won(self.positions[-1]):
            for start in [i - places for places in EARLIER if places <= i]:
                if self._like(move, self.positions[i], self.positions[start]):
                    yield start, [(i, move), *[(j, self.moves[j]) for j in range(start, i)]], i + 1

    def _other_targets(self, i: int) -> list[int]:
        """Where else the cards of a move could go. Any space is as good as another."""
        table, position, (source, target, count) = self.table, self.positions[i], self.moves[i]
        card, landings = table.card(position, source, count), table.landings(position)
        others = (
            [home] if (home := table.foundation_for(position, card)) and target not in FOUNDATIONS else []
        )
        others += sorted(landings.get(table.needs[card], []) + landings.get(EMPTY, [])[:1])
        return [
            other
            for other in others
            if (other not in TABLEAU or target not in TABLEAU or position[other] != position[target])
            and table.can_carry(position, (source, other, count))
        ]

    def _shorter_with(self, edit: Edit) -> list[Move] | None:
        """The moves from the start of an edit, with the later ones mended, if they make the line shorter."""
        start, edited, rest = edit
        steps, position, length = self.steps, self.positions[start], self.lengths[start]
        moves: list[Move] = []
        skipped, gained = 0, False
        for done in range(len(edited) + len(self.moves) - rest):
            j = rest + done - len(edited)
            meant_for, meant = edited[done] if j < rest else (j, self.moves[j])
            self._effort += 1
            if move := self._like(meant, self.positions[meant_for], position):
                moves.append(move)
                length += steps.length(position, move)
                position = self.table.after(position, move)
            else:
                skipped += 1
                if skipped > MOST_SKIPPED or meant[0] in (STOCK, WASTE):
                    return None
            if j + 1 >= rest and not gained and steps.key(position) == steps.key(self.positions[j + 1]):
                if length >= self.lengths[j + 1]:
                    return None
                gained = True
        same_end = steps.key(position) == steps.key(self.positions[-1])
        return moves if same_end and length < self.length else None

    def _like(self, move: Move, meant_for: Position, position: Position) -> Move | None:
        """The move that takes the same card to the same sort of place, if it is not there yet and can go."""
        table, (source, target, count) = self.table, move
        if source == STOCK:
            return move if table.is_legal(position, move) else None
        same = self._same_pile(source, meant_for, position), self._same_pile(target, meant_for, position)
        if (
            same[0] is not None
            and same[1] is not None
            and table.can_carry(position, (same[0], same[1], count))
        ):
            return same[0], same[1], count
        card = table.card(meant_for, source, count)
        for pile, cards in self._lifts(card, source, position):
            if kind_of(target) == "tableau":
                host = meant_for[target][-1:]
                if kind_of(pile) == "tableau" and position[pile][-cards - 1 : -cards] == host:
                    return None
                tops = [(i, position[i][-1:]) for i in (target, *range(table.width))]
                targets = [i for i, top in tops if top == host]
                targets += [i for i, top in tops if top and top in table.hosts[card]]
            else:
                targets = [target, *groups_of(table.rules)[kind_of(target)]]
            for other in targets:
                if table.can_carry(position, (pile, other, cards)):
                    return pile, other, cards
        return None

    def _same_pile(self, pile: int, meant_for: Position, position: Position) -> int | None:
        """A pile that holds just what this one did, if there is one."""
        if pile in FOUNDATIONS:
            return pile if self.table.card(position, pile) == self.table.card(meant_for, pile) else None
        if position[pile] == meant_for[pile]:
            return pile
        tableau = self.table.tableau(position)
        return tableau.index(meant_for[pile]) if pile in TABLEAU and meant_for[pile] in tableau else None

    def _lifts(self, card: int, source: int, position: Position) -> list[tuple[int, int]]:
        """The piles that hold a card which was on this one, likeliest first, and how many cards go with it."""
        if source in FOUNDATIONS:
            return [(FOUNDATION + i, 1) for i, top in enumerate(position[HOME]) if top == card]
        if source == WASTE:
            return [(WASTE, 1)] if position[WASTE][-1:] == BYTE[card] else []
        piles = (source, *range(self.table.width), *self.table.cells)
        return [(i, len(position[i]) - position[i].rfind(card)) for i in piles if card in position[i]]


def gestures_along(steps: Steps, start: Position, keys: list[bytes]) -> Search[list[list[Move]]]:
    """The gestures that lead to the last of the keys, tidied."""
    line = TidyLine(steps, start, [])
    yield from line.follow(keys)
    yield from line.tidy()
    return line.gestures()
