"""The game as a search sees it: fewer and longer steps, none of which gives up a win.

Piles are interchangeable, and so are foundations. A run shifted through spaces is one step. Where passes are
unlimited, so is drawing up to a card and playing it. docs/search.md says why each omission is safe.
"""

from __future__ import annotations

from functools import cache

from ..cards import DOWN, EMPTY, UNSEEN, suit
from ..rules.shift import shift, spare_spaces
from ..rules.table import BYTE, DRAW, FOUNDATION, HOME, REDEALS, STOCK, WASTE, Move, Position, Table
from ..score.kin import kin_of

GAP = BYTE[DOWN - 1]  # between the piles in a key
FACE_UP = bytes(range(DOWN))
STOCKED = 128  # the layers from here up have cards left to draw
PHASES = 4
MOST_CACHED = 4_000

Turn = tuple[int, bytes, bytes]  # a number of draws, and the waste and stock after them
# The top of a run: its length, what it needs, what the run's next card follows at home, and if a space would help.
Part = tuple[int, int, int | None, bool]
Play = tuple[list[Move], Position, Move]  # moves that prepare another, the position after them, and that move


class Steps:
    def __init__(self, table: Table) -> None:
        rules = table.rules
        self.table = table
        self.cycles = rules.passes is None
        self.dealt_stock = 52 * rules.decks - sum(rules.tableau) - (rules.base == "dealt")
        self._homes: dict[bytes, tuple[bytes, bytes, bytes]] = {}
        self._turns: dict[tuple[bytes, bytes], list[Turn]] = {}
        self._runs: dict[bytes, list[Part]] = {}

    def key(self, position: Position) -> bytes:
        """The same for positions that differ only in the order of piles, or by draws that can be repeated."""
        *piles, waste, stock, home, redeals = position
        piles.sort()
        if self.cycles and not (stock and len(waste) % self.table.rules.draw):
            waste, stock = b"", waste + stock
        piles += (waste, stock, (self._homes.get(home) or self._home(home))[0], redeals)
        return GAP.join(piles)

    def layer(self, position: Position, key: bytes) -> int:
        """How much is left to do that cannot be undone. No step raises it, and it is 0 before a win."""
        if self.cycles:
            return len(key.translate(None, FACE_UP))
        stock = position[STOCK]
        if stock or (position[REDEALS] and position[WASTE]):
            return STOCKED + len(position[REDEALS]) * (self.dealt_stock + 1) + len(stock)
        return len(position[WASTE]) + len(key.translate(None, FACE_UP))

    def phase(self, layer: int) -> int:
        """Which set of weights scores a layer: 0 at the end of the game."""
        rules = self.table.rules
        if rules.passes is None:
            return PHASES * layer // (sum(rules.tableau) - len(rules.tableau) + 1)
        if layer < STOCKED:
            return 0
        return 1 + (PHASES - 1) * (layer - STOCKED) // (rules.passes * (self.dealt_stock + 1))

    def strand(self, key: bytes) -> bytes:
        """The part of a position that is hardest to put right later: the waste, or the face-down cards."""
        return key.translate(None, FACE_UP) if self.cycles else key.rsplit(GAP, 4)[WASTE]

    def may_hurry(self, layer: int) -> bool:
        """Whether a hasty search suits a layer. A cross game's ending turns on the steps it skips."""
        return layer >= STOCKED or not self.table.rules.wraps

    def cards_home(self, position: Position) -> int:
        return sum(position[HOME].translate(self.table.height))

    def children(self, position: Position, hasty: bool = False) -> list[Position]:
        """The position after each step. A hasty search skips some that seldom help, so it proves nothing."""
        after = self.table.after
        moves, plays = self._steps(position, hasty)
        children = [after(position, move) for move in moves]
        for _, ready, move in plays:
            children.append(after(ready, move))
        return children

    def routes(self, position: Position) -> dict[bytes, list[Move]]:
        """For the key of each child, the moves of the first step that leads there, with a shift as one."""
        moves, plays = self._steps(position, False)
        single: list[Play] = [([], position, move) for move in moves]
        return {
            self.key(self.table.after(ready, move)): [*before, move]
            for before, ready, move in reversed(single + plays)
        }

    def gesture(self, position: Position, move: Move) -> list[Move]:
        """The legal moves that make up a move or a shift."""
        source, target, count = move
        if count < 2 or self.table.runs:
            return [move]
        return shift(source, target, count, spare_spaces(position, target))

    def safe_move(self, position: Position) -> Move | None:
        """A move home that cannot cost the game: the same one, whatever the order of the piles."""
        home = position[HOME]
        safe = (self._homes.get(home) or self._home(home))[1]
        if safe:
            ready = [
                pile for pile in position[: WASTE if self.cycles else STOCK] if pile and pile[-1] in safe
            ]
            if ready:
                pile = min(ready)
                source = position.index(pile)
                target = FOUNDATION + home.find(self.table.follows[pile[-1]])
                return source if source < self.table.width else WASTE, target, 1
        return None

    def turns(self, waste: bytes, stock: bytes) -> list[Turn]:
        """Each card that unlimited drawing can bring to the top of the waste, soonest first."""
        turns = self._turns.get((waste, stock))
        if turns is None:
            if len(self._turns) > MOST_CACHED // 8:
                self._turns.clear()
            turns = self._turns[waste, stock] = []
            position: Position = (waste, stock, b"", b"")
            draws, met = 0, set()
            while len(position[WASTE]) not in met:
                met.add(len(position[WASTE]))
                if position[WASTE]:
                    turns.append((draws, position[WASTE], position[STOCK]))
                position = self.table.after(position, DRAW)
                draws += 1
        return turns

    def _steps(self, position: Position, hasty: bool) -> tuple[list[Move], list[Play]]:
        """The steps that are one move or shift, and those that begin with draws or with cards taken back."""
        safe = self.safe_move(position)
        if safe:
            return [safe], []
        table = self.table
        needs, follows, fills, runs = table.needs, table.follows, table.fills, table.runs
        home, landings = position[HOME], table.landings(position)
        spaces = landings.get(EMPTY)
        reach = UNSEEN if runs else 1 << len(spaces) if spaces else 1  # the longest run that can move
        moves: list[Move] = []
        sought: list[int] = []  # what the cards that are free to move could be built on
        movers: list[tuple[int, int]] = []  # and for each, its pile and how many cards move
        if not self.cycles:
            if table.can_draw(position):
                moves.append(DRAW)
            if position[WASTE]:
                moves += self._from_waste(position[WASTE][-1], home, landings)
                sought.append(needs[position[WASTE][-1]])
                movers.append((WASTE, 1))
        whole = runs or hasty
        for source, pile in enumerate(position[:WASTE]):
            if not pile:
                continue
            if follows[pile[-1]] in home:
                moves.append((source, FOUNDATION + home.find(follows[pile[-1]]), 1))
            for count, need, beneath, may_fill in self._runs.get(pile) or self._run(pile):
                if count > reach:
                    break
                # Where a run moves as one, splitting it serves only to send the card beneath home.
                if whole and beneath is not None and beneath not in home:
                    continue
                sought.append(need)
                movers.append((source, count))
                if need in landings:
                    for target in landings[need]:
                        if target != source:
                            moves.append((source, target, count))
                if spaces and may_fill and 2 * count <= reach:
                    moves.append((source, spaces[0], count))
        loose = self._homes[home][2]
        plays: list[Play] = []
        for card in loose:
            if needs[card] in landings:
                for target in landings[needs[card]]:
                    plays += self._bridges(position, card, target, sought, movers)
                    if not hasty:
                        moves.append((FOUNDATION + home.find(card), target, 1))
            if spaces and fills[card] and not hasty:
                moves.append((FOUNDATION + home.find(card), spaces[0], 1))
        if not self.cycles:
            return moves, plays
        if table.rules.draw > 1:  # every card that leaves changes which others come up
            return moves, plays + self._from_stock(position, landings, None)
        talon = position[WASTE] + position[STOCK]
        for card in self._homes[home][1]:
            if card in talon:
                return [], [play for play in self._from_stock(position, {}, []) if play[1][WASTE][-1] == card]
        # Every card of the stock is always within reach, so it may as well stay until something needs it.
        if not hasty:
            sought += loose.translate(needs)
        kinds = talon.translate(table.offers)
        for kind in sought:
            if kind in kinds and needs[talon[kinds.find(kind)]] not in sought:
                sought.append(needs[talon[kinds.find(kind)]])
        return moves, plays + self._from_stock(position, landings, sought)

    def _bridges(
        self, position: Position, card: int, target: int, sought: list[int], movers: list[tuple[int, int]]
    ) -> list[Play]:
        """Cards taken back onto a pile, this one first, until another card can be built on them."""
        table = self.table
        plays: list[Play] = []
        tops = list(position[HOME])
        taken: list[Move] = []
        made = 0
        source = tops.index(card)
        while source >= 0:
            offer = table.offers[tops[source]]
            taken.append((FOUNDATION + source, target, 1))
            tops[source] = table.follows[tops[source]]
            if offer in sought:
                for move in taken[made:]:
                    position = table.after(position, move)
                made = len(taken)
                for i, need in enumerate(sought):
                    if need == offer and movers[i][0] != target:
                        plays.append((taken[:], position, (movers[i][0], target, movers[i][1])))
            if table.needs[tops[source]] != offer:
                others = [top for top in tops if table.needs[top] == offer]
                source = tops.index(min(others)) if others else -1
        return plays

    def _from_waste(self, card: int, home: bytes, landings: dict[int, list[int]]) -> list[Move]:
        table = self.table
        moves = [(WASTE, target, 1) for target in landings.get(table.needs[card], ())]
        if table.follows[card] in home:
            moves.append((WASTE, FOUNDATION + home.find(table.follows[card]), 1))
        if EMPTY in landings and table.fills[card]:
            moves.append((WASTE, landings[EMPTY][0], 1))
        return moves

    def _from_stock(
        self, position: Position, landings: dict[int, list[int]], sought: list[int] | None
    ) -> list[Play]:
        """Every card that drawing brings up, played home or, if its kind is sought, to the tableau."""
        table = self.table
        needs, follows, fills = table.needs, table.follows, table.fills
        home, space = position[HOME], EMPTY in landings
        plays: list[Play] = []
        for draws, waste, stock in self.turns(position[WASTE], position[STOCK]):
            card = waste[-1]
            lands = needs[card] in landings or (space and fills[card] > 0)
            lands = lands and (sought is None or table.offers[card] in sought)
            if lands or follows[card] in home:
                turned = (*position[:WASTE], waste, stock, home, position[REDEALS])
                for move in self._from_waste(card, home, landings if lands else {}):
                    plays.append(([DRAW] * draws, turned, move))
        return plays

    def _run(self, pile: bytes) -> list[Part]:
        table, length = self.table, self.table.run_length(pile)
        if len(self._runs) > MOST_CACHED:
            self._runs.clear()
        parts = self._runs[pile] = [
            (
                count,
                table.needs[pile[-count]],
                table.follows[pile[-count - 1]] if count < length else None,
                count < len(pile) and table.fills[pile[-count]] > 0,
            )
            for count in range(1, length + 1)
        ]
        return parts

    def _home(self, home: bytes) -> tuple[bytes, bytes, bytes]:
        """The foundations in order, the cards that are safe to send to them, and those worth taking back."""
        ordered = bytes(sorted(home))
        facts = self._homes.get(ordered) or (ordered, *self._safe_and_loose(ordered))
        if len(self._homes) > MOST_CACHED:
            self._homes.clear()
        self._homes[home] = self._homes[ordered] = facts
        return facts

    def _safe_and_loose(self, home: bytes) -> tuple[bytes, bytes]:
        table, rules = self.table, self.table.rules
        tops = [top for top in dict.fromkeys(home) if top != EMPTY]
        if rules.wraps:  # where ranks wrap, any card might be needed in the tableau
            return b"", bytes(tops)
        kin = kin_of(table)
        lowest = [min(heights) for heights in kin.reached(home)]
        most = UNSEEN if rules.builds == "same-suit" else min(lowest) + 2
        # Nothing can ever need a card in the tableau that is no higher than this, by suit.
        settled = [min(height + 1, most) for height in lowest]
        safe = [
            card
            for ladder, height in zip(kin.ladders, settled, strict=True)
            for card in ladder[:height]
            if table.follows[card] in home
        ]
        return bytes(safe), bytes([top for top in tops if table.height[top] > settled[suit(top)]])


@cache
def steps_of(table: Table) -> Steps:
    return Steps(table)


def unpack(key: bytes) -> Position:
    """A position that has this key."""
    return tuple(key.split(GAP))
