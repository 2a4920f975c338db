"""A game in play: its history, undo and redo."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from .cards import code, shuffled
from .rules.notation import parse_deal, parse_deck, parse_game, parse_move, piles_of, quoted, write_move
from .rules.refusals import IllegalMove, refusal
from .rules.table import STOCK, Move, Position, Table, deal_out

if TYPE_CHECKING:  # the browser fetches the search only after start-up
    from .review.hint import Hint
    from .solver.solver import Solution

MOST_MOVES = 20_000
MOST_SECONDS = 86_400


def written_piles(table: Table, position: Position) -> dict[str, list[str]]:
    return {
        name: ["??"] * len(position[STOCK]) if pile == STOCK else list(map(code, table.cards(position, pile)))
        for name, pile in piles_of(table.rules).items()
    }


def check_seconds(seconds: object) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 <= seconds <= MOST_SECONDS:
        what = "that" if isinstance(seconds, int) and abs(seconds) > 10**30 else quoted(seconds)
        raise ValueError(f"The time allowed is a number of seconds from 0 to {MOST_SECONDS:,}, not {what}.")
    return seconds


class Game:
    """One deal of one game. A gesture is one or more moves that are undone together."""

    def __init__(self, game: str, deal: int | str | None = None, *, deck: Iterable[str] | None = None):
        self.rules = parse_game(game)
        if (deal is None) == (deck is None):
            raise ValueError("A game needs either a deal number or a deck.")
        if deck is None:
            number = parse_deal(deal)
            self.deal: int | None = number
            cards = shuffled(self.rules.decks, number)
        else:
            self.deal = None
            cards = parse_deck(self.rules, deck)
        self.table, opening = deal_out(self.rules, cards)
        # These three include whatever can be redone.
        self.line: list[Move] = []
        self.positions = [opening]  # [n] is the position after n moves
        self.stops = [0]  # [n] is the count of moves after n gestures
        self.cursor = 0  # gestures played and not undone

    def copy(self) -> Game:
        """The same game with a history of its own."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), line=self.line[:], positions=self.positions[:], stops=self.stops[:])
        return twin

    __copy__ = copy

    @property
    def played(self) -> int:
        """How many moves have been played."""
        return self.stops[self.cursor]

    @property
    def position(self) -> Position:
        return self.positions[self.played]

    @property
    def moves(self) -> list[str]:
        """The moves played so far."""
        return list(map(write_move, self.line[: self.played]))

    @property
    def won(self) -> bool:
        return self.table.won(self.position)

    def piles(self) -> dict[str, list[str]]:
        """Each pile's cards, bottom first, with "??" for a face-down card."""
        return written_piles(self.table, self.position)

    def legal_moves(self) -> list[str]:
        return list(map(write_move, self.table.moves(self.position)))

    def play(self, *moves: str) -> None:
        """Play the moves as one gesture. If any is illegal, raise IllegalMove and change nothing."""
        try:
            gesture = [parse_move(self.rules, move) for move in moves]
        except ValueError as error:
            raise IllegalMove(str(error)) from None
        self.make(gesture)

    def make(self, gesture: Sequence[Move]) -> None:
        """As play, for moves that are already parsed."""
        played = self.played
        if played + len(gesture) > MOST_MOVES:
            raise IllegalMove(f"A game holds at most {MOST_MOVES:,} moves.")
        position, reached = self.position, []
        for move in gesture:
            if move not in self.table.moves(position):
                raise IllegalMove(refusal(self.table, position, move))
            position = self.table.after(position, move)
            reached.append(position)
        if reached:
            self.cursor += 1
            self.line[played:] = gesture
            self.positions[played + 1 :] = reached
            self.stops[self.cursor :] = [len(self.line)]

    def undo(self) -> bool:
        """Take back one gesture. False if there is none."""
        return self.go_to(self.cursor - 1)

    def redo(self) -> bool:
        """Play again the gesture last undone. False if there is none."""
        return self.go_to(self.cursor + 1)

    def go_to(self, cursor: int) -> bool:
        """Undo or redo until this many gestures are played. False if the history has no such point."""
        if not 0 <= cursor < len(self.stops):
            return False
        self.cursor = cursor
        return True

    def gesture(self, index: int) -> list[Move]:
        """The moves of one gesture, counted from 0."""
        return self.line[self.stops[index] : self.stops[index + 1]]

    def hint(self) -> Hint | None:
        """The advice of a player who knows only the cards seen so far. None when nothing useful is found."""
        from .review.hint import hint
        from .searching import finish

        return finish(hint(self.table, self.positions, self.line[: self.played]))

    def solve(self, seconds: float = 1.0) -> Solution:
        """Whether the game can still be won, with every card known. "unknown" if the time runs out."""
        from time import perf_counter

        deadline = perf_counter() + check_seconds(seconds)
        from .solver.solver import Solution, solve

        search = solve(self.table, self.position)
        try:
            while True:
                next(search)
                if perf_counter() >= deadline:
                    return Solution("unknown", [], [])
        except StopIteration as end:
            solution: Solution = end.value
            return solution
