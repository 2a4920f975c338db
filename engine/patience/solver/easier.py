"""Proving a loss by losing an easier game, which has far fewer positions. docs/search.md has the argument."""

from __future__ import annotations

from collections.abc import Generator, Iterator

from ..cards import DOWN, UNSEEN
from ..rules.table import BYTE, REDEALS, STOCK, WASTE, Position, Table
from ..score.relations import relations_of
from .beam import SLICE
from .shortcuts import proved

MOST_EFFORT = 100_000

State = tuple[tuple[bytes, ...], bytes]  # the stumps, in order, and the waste
# For each card, its copies at home and in the reserve. For each kind, the cards that have nothing to lie on.
# Then the spaces left.
Layout = tuple[bytes, bytes, tuple[int, ...], int]


def hopeless(table: Table, position: Position) -> Iterator[bool | None]:
    """Yields None after each slice of work, and at last whether the position is proved lost."""
    yield proved(table.rules).easier_game and (yield from Easier(table, position).lost())


class Easier:
    """The cards in runs and at home may be laid out afresh at any time, helped by any that can still be drawn.

    What stays in order is the waste and the stumps: each pile up to the card that leads its top run.
    """

    def __init__(self, table: Table, position: Position) -> None:
        self.table, self.relations = table, relations_of(table)
        waste, reserve = position[WASTE], position[STOCK]
        if position[REDEALS] or not table.rules.passes:
            waste, reserve = b"", waste + reserve
        self.start: State = tuple(sorted(map(self._stump, position[:WASTE]))), waste
        self.reserve = [reserve.count(card) for card in range(UNSEEN)]
        # The kinds of card, numbered afresh. The last number is for what nothing needs.
        kinds = sorted(set(table.needs[:UNSEEN]), reverse=True)
        self.needs = [kinds.index(kind) for kind in table.needs[:UNSEEN]]
        self.offers = [kinds.index(kind) if kind in kinds else len(kinds) for kind in table.offers[:UNSEEN]]
        self.hosts = [[card for card in range(UNSEEN) if table.offers[card] == kind] for kind in kinds]
        self.fillers = {self.needs[card] for card in range(UNSEEN) if table.fills[card]}
        self.effort = 0

    def lost(self) -> Generator[None, None, bool]:
        """True is a proof that the real game is lost. False says nothing."""
        met, path = {self.start}, [(self.start, 0)]
        while path and self.effort < MOST_EFFORT:
            (stumps, waste), source = path.pop()
            if not waste and not any(stumps):
                return False
            if source < len(stumps):
                path.append(((stumps, waste), source + 1))
            # Lift the top card of the waste, or of a stump. It cannot be put back on the card beneath.
            if not source and waste:
                others, beneath, after = stumps, b"", (stumps, waste[:-1])
            elif source and stumps[source - 1]:
                others, beneath = stumps[: source - 1] + stumps[source:], stumps[source - 1][:-1]
                after = tuple(sorted((*others, self._stump(beneath)))), waste
            else:
                continue
            if after not in met and (yield from self._fits(self._first_layout(others, beneath + after[1]))):
                met.add(after)
                path.append((after, 0))
        return self.effort < MOST_EFFORT

    def _stump(self, pile: bytes) -> bytes:
        if pile:
            pile = pile[:-1] + BYTE[pile[-1] % DOWN]
            pile = pile[: len(pile) - self.table.run_length(pile) + 1]
        return b"" if len(pile) == 1 and self.table.fills[pile[0]] else pile

    def _first_layout(self, stumps: tuple[bytes, ...], buried: bytes) -> Layout:
        """The layout with as many cards home, and then in the reserve, as can be."""
        decks, needs, offers, reserve = self.table.rules.decks, self.needs, self.offers, self.reserve
        free = [decks] * UNSEEN
        for card in b"".join(stumps) + buried:
            free[card % DOWN] -= 1
        home, idle, lack = bytearray(UNSEEN), bytearray(UNSEEN), [0] * (len(self.hosts) + 1)
        for stump in stumps:
            if stump:
                lack[offers[stump[-1]]] -= 1
        for ladder in self.relations.ladders:
            gone = decks
            for card in ladder:
                if free[card] < gone:
                    gone = free[card]
                home[card], left = gone, free[card] - gone
                if left > reserve[card]:
                    lack[needs[card]] += left - reserve[card]
                    lack[offers[card]] -= left - reserve[card]
                    left = reserve[card]
                idle[card] = left
        return bytes(home), bytes(idle), tuple(lack), stumps.count(b"")

    def _fits(self, first: Layout) -> Generator[None, None, bool]:
        """Whether every card can be given a place, by using spaces and bringing other cards to the tableau."""
        layouts, met = [first], {first}
        while layouts and self.effort < MOST_EFFORT:
            self.effort += 1
            if not self.effort % (SLICE // 4):
                yield
            layout = home, idle, lack, spaces = layouts.pop()
            short = [
                (sum([home[card] + idle[card] for card in self.hosts[kind]]) - count, kind)
                for kind, count in enumerate(lack)
                if count > 0
            ]
            if not short:
                return True
            if sum([spare for spare, _ in short if spare < 0]) + spaces < 0:
                continue
            _, kind = min(short)
            mended = [self._bring(host, layout) for host in self.hosts[kind] if home[host] or idle[host]]
            if spaces and kind in self.fillers:
                mended.append((home, idle, (*lack[:kind], lack[kind] - 1, *lack[kind + 1 :]), spaces - 1))
            layouts += [layout for layout in mended if layout not in met]
            met.update(mended)
        return False

    def _bring(self, host: int, layout: Layout) -> Layout:
        """Bring a card to the tableau: from the reserve, or else from home, after those that lie on it."""
        home, idle, lack = bytearray(layout[0]), bytearray(layout[1]), list(layout[2])
        laid = [host]
        if idle[host]:
            idle[host] -= 1
        else:
            home[host] -= 1
            for card in self.relations.after[host]:
                if home[card] > home[host]:
                    home[card] -= 1
                    if idle[card] < self.reserve[card]:
                        idle[card] += 1
                    else:
                        laid.append(card)
        for card in laid:
            lack[self.needs[card]] += 1
            lack[self.offers[card]] -= 1
        return bytes(home), bytes(idle), tuple(lack), layout[3]
