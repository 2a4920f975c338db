"""A game in play: its history, undo and redo."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from math import inf
from time import perf_counter
from typing import TYPE_CHECKING

from .cards import UNSEEN, code
from .rules.house import house_rules, with_house_rules
from .rules.notation import parse_deal, parse_deck, parse_game, parse_move, piles_of, quoted, write_move
from .rules.refusals import IllegalMove, refusal
from .rules.table import STOCK, WASTE, Move, Position, Table, count_unseen, deal_out, deck_of
from .searching import Task, finish
from .words import calls as say
from .words.phrase import Refusal, joined

if TYPE_CHECKING:  # the browser fetches the search and the layouts only after start-up
    from random import Random

    from .layouts.unknown import NamedCard, Spot
    from .review.choices import Choice
    from .review.compare import Comparison
    from .review.hint import Hint
    from .review.review import Review
    from .solver.solver import Solution

MOST_MOVES = 20_000
MOST_SECONDS = 86_400


class UnknownCard(IllegalMove):
    """A legal move that would turn up a card which the layout gave as "??". It needs the card's name."""

    places: Sequence[Spot] = ()

    @property
    def count(self) -> int:
        """How many cards to name."""
        return len(self.places)


def written_piles(table: Table, position: Position) -> dict[str, list[str]]:
    return {
        name: ["??"] * len(position[STOCK]) if pile == STOCK else list(map(code, table.cards(position, pile)))
        for name, pile in piles_of(table.rules).items()
    }


def _shows_an_unknown_card(table: Table, position: Position) -> bool:
    return any(UNSEEN in pile for pile in (*table.tableau(position), position[WASTE]))


def search_limits(seconds: float | None, positions: int | None) -> tuple[float, float]:
    """The seconds and the positions that a caller allows the solver: one second, if they give neither."""
    if seconds is None:
        seconds = 1.0 if positions is None else inf
    elif (
        isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 <= seconds <= MOST_SECONDS
    ):
        raise Refusal(say.NOT_SECONDS(most=MOST_SECONDS, typed=quoted(seconds)))
    if positions is not None and (type(positions) is not int or positions < 0):
        raise Refusal(say.NOT_POSITIONS(typed=quoted(positions)))
    return seconds, inf if positions is None else positions


