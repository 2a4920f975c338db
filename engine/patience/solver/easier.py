"""Proving a loss by losing an easier game, which has far fewer positions.

In the easier game the cards in runs and at home are *free*: they may be laid out afresh at any time, and any
card that can still be drawn is *lent* to help. What stays *fixed* is the waste, and each pile up to the card
that leads its top run. A fixed card may be lifted, and so freed, if some placement then gives every free card a
place: at home, on a card that takes it, or in a space.

The real table is always such a placement, so a real win is a win here too.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..cards import DOWN, UNSEEN
from ..rules.shortcuts import shortcuts_for
from ..rules.table import BYTE, STOCK, WASTE, Position, Table
from ..score.relations import relations_of
from ..searching import SLICE, Search

MOST_EFFORT = 100_000

Fixed = tuple[tuple[bytes, ...], bytes]  # of the piles, in order, and of the waste
# Lifting a fixed card: the piles that may take it, the cards that stay buried, and what is fixed afterwards.
Freeing = tuple[tuple[bytes, ...], bytes, Fixed]
# For each card, its copies at home and on loan but unused. For each class of host, the cards that have nothing
# to lie on. Then the spaces left.
Placement = tuple[bytes, bytes, tuple[int, ...], int]


def proved_hopeless(table: Table, position: Position) -> Search[bool]:
    """True is a proof that the position is lost. False says nothing."""
    return shortcuts_for(table.rules).easier_game and (yield from Easier(table, position).lost())


class Easier:
    def __init__(self, table: Table, position: Position) -> None:
        self.table, self.relations = table, relations_of(table)
        waste, lent = position[WASTE], position[STOCK]
        if table.may_redeal(position):
            waste, lent = b"", waste + lent
        self.start: Fixed = tuple(sorted(map(self._fixed, table.tableau(position)))), waste
        self.lent = [lent.count(card) for card in range(UNSEEN)]
        # The classes of host, numbered afresh. The last number is for what nothing needs.
        classes = sorted(set(table.needs[:UNSEEN]), reverse=True)
        self.needs = [classes.index(need) for need in table.needs[:UNSEEN]]
        self.offers = [
            classes.index(offer) if offer in classes else len(classes) for offer in table.offers[:UNSEEN]
        ]
        self.hosts = [[card for card in range(UNSEEN) if table.offers[card] == need] for need in classes]
        self.fillers = {self.needs[card] for card in range(UNSEEN) if table.fills[card]}
        self.effort = 0

    def lost(self) -> Search[bool]:
        met, path = {self.start}, [(self.start, self._lifts(self.start))]
        while path and self.effort < MOST_EFFORT:
            (piles, waste), lifts = path[-1]
            if not waste and not any(piles):
                return False
            for others, buried, after in lifts:
                if after not in met and (yield from self._fits(self._first_placement(others, buried))):
                    met.add(after)
                    path.append((after, self._lifts(after)))
                    break
            else:
                path.pop()
        return self.effort < MOST_EFFORT

    def _lifts(self, state: Fixed) -> Iterator[Freeing]:
        """Each fixed card that is on top. It cannot be put back on the card beneath."""
        piles, waste = state
        if waste:
            yield piles, waste[:-1], (piles, waste[:-1])
        for i, pile in enumerate(piles):
            if pile:
                others = piles[:i] + piles[i + 1 :]
                yield others, pile[:-1] + waste, (tuple(sorted((*others, self._fixed(pile[:-1])))), waste)

    def _fixed(self, pile: bytes) -> bytes:
        if pile:
            pile = pile[:-1] + BYTE[pile[-1] % DOWN]
            pile = pile[: len(pile) - self.table.run_length(pile) + 1]
        return b"" if len(pile) == 1 and self.table.fills[pile[0]] else pile

    def _first_placement(self, piles: tuple[bytes, ...], buried: bytes) -> Placement:
        """The placement with as many cards home, and then as few borrowed, as can be."""
        decks, needs, offers, lent = self.table.rules.decks, self.needs, self.offers, self.lent
        free = [decks] * UNSEEN
        for card in b"".join(piles) + buried:
            free[card % DOWN] -= 1
        home, unused, lack = bytearray(UNSEEN), bytearray(UNSEEN), [0] * (len(self.hosts) + 1)
        for pile in piles:
            if pile:
                lack[offers[pile[-1]]] -= 1
        for ladder in self.relations.ladders:
            gone = decks
            for card in ladder:
                if free[card] < gone:
                    gone = free[card]
                home[card], left = gone, free[card] - gone
                if left > lent[card]:
                    lack[needs[card]] += left - lent[card]
                    lack[offers[card]] -= left - lent[card]
                    left = lent[card]
                unused[card] = left
        return bytes(home), bytes(unused), tuple(lack), piles.count(b"")

    def _fits(self, first: Placement) -> Search[bool]:
        """Whether every card can be given a place, by using spaces and bringing other cards to the tableau."""
        placements, met = [first], {first}
        while placements and self.effort < MOST_EFFORT:
            self.effort += 1
            if not self.effort % (SLICE // 4):
                yield 0
            placement = home, unused, lack, spaces = placements.pop()
            short = [
                (sum([home[card] + unused[card] for card in self.hosts[need]]) - count, need)
                for need, count in enumerate(lack)
                if count > 0
            ]
            if not short:
                return True
            if sum([spare for spare, _ in short if spare < 0]) + spaces < 0:
                continue
            _, need = min(short)
            nearer = [self._bring(host, placement) for host in self.hosts[need] if home[host] or unused[host]]
            if spaces and need in self.fillers:
                nearer.append((home, unused, (*lack[:need], lack[need] - 1, *lack[need + 1 :]), spaces - 1))
            placements += [placement for placement in nearer if placement not in met]
            met.update(nearer)
        return False

    def _bring(self, host: int, placement: Placement) -> Placement:
        """Bring a card to the tableau: by borrowing it, or else from home, after those that lie on it."""
        home, unused, lack = bytearray(placement[0]), bytearray(placement[1]), list(placement[2])
        laid = [host]
        if unused[host]:
            unused[host] -= 1
        else:
            home[host] -= 1
            for card in self.relations.after[host]:
                if home[card] > home[host]:
                    home[card] -= 1
                    if unused[card] < self.lent[card]:
                        unused[card] += 1
                    else:
                        laid.append(card)
        for card in laid:
            lack[self.needs[card]] += 1
            lack[self.offers[card]] -= 1
        return bytes(home), bytes(unused), tuple(lack), placement[3]
