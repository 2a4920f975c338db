"""The game as a search sees it: fewer and longer steps. `rules/shortcuts.py` says which moves are left out, and why.

Carrying a run through cells and spaces is one step. So is taking cards back until another can be built on
them, and, where draws are free, drawing up to a card and playing it. Steps are looked up in the table's own
indexes, and made by the table.
"""

from __future__ import annotations

from functools import cache

from ..caching import Memo
from ..cards import EMPTY
from ..rules.draws import within_reach
from ..rules.safe import move_home, safety_of
from ..rules.shift import moves_to_shift
from ..rules.shortcuts import shortcuts_for
from ..rules.table import (
    DRAW,
    FOUNDATION,
    FOUNDATIONS,
    HOME,
    REDEALS,
    STOCK,
    TABLEAU,
    WASTE,
    Move,
    Position,
    Table,
)
from .layers import GAP, layers_of
from .suit_steps import Play, SuitSteps

Landings = dict[int, list[int]]  # see Table.landings
# Cards that lift together: how many, the one that leads them, and the card beneath if it is built on that.
Part = tuple[int, int, int | None]
Lift = tuple[int, int, int]  # cards that are free to move: their pile, how many, and the one that leads them


class Steps:
    """With `counts_draws`, for short lines, it matters how far a stock with free draws has been drawn."""

    def __init__(self, table: Table, counts_draws: bool = False) -> None:
        self.table = table
        self.proved = shortcuts_for(table.rules)
        if counts_draws:
            self.proved = self.proved._replace(stock_waits=False)
        self._ignores_draws = self.proved.free_draws and not counts_draws
        self.layers = layers_of(table)
        self.layer, self.phase, self.backlog = self.layers.of, self.layers.phase, self.layers.backlog
        # The piles, other than the tableau's and the foundations, whose top card is played where it lies.
        self._single_cards = table.cells if self.proved.free_draws else (WASTE, *table.cells)
        self._safety = safety_of(table)
        self._suits = SuitSteps(table) if table.rules.goes_home == "suits" else None
        self._in_order = Memo[bytes, bytes](lambda home: bytes(sorted(home)))
        self._unsettled = Memo(self._unsettled_tops)
        self._parts = Memo(self._parts_of)

    def key(self, position: Position) -> bytes:
        """The same for positions that differ only in the order of like piles, or by draws that are free."""
        if not (self.proved.like_piles or (self.proved.like_piles_at_last and not position[STOCK])):
            return GAP.join(position)
        *piles, waste, stock, home, redeals = position
        if self.table.cells:
            piles = sorted(piles[: self.table.width]) + sorted(piles[self.table.width :])
        else:
            piles.sort()
        if self._ignores_draws and not (stock and len(waste) % self.table.rules.draw):
            waste, stock = b"", waste + stock
        piles += (waste, stock, self._in_order[home], redeals)
        return GAP.join(piles)

    def children(self, position: Position, hopeful: bool = False) -> list[Position]:
        """The position after each step.

        To be `hopeful` is to split no run, and take no card back, without a use for it at once. That seldom
        gives up a win, but a search that does so can prove no loss.
        """
        return [child for child, _ in self.priced_children(position, hopeful)]

    def priced_children(self, position: Position, hopeful: bool = False) -> list[tuple[Position, int]]:
        """The same, each with the number of single moves in its step."""
        after, length = self.table.after, self.length
        moves, plays = self._steps(position, hopeful)
        children = [(after(position, move), 1 if move[2] < 2 else length(position, move)) for move in moves]
        for before, ready, move in plays:
            children.append((after(ready, move), len(before) + length(ready, move)))
        return children

    def routes(self, position: Position) -> dict[bytes, list[Move]]:
        """For the key of each child, the moves of the shortest step that leads there, with a carry as one."""
        moves, plays = self._steps(position, False)
        single: list[Play] = [([], position, move) for move in moves]
        plays = sorted(single + plays, key=lambda play: len(play[0]) + self.length(play[1], play[2]))
        return {
            self.key(self.table.after(ready, move)): [*before, move] for before, ready, move in plays[::-1]
        }

    def length(self, position: Position, move: Move) -> int:
        """How many single moves make up a move or a carry."""
        if move[2] < 2 or self.table.runs:
            return 1
        return moves_to_shift(move[2], *self.table.room(position, move[1]))

    def safe_move(self, position: Position) -> Move | None:
        """A move home that cannot cost the game: the same one, for every position with the same key."""
        sources = self._safety.sources(position)
        if WASTE in sources and self.proved.free_draws:
            sources.remove(WASTE)
        if not sources:
            return None
        source = sources[0]
        if len(sources) > 1:
            source = min(
                sources, key=lambda source: (position[source], source not in TABLEAU, source == WASTE)
            )
        return move_home(self.table, position, source)

    def _steps(self, position: Position, hopeful: bool) -> tuple[list[Move], list[Play]]:
        """The steps that are one move or carry, and those that begin with draws or with cards taken back."""
        if safe := self.safe_move(position):
            return [safe], []
        if self._suits:
            return (self._suits if hopeful else self.table).moves(position), self._suits.deal(position)
        if not self.proved.long_steps:
            return self.table.moves(position), []
        if self.proved.stock_waits and (play := self._safe_from_stock(position)):
            return [], [play]
        table, home = self.table, position[HOME]
        landings = table.landings(position)
        moves: list[Move] = []
        lifts: list[Lift] = []
        if not self.proved.free_draws and table.can_draw(position):
            moves.append(DRAW)
        for source in self._single_cards:
            if position[source]:
                moves += self._moves_of(source, position[source][-1], position, landings)
                lifts.append((source, 1, position[source][-1]))
        self._add_tableau_moves(position, landings, hopeful or self.proved.whole_runs, moves, lifts)
        plays = self._splits(position, moves) if self.proved.whole_runs else []
        loose = self._worth_taking_back(position)
        for card in loose:
            if table.needs[card] in landings or (EMPTY in landings and not hopeful):
                for move in self._moves_of(FOUNDATION + home.find(card), card, position, landings):
                    if position[move[1]]:
                        plays += self._bridges(position, move, lifts)
                    if not hopeful:
                        moves.append(move)
        if self.proved.free_draws:
            free = [card for _, _, card in lifts] + ([] if hopeful else list(loose))
            plays += self._from_stock(position, landings, free)
        return moves, plays

    def _moves_of(self, source: int, card: int, position: Position, landings: Landings) -> list[Move]:
        """The moves of a card that is free, and not in the tableau."""
        table = self.table
        moves = []
        for target in landings.get(table.needs[card], ()):
            if position[target][-1] in table.hosts[card]:
                moves.append((source, target, 1))
        if table.follows[card] in position[HOME] and source not in FOUNDATIONS:
            moves.append((source, FOUNDATION + position[HOME].find(table.follows[card]), 1))
        if EMPTY in landings and table.fills[card]:
            moves.append((source, landings[EMPTY][0], 1))
        return moves

    def _add_tableau_moves(
        self, position: Position, landings: Landings, whole_runs: bool, moves: list[Move], lifts: list[Lift]
    ) -> None:
        table, home = self.table, position[HOME]
        needs, follows = table.needs, table.follows
        spaces = landings.get(EMPTY, [])
        cells = [cell for cell in table.cells if not position[cell]] if table.cells else []
        longest = table.longest_carry(len(cells), len(spaces))
        parts = self._parts
        longest_to_space = table.longest_carry(len(cells), len(spaces) - 1) if spaces else 0
        for source, pile in enumerate(position[: table.width]):
            if not pile:
                continue
            if follows[pile[-1]] in home:
                moves.append((source, FOUNDATION + home.find(follows[pile[-1]]), 1))
            if cells:
                moves.append((source, cells[0], 1))
            for count, card, beneath in parts[pile]:
                if count > longest:
                    break
                if whole_runs and beneath is not None and follows[beneath] not in home:
                    continue
                lifts.append((source, count, card))
                if needs[card] in landings:
                    for target in landings[needs[card]]:
                        if target != source and position[target][-1] in table.hosts[card]:
                            moves.append((source, target, count))
                if count <= longest_to_space and count < len(pile) and table.fills[card]:
                    moves.append((source, spaces[0], count))

    def _splits(self, position: Position, moves: list[Move]) -> list[Play]:
        """Takes the moves that split a run from the others, and follows each with the card beneath going home."""
        plays: list[Play] = []
        for move in moves[:]:
            source, target, count = move
            if source in TABLEAU and target in TABLEAU and self.table.splits_run(position[source], count):
                moves.remove(move)
                split = self.table.after(position, move)
                plays.append(([move], split, move_home(self.table, split, source)))
        return plays

    def _bridges(self, position: Position, first: Move, lifts: list[Lift]) -> list[Play]:
        """Cards taken back onto a pile, by this move and more like it, until another can be built on them."""
        table, target = self.table, first[1]
        plays: list[Play] = []
        tops = list(position[HOME])
        taken: list[Move] = []
        made = 0
        foundation = first[0] - FOUNDATION
        while True:
            guests = table.guests[tops[foundation]]
            taken.append((FOUNDATION + foundation, target, 1))
            tops[foundation] = table.follows[tops[foundation]]
            for source, count, card in lifts:
                if card in guests and source != target:
                    for move in taken[made:]:
                        position = table.after(position, move)
                    made = len(taken)
                    plays.append((taken[:], position, (source, target, count)))
            if tops[foundation] not in guests:
                others = [card for card in guests if card in tops]
                if not others:
                    return plays
                foundation = tops.index(others[0])

    def _safe_from_stock(self, position: Position) -> Play | None:
        """Drawing up to a settled card, and sending it home."""
        for card in self._safety.ready[position[HOME]]:
            if place := (position[WASTE] + position[STOCK]).find(card) + 1:
                for draws, waste, stock in within_reach(self.table, position[WASTE], position[STOCK]):
                    if len(waste) == place:
                        turned = (*position[:WASTE], waste, stock, *position[HOME:])
                        return [DRAW] * draws, turned, move_home(self.table, turned, WASTE)
        return None

    def _from_stock(self, position: Position, landings: Landings, free: list[int]) -> list[Play]:
        """Every card that drawing brings up, played home or to the tableau. `free` are the cards free to move."""
        table, home = self.table, position[HOME]
        needs, follows, fills = table.needs, table.follows, table.fills
        sought = self._sought(position, free) if self.proved.stock_waits else None
        space = EMPTY in landings
        plays: list[Play] = []
        for draws, waste, stock in within_reach(table, position[WASTE], position[STOCK]):
            card = waste[-1]
            lands = needs[card] in landings or (space and fills[card] > 0)
            lands = lands and (sought is None or table.offers[card] in sought)
            if lands or follows[card] in home:
                turned = (*position[:WASTE], waste, stock, home, position[REDEALS])
                for move in self._moves_of(WASTE, card, position, landings if lands else {}):
                    plays.append(([DRAW] * draws, turned, move))
        return plays

    def _sought(self, position: Position, free: list[int]) -> list[int]:
        """What the free cards need to lie on; and what those need, if they are in the stock; and so on."""
        needs = self.table.needs
        sought = [needs[card] for card in free]
        cards = position[WASTE] + position[STOCK]
        offers = cards.translate(self.table.offers)
        for need in sought:
            if need in offers and needs[cards[offers.find(need)]] not in sought:
                sought.append(needs[cards[offers.find(need)]])
        return sought

    def _worth_taking_back(self, position: Position) -> bytes:
        table, home = self.table, position[HOME]
        if not table.rules.takebacks:
            return b""
        if table.refills and self._safety.refills_after_redeal(position):
            return bytes(sorted({*home} - {EMPTY}))
        return self._unsettled[home]

    def _unsettled_tops(self, home: bytes) -> bytes:
        return bytes(sorted({*home} - {EMPTY, *self._safety.settled[self._in_order[home]]}))

    def _parts_of(self, pile: bytes) -> list[Part]:
        table = self.table
        return [
            (count, pile[-count], pile[-count - 1] if table.splits_run(pile, count) else None)
            for count in range(1, table.lift_length(pile) + 1)
        ]


@cache
def steps_of(table: Table, counts_draws: bool = False) -> Steps:
    return Steps(table, counts_draws)


def unpack(key: bytes) -> Position:
    """A position that has this key."""
    return tuple(key.split(GAP))
