"""How far a game has got. A position's layer counts what is left to do that cannot be undone."""

from __future__ import annotations

from math import ceil

from ..caching import Memo
from ..cards import DOWN
from ..rules.choices import ALL_BUT_THE_TOP
from ..rules.table import BYTE, REDEALS, STOCK, WASTE, Position, Table, deal_out, deck_of

GAP = BYTE[DOWN - 1]  # between the piles in a key
FACE_UP = bytes(range(DOWN))
DRAWING = 128  # the layers from here up have cards left to draw
PHASES = 4
A_DEAL = 8  # a deal to the piles counts as this many face-down cards


class Layers:
    """No step raises the layer, and it is 0 before a win. Here it counts the draws left, and then the cards
    in the waste or face down."""

    def __init__(self, table: Table) -> None:
        rules = table.rules
        self.table = table
        self._hides = bool(rules.face_down)
        self._pass = 52 * rules.decks - sum(rules.tableau) - (rules.base == "dealt") + 1  # with its redeal

    def of(self, position: Position, key: bytes) -> int:
        stock = position[STOCK]
        if stock or (position[REDEALS] and position[WASTE]):
            return DRAWING + len(position[REDEALS]) * self._pass + len(stock)
        return len(position[WASTE]) + face_down(key)

    def phase(self, layer: int) -> int:
        """Which set of weights scores a layer: 0 at the end of the game."""
        if layer < DRAWING:
            return 0
        draws = (self.table.rules.passes or 1) * self._pass
        return min(1 + (PHASES - 1) * (layer - DRAWING) // draws, PHASES - 1)

    def backlog(self, position: Position, key: bytes) -> bytes:
        """The part of a position that is hardest to put right later. Here, the waste and the face-down cards."""
        return position[WASTE] + key.translate(None, FACE_UP) if self._hides else position[WASTE]


class RefillLayers(Layers):
    """With refills and unlimited passes: the cards in the stock, in the waste or face down."""

    def of(self, position: Position, key: bytes) -> int:
        return len(position[STOCK]) + len(position[WASTE]) + face_down(key)

    def phase(self, layer: int) -> int:
        return min(PHASES * layer // self._pass, PHASES - 1)

    def backlog(self, position: Position, key: bytes) -> bytes:
        return position[WASTE] + position[STOCK]


class TableauLayers(Layers):
    """With no stock, or with draws that can be undone: the cards that still lie under another as dealt."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._under_run = Memo[bytes, bytes](lambda pile: pile[: len(pile) - table.run_length(pile)])
        self._all_face_down = table.rules.face_down == ALL_BUT_THE_TOP  # then those cards are quick to count

    def of(self, position: Position, key: bytes) -> int:
        return face_down(key) if self._all_face_down else len(self.backlog(position, key))

    def phase(self, layer: int) -> int:
        return min(PHASES * layer // (sum(self.table.rules.tableau) - self.table.width + 1), PHASES - 1)

    def backlog(self, position: Position, key: bytes) -> bytes:
        """The cards that lie under the top run of each pile."""
        return b"".join([self._under_run[pile] for pile in position[: self.table.width]])


class HiddenLayers(Layers):
    """Where any face-up card can be put right: the face-down cards, and so many more for each deal to come."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        opening = deal_out(table.rules, deck_of(table.rules, 1))[1]
        self._first = self.of(opening, GAP.join(opening))

    def of(self, position: Position, key: bytes) -> int:
        return face_down(key) + ceil(len(position[STOCK]) * A_DEAL / self.table.width)

    def phase(self, layer: int) -> int:
        return min(PHASES * layer // (self._first + 1), PHASES - 1)

    def backlog(self, position: Position, key: bytes) -> bytes:
        """None where the stock is dealt: there, the best positions have to be tidied at length."""
        return b"" if self.table.rules.deals else key.translate(None, FACE_UP)


def layers_of(table: Table) -> Layers:
    rules = table.rules
    if rules.deals or rules.lifts == "any":
        return HiddenLayers(table)
    if rules.stock and rules.passes:
        return Layers(table)
    return RefillLayers(table) if rules.stock and rules.refills else TableauLayers(table)


def face_down(key: bytes) -> int:
    return len(key.translate(None, FACE_UP))
