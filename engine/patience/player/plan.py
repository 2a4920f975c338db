"""The fair player: from what has been seen, the moves to make before the next card is seen."""

from __future__ import annotations

from functools import lru_cache
from heapq import nsmallest
from typing import NamedTuple

from ..cards import UNSEEN, rank
from ..rules.table import BYTE, DRAW, STOCK, Move, Table, cards_in_play, count_unseen
from ..score.features import Weights
from ..score.score import Score
from ..score.tuned import solver_scores, tuned
from ..searching import Search
from ..solver.beam import Beam
from ..solver.easier import proved_hopeless
from ..solver.frontier import Node, keys_to
from ..solver.shorter import Shortener
from ..solver.steps import steps_of, unpack
from ..solver.stuck import stuck
from ..solver.tidy import gestures_along
from .lookahead import Lookahead
from .seen import Seen, unseen_cards
from .style import Style

Plan = list[list[Move]]  # gestures

PATIENCE = 600  # positions expanded before giving up, while no way to see a card is known
GUESSES = 13  # cards tried for each finalist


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
        flips = cards_in_play(after).count(UNSEEN) - start[STOCK].count(UNSEEN)
        return self.score_for(start).cost(after) - flips * self.style.flip

    def glance(self, view: Seen, width: int, patience: int) -> Search[Glance | None]:
        """The best way to see a card that a search of this size finds, with no guess at the card."""
        look = Lookahead(self.steps, self.score_for(view), self.style)
        yield from look.around(view, width, patience, hopeful=True)
        if not look.reveals:
            return None
        best = min(look.reveals)
        after = Seen(unpack(best[1]))
        return Glance(self.cost(view, after), after, keys_to(best))

    def plan(self, view: Seen, shorten: bool = True) -> Search[Plan]:
        """Gestures that end in progress that cannot be undone, or with more cards home. Empty if none do.

        Not to shorten a win saves time, and changes no result.
        """
        steps = self.steps
        if steps.proved.free_draws and UNSEEN in view[STOCK]:  # looking through the stock is free
            return [[steps.safe_move(view) or DRAW]]
        keys = yield from self.explore(view) if count_unseen(view) else self._play_out(view)
        plan = yield from gestures_along(steps, view, keys)
        if shorten and self.style.shorten and keys and self.table.won(unpack(keys[-1])):
            shorter = yield from Shortener(self.table, view, plan).run(self.style.shorten)
            return shorter.gestures
        return plan

    def explore(self, view: Seen) -> Search[list[bytes]]:
        """The keys of the best way to see a card or, failing that, of getting as far as can be."""
        look = Lookahead(self.steps, self.score_for(view), self.style)
        yield from look.around(view, self.style.width, PATIENCE, hopeful=True)
        if not look.reveals:
            yield from look.around(view, self.style.width, PATIENCE, hopeful=False)
        if not look.reveals:
            return keys_to(min(look.expanded, key=self._left))
        limit = min(look.reveals)[0] + self.style.margin
        finalists = [node for node in nsmallest(self.style.finalists, look.reveals) if node[0] <= limit]
        if len(finalists) > 1:
            guesses = _spread(unseen_cards(self.table, view))
            for i, finalist in enumerate(finalists):
                finalists[i] = (yield from _cost_over(guesses, finalist, look)), *finalist[1:]
        keys, in_stock = keys_to(min(finalists)), view[STOCK].count(UNSEEN)
        return keys[: next((i for i, key in enumerate(keys) if key.count(UNSEEN) > in_stock), len(keys)) + 1]

    def _play_out(self, view: Seen) -> Search[list[bytes]]:
        """With every card seen: the keys of a win, or else of going as far as the game will go."""
        if (yield from stuck(self.table, view)):
            return []
        widest = 0 if (yield from proved_hopeless(self.table, view)) else self.style.finish
        beam = Beam(self.steps, view, solver_scores(self.table, view))
        return (yield from beam.run(widest)) or keys_to(beam.furthest) or (yield from self.explore(view))

    def _left(self, node: Node) -> tuple[int, int]:
        position = unpack(node[1])
        return self.steps.layer(position, node[1]), -self.table.cards_home(position)


def _cost_over(guesses: list[int], finalist: Node, look: Lookahead) -> Search[int]:
    """A finalist's cost after a few more moves, summed over guesses at the card that it turns up."""
    cost, key, _ = finalist
    total = len(guesses) * (cost - look.evaluator.cost(unpack(key)))
    for card in guesses:
        # In a key, the card just turned up comes before any unseen card of the stock.
        guess = Seen(unpack(key.replace(BYTE[UNSEEN], BYTE[card], 1)))
        yield from look.around(guess, look.style.ahead, look.style.ahead, hopeful=True)
        total += min(look.reveals or look.expanded)[0]
    return total


def player_of(table: Table, quick: bool = False) -> Player:
    """The player who gives the hints or, for games played in bulk, one with a far smaller search."""
    return _player(table, quick)


@lru_cache(2)
def _player(table: Table, quick: bool) -> Player:
    found = tuned(table.rules)
    style = Style(**found["style"])
    return Player(table, found["hints"], style.cut_down() if quick else style)


def _spread(cards: list[int]) -> list[int]:
    """At most GUESSES of the cards, evenly over their ranks."""
    count = min(len(cards), GUESSES)
    cards = sorted(cards, key=rank)
    return [cards[(2 * i + 1) * len(cards) // (2 * count)] for i in range(count)]