class Game:
    """One deal of one game. A gesture is one or more moves that are undone together."""

    def __init__(
        self, game: str, deal: int | str | None = None, *, deck: Iterable[str] | None = None, **house: object
    ):
        """A numbered deal, or a deck in dealing order. House rules are keywords, such as `passes=2`."""
        rules = with_house_rules(parse_game(game), **house)
        if (deal is None) == (deck is None):
            raise Refusal(say.DEAL_OR_DECK())
        if deck is None:
            number = parse_deal(deal)
            self._begin(*deal_out(rules, deck_of(rules, number)), number)
        else:
            self._begin(*deal_out(rules, parse_deck(rules, deck)))

    @classmethod
    def from_layout(cls, game: str, text: str, **house: object) -> Game:
        """Any position: as `layout` or `opening` writes it, or as Solvitaire, fc-solve or PySolFC does."""
        from .layouts.read import read_layout

        table, given, named = read_layout(with_house_rules(parse_game(game), **house), text)
        begun = cls.from_position(table, given)
        if named:
            begun._name(named)
        return begun

    @classmethod
    def from_position(cls, table: Table, position: Position) -> Game:
        """A game that begins at one of the engine's own positions, which is not checked."""
        game = object.__new__(cls)
        game._begin(table, position)
        return game

    def _begin(self, table: Table, opening: Position, deal: int | None = None) -> None:
        self.rules, self.table, self.deal = table.rules, table, deal
        self.unknown = count_unseen(opening)  # cards that a layout gave as "??", and that have no name yet
        self.named: tuple[NamedCard, ...] = ()  # those that have one, in the order in which they got it
        self._given = opening  # before any was named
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

    def __repr__(self) -> str:
        return f"<Game: {self._title()}>"

    def __str__(self) -> str:
        """The table as a player sees it."""
        from .layouts.write import write_table

        return f"{self._title()}\n{write_table(self.table, self.position)}"

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        from .layouts.picture import draw

        return draw(self.table, self.position, self._title())

    def _title(self) -> str:
        house = [f"{name}={value}" for name, value in house_rules(self.rules).items()]
        deal = [f"deal {self.deal}"] if self.deal else []
        return ", ".join([self.rules.name, *house, *deal, f"move {self.played}"]) + (
            ": won" if self.won else ""
        )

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

    def layout(self) -> str:
        """The position with every card, one pile to a line, as `from_layout` reads it."""
        from .layouts.write import write_layout

        return write_layout(self.table, self.position)

    def opening(self) -> str:
        """The position before the first move, on one line that is safe in a link. `from_layout` reads it."""
        from .layouts.one_line import write_one_line

        return write_one_line(self.table, self._given, self.named)

    def legal_moves(self) -> list[str]:
        return list(map(write_move, self.table.moves(self.position)))

    def play(self, *moves: str, turns_up: str = "") -> None:
        """Play the moves as one gesture. If any is illegal, raise IllegalMove and change nothing.

        Where they turn up cards that a layout gave as "??", `turns_up` names those, in order.
        """
        self.make(self._parsed(moves), turns_up)

    def make(self, gesture: Sequence[Move], turns_up: str = "") -> None:
        """As play, for moves that are already parsed."""
        played = self.played
        if played + len(gesture) > MOST_MOVES:
            raise IllegalMove(say.GAME_IS_FULL(n=MOST_MOVES))
        if self.unknown or turns_up:
            self._name_cards_turned_up(gesture, turns_up)
        if reached := self._reached_by(gesture):
            self.cursor += 1
            self.line[played:] = gesture
            self.positions[played + 1 :] = reached
            self.stops[self.cursor :] = [len(self.line)]

    def _parsed(self, moves: Iterable[str]) -> list[Move]:
        try:
            return [parse_move(self.rules, move) for move in moves]
        except Refusal as error:
            raise IllegalMove(error.words) from None

    def _reached_by(self, moves: Sequence[Move]) -> list[Position]:
        """The position after each of the moves, if all are legal. It stops at one that may depend on a "??"."""
        position, reached = self.position, []
        for move in moves:
            if not self.table.is_legal(position, move):
                if _shows_an_unknown_card(self.table, position):
                    break
                raise IllegalMove(refusal(self.table, position, move))
            position = self.table.after(position, move)
            reached.append(position)
        return reached

    def needs_names(self, gesture: Sequence[Move]) -> list[Spot]:
        """The places of the "??" cards that a legal gesture would turn up."""
        from .layouts.unknown import places_turned_up

        positions = [self.position, *self._reached_by(gesture)]
        return places_turned_up(self.table, self.positions[0], positions, gesture[: len(positions) - 1])

    def _name_cards_turned_up(self, gesture: Sequence[Move], turns_up: str) -> None:
        """A named card may complete a suit, which goes home and turns up another. So this asks until none is left."""
        from .layouts.unknown import names_for, split_cards
        from .words.layouts import NOTHING_TO_NAME, WHICH_CARD

        typed, trial = split_cards(turns_up), self
        asked: list[Spot] = []
        while places := trial.needs_names(gesture):
            asked += places
            if len(typed) < len(asked):
                break
            trial = self.copy()
            trial._name([*self.named, *names_for(asked, typed[: len(asked)])])
        if turns_up and not asked:
            raise Refusal(NOTHING_TO_NAME())
        if len(typed) != len(asked):
            question = UnknownCard(WHICH_CARD(n=len(asked)))
            question.places = asked
            raise question
        if asked:
            self._name(trial.named)

    def unnamed(self) -> list[str]:
        """The cards that a "??" can still be. With two decks, one may be listed twice."""
        from .layouts.unknown import left_out

        return list(map(code, left_out(self.table, self.positions[0])))

    def correct(self, index: int, card: str) -> None:
        """Change `named[index]` to another card. If that was named for another place, the two change places.

        It is refused if a move that has been played would no longer be legal. One that was undone is forgotten.
        """
        from .layouts.unknown import corrected

        self._name(corrected(self.named, index, card, self.unnamed()))

    def _name(self, named: Sequence[NamedCard]) -> None:
        """Write the named cards into the opening, and so into every position since; or change nothing."""
        from .layouts.unknown import with_names
        from .words.layouts import NO_LONGER_FITS

        table = self.table
        positions = [with_names(table, self._given, named)]
        for number, move in enumerate(self.line, 1):
            after = table.is_legal(positions[-1], move) and table.after(positions[-1], move)
            if after and not _shows_an_unknown_card(table, after):
                positions.append(after)
            elif number <= self.played:
                why = "" if after else refusal(table, positions[-1], move)
                raise Refusal(joined(NO_LONGER_FITS(number=number), why))
            else:
                break
        self.stops[:] = [stop for stop in self.stops if stop < len(positions)]
        del self.line[self.stops[-1] :]
        self.positions[:] = positions[: len(self.line) + 1]
        self.named, self.unknown = tuple(named), count_unseen(positions[0])

    def sample(self, rng: Random | None = None) -> Game:
        """The same game as the player has seen it so far, with the unseen cards shuffled."""
        from .layouts.sample import reshuffled

        opening = reshuffled(self.table, self.positions[: self.played + 1], rng)
        game = self.from_position(self.table, opening)
        game.line, game.stops = self.line[: self.played], self.stops[: self.cursor + 1]
        game.positions = list(accumulate(game.line, self.table.after, initial=opening))
        game.cursor = self.cursor
        return game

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

        return finish(hint(*self.so_far()))

    def chance(self) -> float:
        """How likely it is, from 0 to 1, that following the hints wins from here. It uses seen cards alone."""
        from .review.account import chance

        return finish(chance(*self.so_far()))

    def compare(self, *moves: str) -> Comparison:
        """What the moves would cost beside the hint, and why. It changes nothing."""
        from .review.compare import compare

        tried = self._parsed(moves)
        if not (reached := self._reached_by(tried)):
            raise Refusal(say.NOTHING_TO_COMPARE())
        return finish(compare(*self.so_far(), tried[: len(reached)]))

    def choices(self) -> list[Choice]:
        """The few different ways on from here, the best first. None is listed when nothing useful is left."""
        from .review.choices import choices

        return finish(choices(*self.so_far()))

    def review(self, progress: Callable[[float], None] | None = None) -> Review:
        """The luck, the mistakes and the habits of the moves played. `progress` hears the share done."""
        from .review.review import review

        return finish(review(*self.so_far(), progress))

    def so_far(self) -> tuple[Table, list[Position], list[Move]]:
        """The game up to its present move, as the searches take it."""
        return self.table, self.positions[: self.played + 1], self.line[: self.played]

    def solve(self, seconds: float | None = None, *, positions: int | None = None) -> Solution:
        """Whether the game can still be won, with every card known. "unknown" if either limit is passed.

        With `positions` alone the answer is the same on every machine, and with neither it has one second.
        What is left over goes to shortening a win.
        """
        from .solver.shorter import Shortener
        from .solver.solver import Solution, solve
        from .words.layouts import NEEDS_EVERY_CARD

        time_allowed, most = search_limits(seconds, positions)
        if self.unknown:
            raise Refusal(NEEDS_EVERY_CARD())
        deadline, task = perf_counter() + time_allowed, Task(solve(self.table, self.position))
        found = task.run(most + 1, time_allowed) or Solution("unknown", [], [])
        if found.moves:
            shortener = Shortener(self.table, self.position, found.gestures)
            Task(shortener.run()).run(most - task.searched, deadline - perf_counter())
            found = shortener.solution
        return found._replace(searched=task.searched)
