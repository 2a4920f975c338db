"""A position, its legal moves and their effect. `Table.obstacle` is the one place that says what is legal.

A position is a tuple of bytes: the tableau piles, bottom card first; then any cells, the last first; and then
    [WASTE]    bottom card first
    [STOCK]    next card first
    [HOME]     the top card of each foundation, or EMPTY
    [REDEALS]  one byte for each redeal left, where they are limited

A move is (source, target, cards). Foundation i is pile FOUNDATION + i, and cell i is pile CELL - i. Any other
pile's number is its index in a position.
"""

from __future__ import annotations

from functools import cache
from typing import Literal

from ..cards import (
    ACE,
    DOWN,
    EMPTY,
    KING,
    MICROSOFT_DEALS,
    UNSEEN,
    is_red,
    microsoft_shuffled,
    rank,
    shuffled,
    suit,
    unshuffled,
)
from .choices import Builds, Rules

Position = tuple[bytes, ...]
Move = tuple[int, int, int]
Kind = Literal["stock", "waste", "cell", "tableau", "foundation"]
Obstacle = Literal[
    # To a draw.
    "nothing to draw",
    "no pass left",
    "space to fill",
    # To picking cards up.
    "from the stock",
    "too few cards",
    "face down",
    "covered",
    "mixed suits",
    "no take-backs",
    # To putting them down.
    "same pile",
    "wrong way",
    "one at a time",
    "whole suits only",
    "does not fit",
]

CELL, WASTE, STOCK, HOME, REDEALS = -5, -4, -3, -2, -1
FOUNDATION = 32
DRAW: Move = (STOCK, WASTE, 0)
# The numbers that piles of each kind can have: `source in TABLEAU` is a quick `kind_of(source) == "tableau"`.
TABLEAU = frozenset(range(FOUNDATION))
FOUNDATIONS = frozenset(range(FOUNDATION, 2 * FOUNDATION))
CELLS = frozenset(range(CELL, CELL - FOUNDATION, -1))

NOWHERE = 255  # matches no card
BYTE = tuple(bytes([value]) for value in range(256))
_WHOLE_SUITS = frozenset(bytes(reversed(range(ace, ace + 13))) for ace in range(0, UNSEEN, 13))

# Where the cards put on each kind of pile may come from.
_SOURCES: dict[Kind, tuple[Kind, ...]] = {
    "stock": (),
    "waste": (),
    "cell": ("tableau", "cell"),
    "tableau": ("waste", "cell", "tableau", "foundation"),
    "foundation": ("waste", "cell", "tableau"),
}


def kind_of(pile: int) -> Kind:
    if pile in TABLEAU:
        return "tableau"
    if pile in FOUNDATIONS:
        return "foundation"
    return "cell" if pile in CELLS else "stock" if pile == STOCK else "waste"


def cards_in_play(position: Position) -> bytes:
    """Every card that is not home."""
    return b"".join(position[:HOME])


def count_unseen(position: Position) -> int:
    cards = cards_in_play(position)
    return cards.count(UNSEEN) + cards.count(UNSEEN + DOWN)


@cache
def groups_of(rules: Rules) -> dict[Kind, tuple[int, ...]]:
    """The kinds of pile that a game has, and the piles of each."""
    groups: dict[Kind, tuple[int, ...]] = {
        "stock": (STOCK,) if rules.stock else (),
        "waste": (WASTE,) if rules.has_waste else (),
        "cell": tuple(range(CELL, CELL - rules.cells, -1)),
        "tableau": tuple(range(len(rules.tableau))),
        "foundation": tuple(range(FOUNDATION, FOUNDATION + 4 * rules.decks)),
    }
    return {kind: piles for kind, piles in groups.items() if piles}


def _suits_agree(builds: Builds, card: int, host: int) -> bool:
    return {
        "any-suit": True,
        "other-colour": is_red(card) != is_red(host),
        "other-suit": suit(card) != suit(host),
        "same-suit": suit(card) == suit(host),
        "none": False,
    }[builds]


def _without_top(pile: bytes, count: int) -> bytes:
    """What is left of a pile, with its new top card turned up."""
    rest = pile[:-count]
    return rest[:-1] + BYTE[rest[-1] - DOWN] if rest and rest[-1] >= DOWN else rest


