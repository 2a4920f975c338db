"""Whether the cards that are free could all be given a place, however they would get there.

A card is *free* unless it is buried or fixed in a pile. A *placement* has each free card at home, on a card that
takes it, or in a space. Every arrangement that moves can reach is a placement, so what no placement allows
cannot happen in the game. That is how millions of arrangements are ruled out as one.

The search begins with all that can be at home. While some class of card lacks a host, it uses a space or brings
a host to the tableau. Any placement differs from the first only by such changes, so none is missed.
"""

from __future__ import annotations

from ..cards import DOWN, UNSEEN, suit
from ..rules.table import BYTE, Table
from ..score.relations import relations_of
from ..searching import SLICE, Search

Piles = tuple[bytes, ...]  # the fixed cards of each; with none, it is a space
# For each card, its copies at home and on loan but unused. For each class of host, the cards that have nothing
# to lie on. Then the spaces left.
Placement = tuple[bytes, bytes, tuple[int, ...], int]


class Placer:
    """`lent` cards are free, and need no place. Once `most_effort` is spent, whatever is asked may fit."""

    def __init__(self, table: Table, lent: bytes, most_effort: int) -> None:
        self.table, self.relations, self.most_effort = table, relations_of(table), most_effort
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

    def fits(self, piles: Piles, buried: bytes) -> Search[bool]:
        """Whether there is a placement."""
        return self._completes(self._first(piles, buried))

    def receives(self, card: int, piles: Piles, buried: bytes) -> Search[bool]:
        """Whether some placement of the other cards leaves this one a move: home, to a host or to a space."""
        buried += BYTE[card]
        # To take the card, a foundation holds one of each card before it, and no more.
        before, fixed = self.relations.before[card], b"".join(piles) + buried
        could_go_home = all(fixed.count(c) + fixed.count(c + DOWN) < self.table.rules.decks for c in before)
        if could_go_home and (
            yield from self._completes(self._first(piles, buried + bytes(before), suit(card)))
        ):
            return True
        home, unused, lack, spaces = self._first(piles, buried)
        need = self.needs[card]
        return (
            yield from self._completes(
                (home, unused, (*lack[:need], lack[need] + 1, *lack[need + 1 :]), spaces)
            )
        )

    def _first(self, piles: Piles, buried: bytes, held_suit: int | None = None) -> Placement:
        """The placement with as many cards home, and then as few borrowed, as can be.

        One foundation of the held suit takes none of the free cards.
        """
        decks, needs, offers, lent = self.table.rules.decks, self.needs, self.offers, self.lent
        free = [decks] * UNSEEN
        for card in b"".join(piles) + buried:
            free[card % DOWN] -= 1
        home, unused, lack = bytearray(UNSEEN), bytearray(UNSEEN), [0] * (len(self.hosts) + 1)
        for pile in piles:
            if pile:
                lack[offers[pile[-1]]] -= 1
        for each, ladder in enumerate(self.relations.ladders):
            gone = decks - (each == held_suit)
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

    def _completes(self, first: Placement) -> Search[bool]:
        """Whether every card can be given a place, by using spaces and bringing other cards to the tableau."""
        placements, met = [first], {first}
        while placements and self.effort < self.most_effort:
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
        return bool(placements)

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
