"""The fair player: from what has been seen, the moves to make before the next card is seen."""

from __future__ import annotations

from collections.abc import Generator
from functools import lru_cache
from heapq import heappop, heappush, nsmallest
from typing import NamedTuple

from ..cards import UNSEEN, rank
from ..rules.table import BYTE, DRAW, HOME, STOCK, Move, Table
from ..score.features import Weights
from ..score.score import Score
from ..score.tuned import tuned
from ..searching import after_count
from ..solver.beam import SLICE, Beam, Node, line_to
from ..solver.easier import hopeless
from ..solver.lines import gestures_along
from ..solver.steps import steps_of, unpack
from ..solver.stuck import stuck
from .seen import Seen, count_unseen, unseen_cards

Plan = list[list[Move]]  # gestures

PATIENCE = 600  # positions expanded before giving up, while no way to see a card is known
MARGIN = 40  # a finalist costs at most this much more than the best
GUESSES = 13  # cards tried for each finalist
AHEAD = 4  # positions expanded after each guess


class Style(NamedTuple):
    """How hard the fair player searches a game."""

    width: int  # positions expanded for a plan
    finalists: int  # ways of seeing a card that are judged by what could follow for each card it might be
    flip: int  # a bonus for turning over a card, in the units of the score
    finish: int  # the widest beam, once every card has been seen

    def cut_down(self, width: int = 20) -> Style:
        return self._replace(width=min(width, self.width), finalists=1, finish=30)


class Glance(NamedTuple):
    cost: int
    view: Seen  # at the end of the line, with its piles in any order
    keys: list[bytes]


class Player:
    """Is only ever shown views: positions with the unseen cards taken out."""

    def __init__(self, table: Table, weights: list[Weights], style: Style) -> None:
        self.table, self.style = table, style
        self.steps = steps_of(table)
        self.scores = [Score(table, phase) for phase in weights]

    def phase(self, view: Seen) -> int:
        """Which set of weights judges the moves from here: 0 at the end of a game."""
        return self.steps.phase(self.steps.layer(view, self.steps.key(view)))

    def score_for(self, view: Seen) -> Score:
        return self.scores[self.phase(view)]

    def cost(self, start: Seen, after: Seen) -> int:
        """How a view that moves lead to looks from their start, with the bonus for any card turned over."""
        flips = sum([pile.count(UNSEEN) for pile in after[:HOME]]) - start[STOCK].count(UNSEEN)
        return self.score_for(start).cost(after) - flips * self.style.flip

    def glance(self, view: Seen, width: int, patience: int) -> Generator[int, None, Glance | None]:
        """The best way to see a card that a search of this size finds, with no guess at the card."""
        look = _Look(self, self.score_for(view))
        yield from look.around(view, width, patience, hasty=True)
        if not look.reveals:
            return None
        best = min(look.reveals)
        after = Seen(unpack(best[1]))
        return Glance(self.cost(view, after), after, line_to(best))

    def plan(self, view: Seen) -> Generator[int, None, Plan]:
        """Gestures that end in progress that cannot be undone, or with more cards home. Empty if none do."""
        steps = self.steps
        if steps.cycles and UNSEEN in view[STOCK]:  # looking through the stock is free
            return [[steps.safe_move(view) or DRAW]]
        search = self.explore(view) if count_unseen(view) else self._play_out(view)
        keys, searched = yield from after_count(0, search)
        return (yield from gestures_along(steps, view, keys, searched))

    def explore(self, view: Seen) -> Generator[int, None, list[bytes]]:
        """The keys of the best way to see a card or, failing that, of getting as far as can be."""
        style = self.style
        score = self.score_for(view)
        look = _Look(self, score)
        yield from look.around(view, style.width, PATIENCE, hasty=True)
        if not look.reveals:
            yield from look.around(view, style.width, PATIENCE, hasty=False)
        if not look.reveals:
            return line_to(min(look.expanded, key=self._left))
        limit = min(look.reveals)[0] + MARGIN
        finalists = [node for node in nsmallest(style.finalists, look.reveals) if node[0] <= limit]
        if len(finalists) > 1:
            guesses = _spread(unseen_cards(self.table, view))
            for i, (cost, key, parent) in enumerate(finalists):
                total = len(guesses) * (cost - score.cost(unpack(key)))
                for card in guesses:
                    # In a key, the card just turned up comes before any unseen card of the stock.
                    guess = Seen(unpack(key.replace(BYTE[UNSEEN], BYTE[card], 1)))
                    yield from look.around(guess, AHEAD, AHEAD, hasty=True)
                    total += min(look.reveals or look.expanded)[0]
                finalists[i] = total, key, parent
        keys, in_stock = line_to(min(finalists)), view[STOCK].count(UNSEEN)
        return keys[: next((i for i, key in enumerate(keys) if key.count(UNSEEN) > in_stock), len(keys)) + 1]

    def _play_out(self, view: Seen) -> Generator[int, None, list[bytes]]:
        """With every card seen: the keys of a win, or else of going as far as the game will go."""
        over, searched = yield from after_count(0, stuck(self.table, view))
        if over:
            return []
        widest = self.style.finish
        for lost in hopeless(self.table, view):
            widest = 0 if lost else widest
            yield searched
        beam = Beam(self.table, view, tuned(self.table.rules)["solver"])
        keys, searched = yield from after_count(searched, beam.run(widest))
        keys = keys or line_to(beam.furthest)
        if not keys:
            keys, _ = yield from after_count(searched, self.explore(view))
        return keys

    def _left(self, node: Node) -> tuple[int, int]:
        position = unpack(node[1])
        return self.steps.layer(position, node[1]), -self.steps.cards_home(position)