class Table:
    """The rules of one game and base rank. Facts about cards are look-up tables, indexed by card."""

    def __init__(self, rules: Rules, base: int) -> None:
        self.rules = rules
        self.base = base
        self.width = len(rules.tableau)
        self.cells = groups_of(rules).get("cell", ())
        self.refills = rules.refills
        self.runs = rules.lifts != "one"  # whether a move can take more than one card
        self.copies = bytes(map(unshuffled(rules.decks, rules.suits).count, range(UNSEEN)))  # of each card
        self._draw = rules.draw
        self._deals = rules.deals
        self._whole_suits = rules.goes_home == "suits"
        self._from_waste = rules.refill == "waste"
        self._any_card_passes = rules.space_takes == "any"  # through a space
        hosts, guests = [b""] * 256, [b""] * 256
        follows, fills, height = bytearray([NOWHERE] * 256), bytearray(256), bytearray(256)
        for card in range(UNSEEN):
            for host in range(rank(card + 1), UNSEEN, 13):
                if _suits_agree(rules.builds, card, host) and (rules.wraps or rank(card) != KING):
                    hosts[card] += BYTE[host]
                    guests[host] += BYTE[card]
            follows[card] = EMPTY if rank(card) == base else 13 * suit(card) + rank(card - 1)
            fills[card] = self._any_card_passes or rank(card) == KING
            height[card] = rank(card - base) + 1
        self.hosts = tuple(hosts)  # the cards that it can be built on
        self.guests = tuple(guests)  # the cards that can be built on it
        self.follows = bytes(follows)  # the foundation top that it goes on
        self.fills = bytes(fills)  # whether a space takes it
        self.height = bytes(height)  # of a foundation with it on top
        self.needs, self.offers = self._host_classes()

    def _host_classes(self) -> tuple[bytes, bytes]:
        """An index to `hosts`: a card can be built on another only if needs[card] == offers[other].

        That is also enough, except in building by other suit, where a class is a whole rank.
        """
        offers = bytearray([NOWHERE - 1] * 256)
        offers[:UNSEEN], offers[EMPTY] = range(UNSEEN), EMPTY
        for hosts in self.hosts[:UNSEEN]:
            for host in hosts:
                offers[host] = min(offers[other] for other in hosts)
        return bytes(offers[hosts[0]] if hosts else NOWHERE for hosts in self.hosts), bytes(offers)

    def obstacle(self, position: Position, move: Move) -> Obstacle | None:
        """What makes a move illegal, or None if it is legal."""
        source, target, count = move
        if move == DRAW:
            if position[STOCK]:
                return "space to fill" if self._deals and self._can_fill_a_space(position) else None
            if not position[WASTE]:
                return "nothing to draw"
            return None if self.may_redeal(position) else "no pass left"
        if obstacle := self.lift_obstacle(position, source, count):
            return obstacle
        if target == source:
            return "same pile"
        kind = kind_of(target)
        if kind_of(source) not in _SOURCES[kind]:
            return "wrong way"
        card = self.card(position, source, count)
        if kind == "tableau":
            if not self.takes(position[target], card):
                return "does not fit"
            return "one at a time" if count > 1 and not self.runs else None
        if kind == "foundation" and self._whole_suits:
            return "whole suits only"
        if count > 1:
            return "one at a time"
        if kind == "cell":
            return "does not fit" if position[target] else None
        return None if self.follows[card] == position[HOME][target - FOUNDATION] else "does not fit"

    def lift_obstacle(self, position: Position, source: int, count: int) -> Obstacle | None:
        """What keeps the top cards of a pile from being picked up together."""
        if source == STOCK:
            return "from the stock"
        if source in FOUNDATIONS:
            if count > self.height[position[HOME][source - FOUNDATION]]:
                return "too few cards"
            if not self.rules.takebacks:
                return "no take-backs"
            return "covered" if count > 1 else None
        pile = position[source]
        if count > len(pile):
            return "too few cards"
        if pile[-count] >= DOWN:
            return "face down"
        if count == 1 or (source in TABLEAU and count <= self.lift_length(pile)):
            return None
        return "mixed suits" if source in TABLEAU and count <= self.run_length(pile) else "covered"

    def _can_fill_a_space(self, position: Position) -> bool:
        tableau = self.tableau(position)
        return b"" in tableau and sum(map(len, tableau)) >= self.width

    def is_legal(self, position: Position, move: Move) -> bool:
        return not self.obstacle(position, move)

    def moves(self, position: Position) -> list[Move]:
        """Every legal move, pointless ones too. The indexes only spare `obstacle` the hopeless ones."""
        home, landings = position[HOME], self.landings(position)
        spaces = landings.get(EMPTY, [])
        likely = [DRAW]
        for source in (WASTE, *self.cells, *range(self.width)):
            if pile := position[source]:
                below = self.follows[pile[-1]]
                if below in home:
                    likely += [(source, FOUNDATION + i, 1) for i, top in enumerate(home) if top == below]
                for count in range(1, len(pile) + 1 if self.runs else 2):
                    if count > 1 and self.lift_obstacle(position, source, count):
                        break
                    for target in landings.get(self.needs[pile[-count]], []) + spaces:
                        likely.append((source, target, count))
                for cell in self.cells:
                    likely.append((source, cell, 1))
        for i, top in enumerate(home):
            if top != EMPTY:
                likely += [
                    (FOUNDATION + i, target, 1) for target in landings.get(self.needs[top], []) + spaces
                ]
        return [move for move in likely if not self.obstacle(position, move)]

    def landings(self, position: Position) -> dict[int, list[int]]:
        """The tableau piles, by what their top card `offers`. The spaces are under EMPTY."""
        offers = self.offers
        landings: dict[int, list[int]] = {}
        for i, pile in enumerate(position[: self.width]):
            offer = offers[pile[-1]] if pile else EMPTY
            if offer in landings:
                landings[offer].append(i)
            else:
                landings[offer] = [i]
        return landings

    def after(self, position: Position, move: Move) -> Position:
        """The position after a legal move, with all that follows by itself. A run that is carried may be one move."""
        source, target, count = move
        piles = list(position)
        if source == STOCK:
            stock = position[STOCK]
            if self._deals:
                for i, card in enumerate(stock[: self.width]):
                    piles[i] += BYTE[card]
                    self._send_any_suit_home(piles, i)
                piles[STOCK] = stock[self.width :]
                return tuple(piles)
            if stock:
                piles[WASTE] += stock[: self._draw]
                piles[STOCK] = stock[self._draw :]
                return tuple(piles)
            piles[WASTE:] = b"", position[WASTE], position[HOME], position[REDEALS][1:]
        else:
            if source in FOUNDATIONS:
                home, i = position[HOME], source - FOUNDATION
                cards = BYTE[home[i]]
                piles[HOME] = home[:i] + BYTE[self.follows[home[i]]] + home[i + 1 :]
            else:
                cards, piles[source] = position[source][-count:], _without_top(position[source], count)
            if target in FOUNDATIONS:
                home, i = position[HOME], target - FOUNDATION
                piles[HOME] = home[:i] + cards + home[i + 1 :]
            else:
                piles[target] += cards
                if self._whole_suits:
                    self._send_any_suit_home(piles, target)
        if self.refills and (piles[STOCK] or self._from_waste) and b"" in piles[: self.width]:
            return self.refilled(tuple(piles))
        return tuple(piles)

    def _send_any_suit_home(self, piles: list[bytes], i: int) -> None:
        if self._whole_suits and piles[i][-13:] in _WHOLE_SUITS:
            piles[HOME] = piles[HOME].replace(BYTE[EMPTY], BYTE[piles[i][-13]], 1)
            piles[i] = _without_top(piles[i], 13)

    def refilled(self, position: Position) -> Position:
        """The position with its spaces filled in order, as far as the rules fill them at once."""
        piles = list(position)
        while self.refills and b"" in piles[: self.width]:
            if piles[WASTE] and self._from_waste:
                piles[piles.index(b"")], piles[WASTE] = piles[WASTE][-1:], piles[WASTE][:-1]
            elif piles[STOCK]:
                piles[piles.index(b"")], piles[STOCK] = piles[STOCK][:1], piles[STOCK][1:]
            else:
                break
        return tuple(piles)

    def room(self, position: Position, target: int) -> tuple[int, int]:
        """How many cells are empty, and how many spaces other than the target any card may pass through."""
        cells = self.in_cells(position).count(b"")
        if not self._any_card_passes:
            return cells, 0
        return cells, position[: self.width].count(b"") - (target in TABLEAU and not position[target])

    def longest_carry(self, cells: int, spaces: int) -> int:
        """The longest run that can go from pile to pile, with this many spare cells and spaces."""
        if self.runs:
            return UNSEEN
        return (cells + 1) << spaces if self._any_card_passes else cells + 1

    def can_carry(self, position: Position, move: Move) -> bool:
        """Whether a move is legal, or stands for a run that single moves can carry through cells and spaces."""
        obstacle = self.obstacle(position, move)
        if obstacle == "one at a time" and kind_of(move[1]) == "tableau":
            return move[2] <= self.longest_carry(*self.room(position, move[1]))
        return not obstacle

    def can_draw(self, position: Position) -> bool:
        """Whether DRAW is legal, as a draw or as a redeal."""
        return not self.obstacle(position, DRAW)

    def may_redeal(self, position: Position) -> bool:
        """Whether there is a pass left after this one."""
        return bool(position[REDEALS]) or self.rules.passes is None

    def takes(self, pile: bytes, card: int) -> bool:
        """Whether a tableau pile accepts the card."""
        return pile[-1] in self.hosts[card] if pile else bool(self.fills[card])

    def run_length(self, pile: bytes) -> int:
        """How many cards at the top of a tableau pile are built one on another."""
        count, above, hosts = 0, None, self.hosts
        for card in reversed(pile):
            if above is not None and card not in hosts[above]:
                break
            count, above = count + 1, card
        return count

    def lift_length(self, pile: bytes) -> int:
        """How many cards can be picked up together from a tableau pile.

        Where a move takes one card, it is still the whole run, which may be carried through cells and spaces.
        """
        if self.rules.lifts == "any":
            return sum([card < DOWN for card in pile])
        count = self.run_length(pile)
        if self.rules.lifts == "run-in-suit":
            return next((n for n in range(1, count) if suit(pile[-n - 1]) != suit(pile[-1])), count)
        return count

    def splits_run(self, pile: bytes, count: int) -> bool:
        """Whether the card that leads a pile's top `count` cards is built on the one beneath."""
        return count < len(pile) and pile[-count - 1] in self.hosts[pile[-count]]

    def cards_home(self, position: Position) -> int:
        return sum(position[HOME].translate(self.height))

    def won(self, position: Position) -> bool:
        return not any(position[:HOME])

    def tableau(self, position: Position) -> Position:
        return position[: self.width]

    def in_cells(self, position: Position) -> Position:
        """What each cell holds, the last cell first."""
        return position[self.width : WASTE]

    def card(self, position: Position, pile: int, count: int = 1) -> int:
        """The card that leads a pile's top `count` cards. Of a foundation, only the top card can be had."""
        return position[HOME][pile - FOUNDATION] if pile in FOUNDATIONS else position[pile][-count]

    def foundation_for(self, position: Position, card: int) -> int | None:
        """The first foundation that takes the card, if any does."""
        index = position[HOME].find(self.follows[card])
        return FOUNDATION + index if index >= 0 else None

    def cards(self, position: Position, pile: int) -> bytes:
        """Any pile's cards, bottom first."""
        if pile not in FOUNDATIONS:
            return position[STOCK][::-1] if pile == STOCK else position[pile]
        top = position[HOME][pile - FOUNDATION]
        return bytes(13 * suit(top) + rank(self.base + i) for i in range(self.height[top]))


table_of = cache(Table)


def deck_of(rules: Rules, deal: int) -> bytes:
    """The deck of a numbered deal, in dealing order."""
    if rules.shuffle == "microsoft" and deal < MICROSOFT_DEALS:
        return microsoft_shuffled(deal)
    return shuffled(rules.decks, deal, rules.suits)


def deal_out(rules: Rules, deck: bytes) -> tuple[Table, Position]:
    """Lay out a deck: row by row, then the base card if one is dealt; the rest is the stock."""
    cards = iter(deck)
    tableau = [b""] * len(rules.tableau)
    for row in range(max(rules.tableau)):
        for i, size in enumerate(rules.tableau):
            if row < size:
                tableau[i] += BYTE[
                    next(cards) + (DOWN if row < min(rules.face_down, size - rules.face_up) else 0)
                ]
    home = [EMPTY] * 4 * rules.decks
    if rules.base == "dealt":
        home[0] = next(cards)
    table = table_of(rules, rank(home[0]) if rules.base == "dealt" else ACE)
    cells, redeals = [b""] * rules.cells, bytes((rules.passes or 1) - 1)
    return table, (*tableau, *cells, b"", bytes(cards), bytes(home), redeals)
