"""A position, its legal moves and their effect: the only place where rules run.

A position is a tuple of bytes: the tableau piles, bottom card first, and then
    [WASTE]    bottom card first
    [STOCK]    next card first
    [HOME]     the top card of each foundation, or EMPTY
    [REDEALS]  one byte for each redeal left, where they are limited

A move is (source, target, cards). Foundation i is pile FOUNDATION + i.
"""

from __future__ import annotations

from functools import cache

from ..cards import ACE, DOWN, EMPTY, KING, UNSEEN, is_red, rank, suit
from .choices import Rules

Position = tuple[bytes, ...]
Move = tuple[int, int, int]

WASTE, STOCK, HOME, REDEALS = -4, -3, -2, -1
FOUNDATION = 32
DRAW: Move = (STOCK, WASTE, 0)

NOWHERE = 255  # matches no card
BYTE = tuple(bytes([value]) for value in range(256))


class Table:
    """The rules of one game and base rank, as look-up tables indexed by card."""

    def __init__(self, rules: Rules, base: int) -> None:
        self.rules = rules
        self.base = base
        self.width = len(rules.tableau)
        self.refills = rules.refills
        self.runs = rules.runs
        # A card can be built on another when needs[card] == offers[other].
        needs = bytearray([NOWHERE] * 256)
        offers = bytearray([NOWHERE - 1] * 256)
        follows = bytearray([NOWHERE] * 256)
        fills = bytearray(256)
        height = bytearray(256)
        for card in range(UNSEEN):
            own, wanted = {
                "other-colour": (is_red(card), not is_red(card)),
                "same-suit": (suit(card), suit(card)),
            }.get(rules.builds, (0, 0))
            offers[card] = 13 * own + rank(card)
            if rules.builds != "none" and (rules.wraps or rank(card) != KING):
                needs[card] = 13 * wanted + rank(card + 1)
            follows[card] = EMPTY if rank(card) == base else 13 * suit(card) + rank(card - 1)
            fills[card] = rules.spaces != "kings" or rank(card) == KING
            height[card] = rank(card - base) + 1
        offers[EMPTY] = EMPTY
        self.needs = bytes(needs)
        self.offers = bytes(offers)
        self.follows = bytes(follows)  # the foundation top that a card goes on
        self.fills = bytes(fills)  # whether a space takes it
        self.height = bytes(height)  # of a foundation with this card on top

    def moves(self, position: Position) -> list[Move]:
        """Every legal move, pointless ones too."""
        needs, offers, fills = self.needs, self.offers, self.fills
        tableau, home = position[:WASTE], position[HOME]
        tops = bytes([pile[-1] if pile else EMPTY for pile in tableau]).translate(offers)
        spaces = [i for i, pile in enumerate(tableau) if not pile] if EMPTY in tops else []
        moves = [DRAW] if self.can_draw(position) else []

        def build(card: int, source: int, count: int) -> None:
            target = tops.find(needs[card])
            while target >= 0:
                if target != source:
                    moves.append((source, target, count))
                target = tops.find(needs[card], target + 1)
            if spaces and fills[card]:
                moves.extend([(source, space, count) for space in spaces])

        for source in (WASTE, *range(self.width)):
            pile = position[source]
            if not pile:
                continue
            below = self.follows[pile[-1]]
            if below in home:
                moves.extend([(source, FOUNDATION + i, 1) for i, top in enumerate(home) if top == below])
            for count in range(1, self.run_length(pile) + 1 if self.runs and source != WASTE else 2):
                build(pile[-count], source, count)
        for i, top in enumerate(home):
            build(top, FOUNDATION + i, 1)
        return moves

    def landings(self, position: Position) -> dict[int, list[int]]:
        """The tableau piles that each kind of card can go on, by `needs`. The spaces are under EMPTY."""
        offers = self.offers
        landings: dict[int, list[int]] = {}
        for i, pile in enumerate(position[:WASTE]):
            offer = offers[pile[-1]] if pile else EMPTY
            if offer in landings:
                landings[offer].append(i)
            else:
                landings[offer] = [i]
        return landings

    def after(self, position: Position, move: Move) -> Position:
        """The position after a legal move, with any flip and refill. A whole shift may be one move."""
        source, target, count = move
        piles = list(position)
        if source == STOCK:
            stock = position[STOCK]
            if stock:
                piles[WASTE] += stock[: self.rules.draw]
                piles[STOCK] = stock[self.rules.draw :]
                return tuple(piles)
            piles[WASTE:] = b"", position[WASTE], position[HOME], position[REDEALS][1:]
        else:
            home = position[HOME]
            if source >= FOUNDATION:
                i = source - FOUNDATION
                cards = BYTE[home[i]]
                piles[HOME] = home[:i] + BYTE[self.follows[home[i]]] + home[i + 1 :]
            else:
                cards, rest = position[source][-count:], position[source][:-count]
                piles[source] = rest[:-1] + BYTE[rest[-1] - DOWN] if rest and rest[-1] >= DOWN else rest
            if target >= FOUNDATION:
                i = target - FOUNDATION
                piles[HOME] = home[:i] + cards + home[i + 1 :]
            else:
                piles[target] += cards
        if self.refills:
            while piles[STOCK] and b"" in piles[:WASTE]:
                piles[piles.index(b"")], piles[STOCK] = piles[STOCK][:1], piles[STOCK][1:]
        return tuple(piles)

    def allows(self, position: Position, move: Move) -> bool:
        """Whether a move is legal, or stands for a run that can be shifted through the spaces."""
        source, target, count = move
        if source == STOCK:
            return self.can_draw(position)
        home = position[HOME]
        pile = BYTE[home[source - FOUNDATION]] if source >= FOUNDATION else position[source]
        if not pile or source == target or target < 0:
            return False
        if target >= FOUNDATION:
            return count == 1 and source < FOUNDATION and self.follows[pile[-1]] == home[target - FOUNDATION]
        if count > 1:
            spaces = position[:WASTE].count(b"") - (not position[target])
            if source == WASTE or count > self.run_length(pile) or not (self.runs or count <= 2**spaces):
                return False
        return self.takes(position[target], pile[-count])

    def can_draw(self, position: Position) -> bool:
        """Whether DRAW is legal, as a draw or as a redeal."""
        return bool(position[STOCK] or (position[WASTE] and (position[REDEALS] or not self.rules.passes)))

    def takes(self, pile: bytes, card: int) -> bool:
        """Whether a tableau pile accepts the card."""
        return self.needs[card] == self.offers[pile[-1]] if pile else bool(self.fills[card])

    def run_length(self, pile: bytes) -> int:
        """How many cards at the top of a tableau pile are built one on another."""
        count = 1
        while count < len(pile) and self.needs[pile[-count]] == self.offers[pile[-count - 1]]:
            count += 1
        return min(count, len(pile))

    def won(self, position: Position) -> bool:
        return not any(position[:HOME])

    def cards(self, position: Position, pile: int) -> bytes:
        """Any pile's cards, bottom first."""
        if pile < FOUNDATION:
            return position[STOCK][::-1] if pile == STOCK else position[pile]
        top = position[HOME][pile - FOUNDATION]
        return bytes(13 * suit(top) + rank(self.base + i) for i in range(self.height[top]))


_table = cache(Table)


def deal_out(rules: Rules, deck: bytes) -> tuple[Table, Position]:
    """Lay out a deck: row by row, then the base card of a cross game; the rest is the stock."""
    cards = iter(deck)
    tableau = [b""] * len(rules.tableau)
    for row in range(max(rules.tableau)):
        for i, size in enumerate(rules.tableau):
            if row < size:
                tableau[i] += BYTE[next(cards) + (DOWN if row < min(rules.face_down, size - 1) else 0)]
    home = [EMPTY] * 4 * rules.decks
    if rules.base == "dealt":
        home[0] = next(cards)
    table = _table(rules, rank(home[0]) if rules.base == "dealt" else ACE)
    return table, (*tableau, b"", bytes(cards), bytes(home), bytes((rules.passes or 1) - 1))