class _Look:
    """A best-first search of the moves that can be judged without seeing another card."""

    def __init__(self, player: Player, score: Score) -> None:
        self.steps, self.flip, self.score = player.steps, player.style.flip, score
        self.searched = 0
        self.reveals: list[Node] = []  # positions in which a card has been turned up
        self.expanded: list[Node] = []

    def around(self, view: Seen, width: int, patience: int, hasty: bool) -> Generator[int, None, None]:
        steps, score = self.steps, self.score
        start, in_stock = steps.key(view), view[STOCK].count(UNSEEN)
        queue: list[Node] = [(score.cost(view), start, None)]
        met = {start}
        self.reveals, self.expanded = [], []
        while queue and len(self.expanded) < (width if self.reveals else patience):
            node = heappop(queue)
            self.expanded.append(node)
            children = steps.children(unpack(node[1]), hasty)
            for child in children:
                key = steps.key(child)
                if key not in met:
                    met.add(key)
                    flips = key.count(UNSEEN) - in_stock
                    entry = score.cost(child) - flips * self.flip, key, node
                    revealed = flips > 0 or len(child[STOCK]) < in_stock
                    if revealed:
                        self.reveals.append(entry)
                    # With the stock known, it pays to plan past a card turned over, as if it were of no use.
                    if steps.cycles or not revealed:
                        heappush(queue, entry)
            self.searched += len(children)
            if self.searched % SLICE < len(children):
                yield self.searched


def player_of(table: Table, quick: bool = False) -> Player:
    """The player who gives the hints or, for games played in bulk, one with a far smaller search."""
    return _player(table, quick)


@lru_cache(2)
def _player(table: Table, quick: bool) -> Player:
    style = Style(**tuned(table.rules)["style"])
    return Player(table, tuned(table.rules)["hints"], style.cut_down() if quick else style)


def _spread(cards: list[int]) -> list[int]:
    """At most GUESSES of the cards, evenly over their ranks."""
    count = min(len(cards), GUESSES)
    cards = sorted(cards, key=rank)
    return [cards[(2 * i + 1) * len(cards) // (2 * count)] for i in range(count)]
