"""What one way of playing loses beside another: the differences between the two tables, weightiest first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from ..cards import DOWN, EMPTY, UNSEEN, suit
from ..player.plan import player_of
from ..player.seen import Seen, unseen_cards
from ..rules.table import HOME, STOCK, WASTE, Table, groups_of
from ..score.features import Weights
from ..words import reasons as say
from ..words.phrase import Phrase
from .facts import Fact, blocked_by, guests

LATE = 10  # a card goes home late from this height up
MOST_BY_FEATURES = 50  # or a fault would take the credit for all else that its features count

# The features that a fault stands for, picked from a `Weights` that holds one cost for each.
Features = Callable[[Weights], tuple[Any, ...]]


def _waste(of: Weights) -> tuple[Any, ...]:
    return of.waste_size, of.wanted_in_waste, of.crowded, of.most_crowded, of.above_lowest


def _wanted(of: Weights) -> tuple[Any, ...]:
    return of.wanted_on_top, of.wanted_second, of.wanted_deeper, of.wanted_next_near_top


def _places(of: Weights) -> tuple[Any, ...]:
    return of.takes_any, of.takes_later, of.takes_free_card, of.takes_under_waste


def _suits(of: Weights) -> tuple[Any, ...]:
    return of.in_suit, of.piece_length, of.pieces


# For each kind of fault: how much it explains by itself, in the units of the score, and its features.
HARMS: dict[Phrase, tuple[int, Features]] = {  # what a move spoils
    say.NEEDED_FOR: (60, _waste),
    say.PLACE_FOR_WASTE: (12, _places),
    say.PLACE_FOR_UNSEEN: (10, _places),
    say.TWIN_FIRST: (4, _wanted),
    say.COVERS_AT_HOME: (0, lambda of: ()),
    say.SPENDS_SPACE: (30, lambda of: (of.spaces,)),
    say.SPENDS_CELL: (20, lambda of: (of.cells_in_use, of.card_in_cell)),
    say.COVERS_READY: (25, lambda of: (of.blocks, *_wanted(of))),
    say.BLOCKS: (20, lambda of: (of.blocks, of.blocks_closely, of.blocks_deeply)),
    say.TIES_UP: (10, lambda of: (of.waits_for_waste, of.bottom_waits_for_waste)),
    say.COVERS_LONE: (12, lambda of: (of.face_down, of.wanted_at_bottom)),
    say.COVERS_FACE_DOWN: (10, lambda of: (of.face_down,)),
    say.TAKES_PLACE: (2, _places),
    say.LENGTHENS: (1, lambda of: (of.takes_run,)),
    say.OFF_SUIT: (10, lambda of: (of.off_suit, of.pieces, of.top_piece)),
    say.SPLITS_SUIT: (20, _suits),
    say.GOES_LATE: (15, lambda of: (of.card,)),
}
OMISSIONS: dict[Phrase, tuple[int, Features]] = {  # what is left undone
    say.CAN_TAKE_BACK: (60, _waste),
    say.CAN_TURN_OVER: (80, lambda of: (of.face_down,)),
    say.CAN_EMPTY: (40, lambda of: (of.spaces, *_waste(of))),
    say.CAN_JOIN: (20, _suits),
    say.CAN_UNCOVER: (5, lambda of: (of.breaks, *_wanted(of))),
    say.BURIES_OVER: (35, lambda of: (of.blocks, *_waste(of))),
    say.CAN_PLAY: (15, lambda of: (of.drawable_wanted, *_waste(of))),
    say.CAN_GO_HOME: (-10, lambda of: (of.foundation, of.card)),
}
KINDS = HARMS | OMISSIONS
SAY_WHERE = (
    say.CAN_TAKE_BACK,
    say.BURIES_OVER,
    say.CAN_PLAY,
)  # these need no pile to tell a card from its twin


class Fault(NamedTuple):
    fact: Fact
    weight: int


def faults(table: Table, start: Seen, better: Seen, worse: Seen, played: Seen | None = None) -> list[Fault]:
    """The faults of going from `start` to `worse` rather than to `better`.

    If the player's own moves go only as far as `played`, the faults are those of these moves that last.
    """
    found = list(_Contrast(table, start, better, worse).facts())
    if played and played != worse:
        lasting = {fact.card for fact in found}
        found = [fact for fact in _Contrast(table, start, better, played).facts() if fact.card in lasting]
    score = player_of(table).score_for(start)
    low, high = score.parts(better), score.parts(worse)
    rise = Weights._make(high[name] - low[name] for name in Weights._fields)

    def weighed(fact: Fact) -> Fault:
        own, features = KINDS[fact.phrase]
        return Fault(fact, own + min(sum(features(rise)), MOST_BY_FEATURES))

    return sorted(map(weighed, found), key=lambda fault: -fault.weight)


def harm(table: Table, start: Seen, better: Seen, worse: Seen, played: Seen | None = None) -> Fact | None:
    """What the worse way spoils most, as against what it merely leaves undone."""
    found = (fault.fact for fault in faults(table, start, better, worse, played))
    return next((fact for fact in found if fact.phrase in HARMS), None)


class Arrangement:
    """Where each seen card lies, whatever the order of the piles."""

    def __init__(self, table: Table, view: Seen) -> None:
        self.view, self.piles = view, table.tableau(view)
        # Each face-up card with what it lies on: a card, UNSEEN for a face-down one, or EMPTY.
        self.links = Counter(
            (card, beneath % DOWN)
            for pile in self.piles
            for beneath, card in zip((EMPTY, *pile), pile, strict=False)
            if card < UNSEEN
        )
        self.tops = bytes(pile[-1] for pile in self.piles if pile)
        self.home = Counter(
            b"".join(table.cards(view, pile) for pile in groups_of(table.rules)["foundation"])
        )
        self.talon = Counter(card for card in view[WASTE] + view[STOCK] if card < UNSEEN)
        self.cells = Counter(b"".join(table.in_cells(view)))
        self.spaces = self.piles.count(b"")
        self.emptied = self.spaces + (self.piles.count(bytes([UNSEEN])) if table.refills else 0)
        self.face_down = sum(card >= DOWN for pile in self.piles for card in pile)


class _Contrast:
    def __init__(self, table: Table, start: Seen, better: Seen, worse: Seen) -> None:
        self.table = table
        self.start, self.better, self.worse = (Arrangement(table, view) for view in (start, better, worse))
        self.unseen = unseen_cards(table, start)
        self.laid = self.worse.links - self.better.links - self.start.links  # by the worse way alone

    def facts(self) -> Iterator[Fact]:
        return (fact if fact.phrase in SAY_WHERE else self._located(fact) for fact in self._differences())

    def _located(self, fact: Fact) -> Fact:
        """A harm is done by a move of the worse way, and an omission is a move of the better."""
        table, before, pair = self.table, self.start.view, bytes([fact.host, fact.card])
        after = (self.worse if fact.phrase in HARMS else self.better).view
        piles = (*range(table.width), *table.cells, WASTE)
        left = (pile for pile in piles if before[pile].count(fact.card) > after[pile].count(fact.card))
        onto = (pile for pile in piles if before[pile].count(pair) < after[pile].count(pair))
        return fact.located(table, before, card=next(left, None), host=next(onto, None))

    def _differences(self) -> Iterator[Fact]:
        start, better, worse = self.start, self.better, self.worse
        yield from self._of_suits() if self.table.rules.goes_home == "suits" else self._of_cards()
        for card, beneath in self.laid:
            if beneath == EMPTY and worse.spaces < better.spaces:
                yield Fact(say.SPENDS_SPACE, card)
        if worse.cells.total() > better.cells.total():
            yield from (Fact(say.SPENDS_CELL, card) for card in worse.cells - better.cells - start.cells)
        for card, beneath in (start.links & worse.links) - better.links:
            yield from self._not_lifted(card, beneath)

    def _of_suits(self) -> Iterator[Fact]:
        """Where only a whole suit goes home, what counts is which cards are joined in suit."""
        start, better, worse, hosts = self.start, self.better, self.worse, self.table.hosts
        for card, host in self.laid:
            if host in hosts[card] and suit(host) != suit(card):
                yield Fact(say.OFF_SUIT, card, host=host)
        if worse.home - better.home:  # its links have gone home, and not been lost
            return
        for card, host in better.links - worse.links:
            if host in hosts[card] and suit(host) == suit(card):
                was_split = start.links[card, host] > worse.links[card, host]
                yield Fact(say.SPLITS_SUIT, card, host) if was_split else Fact(say.CAN_JOIN, card, host=host)

    def _of_cards(self) -> Iterator[Fact]:
        """Where cards go home one by one, what counts is the order in which they lie."""
        start, better, worse = self.start, self.better, self.worse
        for card in worse.home - better.home:
            yield from self._at_home(card)
        for card, host in self.laid:
            if host < UNSEEN:
                yield from self._built(card, host)
        yield from map(self._left_in_waste, (worse.talon & start.talon) - better.talon)
        if sent := (better.home - worse.home) - (start.home - worse.home):
            yield Fact(say.CAN_GO_HOME, min(sent, key=self.table.height.__getitem__))

    def _at_home(self, card: int) -> Iterator[Fact]:
        """For a card that only the worse way has at home."""
        table, start, better, worse = self.table, self.start, self.better, self.worse
        sent = worse.home[card] > start.home[card]
        for guest, host in better.links - worse.links - start.links:
            if host == card:
                yield Fact(say.NEEDED_FOR if sent else say.CAN_TAKE_BACK, card, guest)
        if not sent:
            return
        if card in better.tops:
            if in_waste := guests(table, worse.view, card, worse.view[WASTE]):
                yield Fact(say.PLACE_FOR_WASTE, card, in_waste[-1])
            if unseen := guests(table, worse.view, card, self.unseen):
                yield Fact(say.PLACE_FOR_UNSEEN, card, n=len(unseen))
        below = table.follows[card]
        if below in better.view[HOME] and below != EMPTY:
            if worse.home[card] < table.copies[card] and below not in worse.view[HOME]:
                yield Fact(say.TWIN_FIRST, card)
            wanted = guests(table, worse.view, below, [*self.unseen, *worse.view[WASTE]])
            if table.rules.takebacks and wanted and any(table.takes(pile, below) for pile in worse.piles):
                yield Fact(say.COVERS_AT_HOME, card, below)

    def _built(self, card: int, host: int) -> Iterator[Fact]:
        """For a card that only the worse way builds on this host."""
        table, worse, pair = self.table, self.worse, bytes([host, card])
        pile = next(
            pile[: pile.rfind(pair) + 1]
            for pile, was in zip(worse.piles, self.start.piles, strict=True)
            if pile.count(pair) > was.count(pair)
        )
        built = partial(Fact, card=card, host=host)
        if table.follows[host] in worse.view[HOME]:
            yield built(say.COVERS_READY)
        if blocked := blocked_by(table, worse.view, card, pile[:-1]):
            yield built(say.BLOCKS, other=blocked[0])
        if host in self.better.tops and (unseen := guests(table, worse.view, host, self.unseen)):
            yield built(say.TAKES_PLACE, n=len(unseen))
        if not table.runs:  # or the card would move with its host
            if table.rules.passes and (awaited := blocked_by(table, worse.view, card, worse.view[WASTE])):
                yield built(say.TIES_UP, other=awaited[0])
            if len(pile) == 1 and worse.emptied <= self.better.emptied:
                yield built(say.COVERS_LONE)
            if face_down := sum(other >= DOWN for other in pile):
                yield built(say.COVERS_FACE_DOWN, n=face_down)
            if table.run_length(pile) > 1:
                yield built(say.LENGTHENS)
        if table.height[card] >= LATE and self.better.talon[card] > worse.talon[card]:
            yield built(say.GOES_LATE)

    def _not_lifted(self, card: int, beneath: int) -> Iterator[Fact]:
        """For a card that only the better way moves from where it lay."""
        better, worse = self.better, self.worse
        if beneath == UNSEEN:
            if better.face_down < worse.face_down:
                yield Fact(say.CAN_TURN_OVER, card)
        elif beneath == EMPTY:
            if better.emptied > worse.emptied:
                yield Fact(say.CAN_EMPTY, card)
        elif beneath in better.tops or better.home[beneath] > worse.home[beneath]:
            yield Fact(say.CAN_UNCOVER, card, beneath)

    def _left_in_waste(self, card: int) -> Fact:
        table, worse, waste = self.table, self.worse, self.worse.view[WASTE]
        if table.rules.passes and (
            blocked := blocked_by(table, worse.view, card, waste[: waste.rfind(card) + 1])
        ):
            return Fact(say.BURIES_OVER, card, blocked[0])
        return Fact(say.CAN_PLAY, card)
