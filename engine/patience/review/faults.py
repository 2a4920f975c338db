"""What one way of playing loses beside another: the differences between the two tables, weightiest first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ..cards import DOWN, EMPTY, UNSEEN, suit
from ..player.plan import player_of
from ..player.seen import Seen, unseen_cards
from ..rules.table import FOUNDATION, HOME, STOCK, WASTE, Table
from ..words import reasons as say
from .facts import Fact, guests

SOON = 3  # a card is soon wanted when it is at most this far above its foundation
LATE = 10  # and goes home late from this height up
MOST_BY_FEATURES = 50  # or a fault would take the credit for all else that its features count

_PLACES = ("takes_any", "takes_free_card", "takes_under_waste", "takes_coming", "takes_later", "takes_run")
_WANTED = ("wanted_on_top", "wanted_second", "wanted_deeper", "wanted_next_near_top")
_BLOCKING = ("blocks", "blocks_closely", "blocks_deeply", "near_blocked")
_WASTE = ("waste_size", "wanted_in_waste", "crowded", "most_crowded", "waits_for_waste", "above_lowest")

# For each kind of fault: how much it explains by itself, in the units of the score, and the features that it
# stands for. Of the faults that are true, the one given is that with most of these two together.
WEIGHT = {
    say.NEEDED_FOR: (60, _WASTE),
    say.PLACE_FOR_WASTE: (12, ("takes_free_card", "takes_under_waste", "run_fits_waste")),
    say.PLACE_FOR: (4, ("takes_run",)),
    say.PLACE_FOR_UNSEEN: (10, ("takes_any", "takes_later")),
    say.TWIN_FIRST: (8, _WANTED),
    say.COVERS_AT_HOME: (0, ()),
    say.BLIND_REFILL: (14, ("card",)),
    say.SPENDS_SPACE: (30, ("spaces",)),
    say.SPENDS_LAST_SPACE: (30, ("spaces",)),
    say.SPENDS_CELL: (20, ("cells_in_use", "card_in_cell")),
    say.ROOM_FOR_OTHER: (40, _WASTE),
    say.COVERS_READY: (25, _WANTED),
    say.COVERS_SOON: (8, _WANTED),
    say.BLOCKS: (20, _BLOCKING),
    say.TIES_UP: (10, ("waits_for_waste", "bottom_waits_for_waste")),
    say.COVERS_LONE: (12, ("face_down", "wanted_at_bottom")),
    say.COVERS_FACE_DOWN: (10, ("face_down",)),
    say.TAKES_PLACE: (2, _PLACES),
    say.LENGTHENS: (1, ("takes_run",)),
    say.GOES_LATE: (15, ("card",)),
    say.CAN_TURN_OVER: (80, ("face_down",)),
    say.CAN_REFILL: (50, _WASTE),
    say.CAN_EMPTY: (30, ("spaces",)),
    say.BURIES: (35, _WASTE),
    say.BURIES_OVER: (35, (*_WASTE, *_BLOCKING)),
    say.CAN_PLAY: (15, ("waste_size", "drawable", "drawable_wanted")),
    say.CAN_GO_HOME: (-10, ("foundation", "card")),
    say.CAN_UNCOVER: (5, ("breaks", *_WANTED)),
    say.MORE_PLACES: (0, _PLACES),
}


class Fault(NamedTuple):
    fact: Fact
    habit: str  # a key of words.review.HABITS


def faults(table: Table, start: Seen, better: Seen, worse: Seen) -> list[Fault]:
    """The faults of going from `start` to `worse` rather than to `better`."""
    score = player_of(table).score_for(start)
    low, high = score.parts(better), score.parts(worse)

    def weight(fault: Fault) -> int:
        own, features = WEIGHT[fault.fact.phrase]
        return own + min(sum(high.get(name, 0) - low.get(name, 0) for name in features), MOST_BY_FEATURES)

    return sorted(_Contrast(table, start, better, worse).faults(), key=weight, reverse=True)


def fatal_fault(table: Table, start: Seen, better: Seen, worse: Seen) -> Fault | None:
    """For a move that gives up a win: what the win needed its card or its place for, or else what it spoils."""
    found = faults(table, start, better, worse)
    needed = [fault for fault in found if fault.fact.phrase in (say.NEEDED_FOR, say.ROOM_FOR_OTHER)]
    spoilt = [each for each in faults(table, start, start, worse) if each.fact.host == EMPTY or each in found]
    return next(iter(needed or spoilt or found), None)


class Layout:
    """Where each seen card lies, whatever the order of the piles."""

    def __init__(self, table: Table, view: Seen) -> None:
        self.view, self.piles = view, view[: table.width]
        # Each face-up card with what it lies on: a card, UNSEEN for a face-down one, or EMPTY.
        self.links = Counter(
            (card, beneath % DOWN)
            for pile in self.piles
            for beneath, card in zip((EMPTY, *pile), pile, strict=False)
            if card < UNSEEN
        )
        self.tops = bytes(pile[-1] for pile in self.piles if pile and pile[-1] < UNSEEN)
        self.home = Counter(b"".join(table.cards(view, FOUNDATION + i) for i in range(len(view[HOME]))))
        self.talon = Counter(card for card in view[WASTE] + view[STOCK] if card < UNSEEN)
        self.cells = Counter(b"".join(view[table.width : WASTE]))
        self.spaces = self.piles.count(b"")
        self.face_down = sum(card >= DOWN for pile in self.piles for card in pile)


class _Contrast:
    def __init__(self, table: Table, start: Seen, better: Seen, worse: Seen) -> None:
        self.table = table
        self.start, self.better, self.worse = (Layout(table, view) for view in (start, better, worse))
        self.unseen = bytes(unseen_cards(table, start))
        # The links that only one of the two made, and those that only the better broke.
        self.made_well = self.better.links - self.worse.links - self.start.links
        self.made_badly = self.worse.links - self.better.links - self.start.links
        self.broken_well = (self.start.links & self.worse.links) - self.better.links

    def faults(self) -> Iterator[Fault]:
        start, better, worse = self.start, self.better, self.worse
        for card in worse.home - better.home:
            habit = "missed-takeback" if better.home[card] < start.home[card] else "home-too-soon"
            yield from (Fault(fact, habit) for fact in self._kept_back(card))
        for card, beneath in self.made_badly:
            if beneath == EMPTY:
                yield from (Fault(fact, "spent-space") for fact in self._in_space(card))
            elif beneath < UNSEEN:
                yield from (Fault(fact, "poor-build") for fact in self._built(card, beneath))
        for card in worse.cells - better.cells - start.cells:
            if worse.cells.total() > better.cells.total():
                yield Fault(Fact(say.SPENDS_CELL, card), "spent-space")
        for card, beneath in self.broken_well:
            yield from self._lifted(card, beneath)
        for card in (worse.talon & start.talon) - better.talon:
            yield Fault(self._left_in_waste(card), "missed-dig")
        if sent := sorted((better.home - worse.home).elements(), key=self.table.height.__getitem__):
            yield Fault(Fact(say.CAN_GO_HOME, sent[0], n=len(sent)), "missed-home")
        for card, beneath in (start.links & better.links) - worse.links:
            if beneath == EMPTY and self._refilled(worse) and not self._refilled(better):
                habit = "home-too-soon" if worse.home[card] > better.home[card] else "poor-build"
                yield Fault(Fact(say.BLIND_REFILL, card), habit)
        if (more := self._places(better) - self._places(worse)) > 0:
            yield Fault(Fact(say.MORE_PLACES, n=more), "missed-shift")

    def _kept_back(self, card: int) -> Iterator[Fact]:
        """For a card that only the worse play has at home."""
        table, better = self.table, self.better
        yield from (Fact(say.NEEDED_FOR, card, guest) for guest, host in self.made_well if host == card)
        if card in better.tops:
            if in_waste := guests(table, card, better.view[WASTE]):
                yield Fact(say.PLACE_FOR_WASTE, card, in_waste[-1])
            if unseen := guests(table, card, self.unseen):
                yield Fact(say.PLACE_FOR_UNSEEN, card, n=len(unseen))
            leads = bytes(pile[-table.run_length(pile)] for pile in better.piles if pile and pile[-1] != card)
            if others := guests(table, card, leads + better.view[STOCK] + bytes(better.cells)):
                yield Fact(say.PLACE_FOR, card, others[0])
        if better.talon[card] > self.worse.talon[card] and any(card in pile for pile in better.piles):
            yield Fact(say.TWIN_FIRST, card)
        if table.rules.takebacks and (below := table.follows[card]) in better.view[HOME] and below != EMPTY:
            wanted = guests(table, below, self.unseen + better.view[WASTE])
            if wanted and any(table.takes(pile, below) for pile in better.piles):
                yield Fact(say.COVERS_AT_HOME, card, below)

    def _in_space(self, card: int) -> Iterator[Fact]:
        if self.worse.spaces < self.better.spaces:
            yield Fact(say.SPENDS_SPACE if self.worse.spaces else say.SPENDS_LAST_SPACE, card)
        elif not self.table.rules.refills:
            yield from self._rivals(card, EMPTY)

    def _rivals(self, card: int, place: int) -> Iterator[Fact]:
        for other, beneath in self.made_well:
            if beneath == place and other != card:
                yield Fact(say.ROOM_FOR_OTHER, card, other)

    def _built(self, card: int, host: int) -> Iterator[Fact]:
        """For a card that only the worse play builds on this host."""
        table, worse = self.table, self.worse
        pair = bytes([host, card])
        pile = next(pile[: pile.rfind(pair) + 1] for pile in worse.piles if pair in pile)
        built = partial(Fact, card=card, host=host)
        yield from self._rivals(card, host)
        if table.follows[host] in worse.view[HOME]:
            yield built(say.COVERS_READY)
        elif 0 < table.height[host] - self._reached(host) <= SOON:
            yield built(say.COVERS_SOON)
        if blocked := self._before(card, pile):
            yield built(say.BLOCKS, other=blocked[0])
        if host in self.better.tops and (unseen := guests(table, host, self.unseen)):
            yield built(say.TAKES_PLACE, n=len(unseen))
        if not table.rules.runs:  # or the card would move with its host
            if table.rules.passes and (awaited := self._before(card, worse.view[WASTE])):
                yield built(say.TIES_UP, other=awaited[0])
            if len(pile) == 1:
                yield built(say.COVERS_LONE)
            if face_down := sum(other >= DOWN for other in pile):
                yield built(say.COVERS_FACE_DOWN, n=face_down)
            if (run := table.run_length(pile)) > 1:
                yield built(say.LENGTHENS, n=run + 1)
        if table.height[card] >= LATE and self.better.talon[card] > worse.talon[card]:
            yield built(say.GOES_LATE)

    def _lifted(self, card: int, beneath: int) -> Iterator[Fault]:
        """For a card that only the better play moves from where it lay."""
        better, worse = self.better, self.worse
        if beneath == UNSEEN:
            if better.face_down < worse.face_down:
                yield Fault(Fact(say.CAN_TURN_OVER, card), "missed-flip")
        elif beneath != EMPTY:
            if beneath in better.tops or better.links[beneath, EMPTY] < worse.links[beneath, EMPTY]:
                yield Fault(Fact(say.CAN_UNCOVER, card, beneath), "missed-shift")
        elif self._refilled(better) and not self._refilled(worse):
            yield Fault(Fact(say.CAN_REFILL, card), "missed-space")
        elif better.spaces > worse.spaces:
            yield Fault(Fact(say.CAN_EMPTY, card), "missed-space")

    def _left_in_waste(self, card: int) -> Fact:
        waste = self.worse.view[WASTE]
        if self.table.rules.passes is None or card not in waste:
            return Fact(say.CAN_PLAY, card)
        if blocked := self._before(card, waste[: waste.rfind(card)]):
            return Fact(say.BURIES_OVER, card, blocked[0])
        drew = len(self.worse.view[STOCK]) < len(self.start.view[STOCK]) and waste[-1] == UNSEEN
        return Fact(say.BURIES if drew else say.CAN_PLAY, card)

    def _refilled(self, layout: Layout) -> bool:
        return self.table.rules.refills and bytes([UNSEEN]) in layout.piles

    def _reached(self, card: int) -> int:
        """The height of the highest foundation that this card could yet go on."""
        height = self.table.height
        tops = [top for top in self.worse.view[HOME] if top != EMPTY and suit(top) == suit(card)]
        return max([height[top] for top in tops if height[top] < height[card]], default=0)

    def _before(self, card: int, cards: bytes) -> list[int]:
        """Those of the cards that must go home before this one, as they have no twin that could do instead."""
        height, decks = self.table.height, self.table.rules.decks
        return [
            other
            for other in cards
            if other < UNSEEN
            and suit(other) == suit(card)
            and height[other] < height[card]
            and cards.count(other) + self.worse.home[card] >= decks
        ]

    def _places(self, layout: Layout) -> int:
        """How many of the unseen cards the tableau would take."""
        piles = [pile for pile in layout.piles if not pile or pile[-1] < UNSEEN]
        return sum(any(self.table.takes(pile, card) for pile in piles) for card in self.unseen)
