"""When sending a card home cannot turn a winnable game into a lost one. The solver and Collect both ask here.

A card is *settled* when it can go home the moment that it is free, and so can every card that could be built
on it, and on those. Take any win, and send each settled card home where it would have gone anywhere else: only
settled cards ever lie on it, so the rest of the win still works. `Safety.side_effect` lists the exceptions.
"""

from __future__ import annotations

from collections.abc import Collection
from functools import cache
from typing import Literal

from ..caching import Memo
from ..cards import DOWN, EMPTY, UNSEEN, suit
from ..words import refusals as say
from ..words.cards import card_name
from ..words.phrase import Words, joined
from .shortcuts import shortcuts_for
from .table import FOUNDATION, FOUNDATIONS, HOME, STOCK, TABLEAU, WASTE, Move, Position, Table, cards_in_play


class Safety:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._proved = shortcuts_for(table.rules).safe_home
        self._by_height = [bytes(c for c in range(UNSEEN) if table.height[c] == h) for h in range(1, 14)]
        self._piles = (*range(table.width), *table.cells)
        # A foundation's first card covers nothing, and can come back to any place that it could have gone.
        self._parked = self._by_height[0] if table.rules.takebacks and self._proved else b""
        self.ready = Memo(self._ready)
        self.settled = Memo(self.settled_cards)

    def settled_cards(self, home: bytes, wrapping: bool = True) -> bytes:
        """The settled cards, home or not. Where ranks wrap there are none, unless `wrapping` is overlooked."""
        if not self._proved:
            return b""
        table, begun = self.table, [0] * 4
        lowest = [13] * 4  # of each suit's foundations
        for top in home:
            if top != EMPTY:
                begun[suit(top)] += 1
                lowest[suit(top)] = min(lowest[suit(top)], table.height[top])
        settled = bytearray()
        for below, cards in enumerate(self._by_height):
            count = len(settled)
            for each, card in enumerate(cards):
                has_place = not below or (
                    begun[each] == table.rules.decks
                    and lowest[each] >= below
                    and table.follows[card] in settled
                )
                guests = table.guests[card]
                wanted = bool(guests.translate(None, settled))
                if table.rules.lifts == "any":  # a settled card can bring others with it, until it is home
                    wanted |= any(
                        begun[suit(g)] < table.rules.decks or lowest[suit(g)] < below for g in guests
                    )
                if has_place and not (wanted and (below or wrapping)):
                    settled.append(card)
            if len(settled) == count:
                break
        return bytes(settled)

    def _ready(self, home: bytes) -> bytes:
        """The settled cards that a foundation takes now."""
        settled = self.settled[bytes(sorted(home))]
        return bytes([card for card in settled if self.table.follows[card] in home])

    def refills_after_redeal(self, position: Position) -> bool:
        """Whether a space may stand empty and be refilled later. Then even a settled card is of use, to stop it."""
        table = self.table
        return (
            table.rules.refill == "stock"
            and table.may_redeal(position)
            and bool(position[WASTE] or position[STOCK])
        )

    def side_effect(self, position: Position, source: int) -> Literal["refill", "later cards"] | None:
        """How taking a pile's top card away now, and not later, could change the rest of the game."""
        table, rules = self.table, self.table.rules
        if rules.refills and source in TABLEAU and len(position[source]) == 1:
            if position[STOCK] or (position[WASTE] and rules.refill == "waste"):
                return "refill"
        elif source == WASTE and (rules.refill == "waste" or (rules.draw > 1 and table.may_redeal(position))):
            return "later cards"
        return "later cards" if self.refills_after_redeal(position) else None

    def sources(self, position: Position) -> list[int]:
        """The piles whose top card is safe to send home."""
        ready, waste = self.ready[position[HOME]], position[WASTE]
        found = []
        if ready:
            for i in self._piles:
                if (pile := position[i]) and pile[-1] in ready:
                    found.append(i)
        if waste and (waste[-1] in ready or waste[-1] in self._parked):
            found.append(WASTE)
        return [source for source in found if not self.side_effect(position, source)] if found else found


@cache
def safety_of(table: Table) -> Safety:
    return Safety(table)


def move_home(table: Table, position: Position, source: int) -> Move:
    """The move of a pile's top card to the first foundation that takes it, if one does."""
    return source, FOUNDATION + position[HOME].index(table.follows[position[source][-1]]), 1


def all_face_up(position: Position) -> bool:
    """Whether the tableau has no face-down card."""
    return max(cards_in_play(position), default=0) < DOWN


def straight_home(table: Table, position: Position) -> list[Move]:
    """Moves that win by sending every card home, if all are face up and nothing more is needed."""
    if position[STOCK] or not all_face_up(position):
        return []
    line = []
    while moves := _home_moves(table, position):
        line.append(min(moves, key=lambda move: table.height[position[move[0]][-1]]))
        position = table.after(position, line[-1])
    return line if table.won(position) else []


def safe_moves(table: Table, position: Position, held: Collection[int] = ()) -> list[Move]:
    """What Collect does: every move home that risks nothing, one after another. The held cards stay."""
    line: list[Move] = []
    while held or not (rest := straight_home(table, position)):
        safe = safety_of(table).sources(position)
        for move in _home_moves(table, position):
            if position[move[0]][-1] not in held and (move[0] in safe or _is_harmless(table, position, move)):
                line.append(move)
                position = table.after(position, move)
                break
        else:
            return line
    return line + rest


def collect_refusal(table: Table, position: Position) -> Words:
    """Why Collect has nothing to do."""
    moves = _home_moves(table, position)
    if not moves:
        return say.NONE_CAN_GO_HOME()
    source = min((move[0] for move in moves), key=lambda source: table.height[position[source][-1]])
    card = position[source][-1]
    places = [
        top
        for top in position[HOME]
        if table.height[top] >= table.height[card] - 1 and suit(top) == suit(card)
    ]
    twin_waits = table.height[card] > 1 and len(places) < table.rules.decks
    risk = safety_of(table).side_effect(position, source) or ("twin" if twin_waits else "wanted")
    return joined(say.RISKS[risk](card=card_name(card)), say.SEND_IT_YOURSELF())


def _home_moves(table: Table, position: Position) -> list[Move]:
    return [move for move in table.moves(position) if move[1] in FOUNDATIONS]


def _is_harmless(table: Table, position: Position, move: Move) -> bool:
    """Whether a card that only the wrapping of ranks keeps from being settled can come straight back."""
    source, target, _ = move
    if position[source][-1] not in safety_of(table).settled_cards(position[HOME], wrapping=False):
        return False
    sent, back = table.after(position, move), (target, source, 1)
    return table.is_legal(sent, back) and table.after(sent, back) == position
