"""How promising a position looks: the sum of the weights of its features, where lower is better.

Weights are only ever added, or multiplied by counts. So a score whose weights are far-apart powers of two gives
its terms separately, which is how `parts` and tuning read them. Sets of cards are bit masks.
"""

from __future__ import annotations

from functools import cache

from ..caching import remember
from ..cards import DOWN, UNSEEN, is_red
from ..rules.draws import within_reach
from ..rules.table import HOME, STOCK, WASTE, Position, Table
from .crowding import crowding_of
from .features import DEPTHS, FEATURES, IN_STOCK, IN_WASTE, LEAST_CROWDED, Weights, each_weight
from .order import Order
from .pieces import pieces
from .relations import BIT, Relations, mask, relations_of

# Seven sets describe a pile of the tableau: its top card, the second, those deeper, the cards that it takes,
# those that lead what can be lifted, its bottom card, and those built in suit. They lie side by side in one
# number, at these offsets, so that one operation gathers them all from each pile.
TOP, SECOND, DEEPER, TAKES, LEADS, BOTTOM, IN_SUIT = range(0, 7 * 52, 52)
EVERY_CARD = (1 << 52) - 1
NO_WAIT = bytes(UNSEEN + 1)
PART_BITS = 32
FEW = 2_000  # entries in a cache whose values are large
SIGNS = [1 if is_red(13 * suit) else -1 for suit in range(4)]

# A feature that counts cards of the tableau: its weight, and the cards that count, at the offsets of their sets.
Tally = tuple[int, int]
Surroundings = tuple[int, list[Tally]]  # what all but the tableau costs, and the counts to be made
Wanted = list[tuple[int, int]]  # cards, each after how many more must go home before it


def waits(table: Table, position: Position) -> bytes:
    """For each card, the draws before the stock has given up all that it needs to go home."""
    wait = bytearray(UNSEEN + 1)
    stock = position[STOCK]
    if table.rules.passes == 1 and table.rules.has_waste:
        for ladder in relations_of(table).ladders:
            draws = 0
            for card in ladder:
                wait[card] = draws
                if stock.count(card) == table.rules.decks:
                    draws = max(draws, stock.find(card) + 1)
    return bytes(wait)


class Foundations:
    """What the foundations cost, and the cards that they want."""

    __slots__ = ("cost", "counts", "next_three", "not_home", "wanted", "wanted_next")

    def __init__(self, relations: Relations, weights: Weights, home: bytes) -> None:
        heights = home.translate(relations.table.height)
        self.next_three: Wanted = []
        wanted = wanted_next = all_home = reds_less_blacks = 0
        to_come = _to_come(relations)
        for suit, reached in enumerate(relations.reached(home)):
            reds_less_blacks += SIGNS[suit] * sum(reached)
            all_home |= relations.up_to[suit][min(reached, default=0)]
            for height in reached:
                next_three, first, second = to_come[suit][height]
                self.next_three += next_three
                wanted |= first
                wanted_next |= second
        self.wanted, self.wanted_next, self.not_home = wanted, wanted_next, EVERY_CARD & ~all_home
        self.counts = [
            (weights.wanted_on_top, wanted),
            (weights.wanted_second, wanted << SECOND),
            (weights.wanted_deeper, wanted << DEEPER),
            (weights.wanted_next_near_top, wanted_next | wanted_next << SECOND),
            (weights.wanted_at_bottom, (wanted | wanted_next) << BOTTOM),
        ]
        self.cost = (
            sum([weights.foundation[relations.table.height[top]] for top in home])
            + weights.uneven_foundations[min(max(heights) - min(heights), 9)]
            + weights.uneven_colours[min(abs(reds_less_blacks) // 2, 5)]
        )


@cache
def _to_come(relations: Relations) -> list[list[tuple[Wanted, int, int]]]:
    """For a foundation of each suit and height: its next three cards, then the first and the second as sets."""
    return [
        [
            (list(enumerate(cards[:3])), mask(cards[:1]), mask(cards[1:2]))
            for cards in [ladder[height:] for height in range(14)]
        ]
        for ladder in relations.ladders
    ]


class Score:
    """One set of weights, with the cost of every pile that it has met."""

    def __init__(self, table: Table, weights: Weights, wait: bytes = NO_WAIT) -> None:
        self.table, self.weights, self.wait = table, weights, wait
        self.relations, self._crowding = relations_of(table), crowding_of(table)
        self._pile_order = Order(table, weights, wait)
        self._waste_order = Order(table, weights, wait, IN_WASTE)
        self._stock_order = Order(table, weights, wait, IN_STOCK)
        self._spaces = weights.spaces + weights.spaces[-1:] * table.width
        self._takes_any, self._takes_run = weights.takes_any, weights.takes_run
        self._suits_matter = table.rules.lifts == "run-in-suit"
        self._cycles = table.rules.passes is None
        self._weighs_crowds = table.rules.passes == 1 and any(weights.crowded + weights.most_crowded)
        self._piles: dict[bytes, tuple[int, int]] = {}
        self._homes: dict[bytes, Foundations] = {}
        self._wastes: dict[bytes, tuple[int, int, list[Tally]]] = {}
        self._crowds: dict[bytes, tuple[int, int]] = {}
        self._rests: dict[Position, Surroundings] = {}
        self._apart: Score | None = None

    def cost(self, position: Position) -> int:
        width, piles = self.table.width, self._piles
        tableau, rest = position[:width], position[width:]
        cost, counts = self._rests.get(rest) or self._surroundings(rest)
        sets = 0
        for pile in tableau:
            pile_cost, pile_sets = piles.get(pile) or self._pile(pile)
            cost += pile_cost
            sets |= pile_sets
        for weight, cards in counts:
            if shared := sets & cards:
                cost += weight * shared.bit_count()
        takes = sets >> TAKES & EVERY_CARD
        cost += self._takes_any * takes.bit_count() + self._takes_run * (takes & sets >> LEADS).bit_count()
        return cost + self._spaces[tableau.count(b"")]

    def parts(self, position: Position) -> dict[str, int]:
        """The cost of each feature, by name. They add up to `cost`."""
        if self._apart is None:
            shifted = [_shifted(weights, PART_BITS * i) for i, weights in enumerate(self.weights)]
            self._apart = Score(self.table, Weights._make(shifted), self.wait)
        total, half, parts = self._apart.cost(position), 1 << PART_BITS - 1, {}
        for name in FEATURES:
            total, part = divmod(total + half, 2 * half)
            parts[name] = part - half
        return parts

    def _pile(self, pile: bytes) -> tuple[int, int]:
        """A tableau pile's cost, and its sets."""
        cost, sets = 0, self.relations.fills << TAKES
        if pile:
            cost, cards, _, _, _ = self._pile_order.of(pile)
            takes = self.relations.takes
            down = breaks = 0
            for i in range(len(pile) - 1):
                if pile[i] >= DOWN:
                    down += 1
                elif not takes[pile[i]] & BIT[pile[i + 1]]:
                    breaks += 1
            cost += self.weights.face_down[min(down, 6)][min(len(pile) - down, 5) - 1]
            cost += self.weights.breaks[min(breaks, 4)]
            top, second = BIT[pile[-1]], BIT[pile[-2] % DOWN] if len(pile) > 1 else 0
            sets = top | second << SECOND | (cards & ~top & ~second) << DEEPER | takes[pile[-1]] << TAKES
            sets |= self._leads(pile) << LEADS | BIT[pile[0] % DOWN] << BOTTOM
            if self._suits_matter:
                pieces_cost, in_suit = pieces(self.table, self.weights, pile, down)
                cost, sets = cost + pieces_cost, sets | in_suit << IN_SUIT
        return remember(self._piles, pile, (cost, sets))

    def _leads(self, pile: bytes) -> int:
        table, most = self.table, self.table.lift_length(pile)
        if table.rules.lifts != "any":
            return BIT[pile[-most]]
        return mask({pile[-count] for count in range(1, most + 1) if not table.splits_run(pile, count)})

    def _surroundings(self, rest: Position) -> Surroundings:
        """The cost of the foundations, cells, waste and stock, and what they make count in the tableau."""
        weights, waste, stock = self.weights, rest[WASTE], rest[STOCK]
        home = self._homes.get(rest[HOME]) or self._foundations(rest[HOME])
        cost, counts = home.cost, home.counts
        if self._suits_matter:  # no card is wanted by itself, and there is no waste
            return remember(
                self._rests,
                rest,
                (cost + self._stock_cost(stock), [(weights.in_suit, EVERY_CARD << IN_SUIT)]),
            )
        if self._cycles:
            drawable = 0
            for _, turned, _ in within_reach(self.table, waste, stock):
                drawable |= BIT[turned[-1]]
            cost += weights.drawable * drawable.bit_count()
            cost += weights.drawable_wanted * (drawable & home.wanted).bit_count()
            cost += weights.drawable_wanted_next * (drawable & home.wanted_next).bit_count()
            counts = [*counts, (weights.takes_coming, drawable << TAKES)]
            waste, stock = waste + stock, b""
        elif stock and stock[0] != UNSEEN:
            cost += self._known_stock(stock, home)
            counts = [*counts, (weights.takes_coming, (BIT[stock[0]] | BIT[stock[:2][-1]]) << TAKES)]
        if self.table.cells:
            held = b"".join([rest[cell] for cell in self.table.cells])
            cost += weights.cells_in_use[min(len(held), 4)]
            cost += sum([weights.card_in_cell[height] for height in held.translate(self.table.height)])
            counts = [*counts, (weights.takes_free_card, mask(set(held)) << TAKES)]
        waste_cost, in_waste, waste_counts = self._wastes.get(waste) or self._waste(waste)
        cost += waste_cost + self._stock_cost(stock)
        for turn, card in home.next_three:
            if in_waste & BIT[card]:
                cost += weights.wanted_in_waste[turn][DEPTHS[len(waste) - 1 - waste.rfind(card)]]
        later = in_waste if self._cycles else home.not_home & ~in_waste
        counts = [*counts, *waste_counts, (weights.takes_later, later << TAKES)]
        return remember(self._rests, rest, (cost, counts), 2 * FEW)

    def _stock_cost(self, stock: bytes) -> int:
        return self.weights.stock_size[min(len(stock) // 4, 16)]

    def _waste(self, waste: bytes) -> tuple[int, int, list[Tally]]:
        """What the waste costs by itself, its cards, and what it makes count in the tableau."""
        weights = self.weights
        cost, cards, waiting, _, _ = self._waste_order.of(waste)
        cost += weights.waste_size[min(len(waste) // 3, 15)]
        if self._weighs_crowds:
            crowded, most = self._crowds.get(waste) or self._crowd(waste)
            cost += crowded + weights.most_crowded[most]
        counts = [
            (weights.waits_for_waste, waiting | waiting << SECOND | waiting << DEEPER),
            (weights.bottom_waits_for_waste, waiting << BOTTOM),
        ]
        if waste and not self._cycles:
            top, near_top, fit = BIT[waste[-1]], 0, 0
            for card in waste[-3:]:
                near_top |= BIT[card]
                fit |= self.relations.takes[card]
            counts += [
                (weights.takes_free_card, top << TAKES),
                (weights.takes_under_waste, (near_top & ~top) << TAKES),
                (weights.run_fits_waste, fit << LEADS),
            ]
        return remember(self._wastes, waste, (cost, cards, counts), FEW)

    def _foundations(self, home: bytes) -> Foundations:
        ordered = bytes(sorted(home))
        found = self._homes[ordered] = self._homes.get(ordered) or Foundations(
            self.relations, self.weights, ordered
        )
        return remember(self._homes, home, found, FEW)

    def _known_stock(self, stock: bytes, home: Foundations) -> int:
        cost = 0 if self.table.rules.passes == 1 else self._stock_order.of(stock[::-1])[0]
        for turn, card in home.next_three:
            if turn < 2 and card in stock:
                cost += self.weights.wanted_in_stock[turn][DEPTHS[stock.find(card)]]
        return cost

    def _crowd(self, waste: bytes) -> tuple[int, int]:
        """The cost of the piles needed to dig out each card of the waste, and the worst card's column."""
        if not waste:
            return 0, 0
        cost, most = self._crowds.get(waste[:-1]) or self._crowd(waste[:-1])
        if waste[-1] != UNSEEN:
            lacking = self._crowding.piles_needed(waste) - self.table.width
            crowded = min(max(lacking - LEAST_CROWDED, 0), 15)
            cost, most = cost + self.weights.crowded[crowded], max(most, crowded)
        return remember(self._crowds, waste, (cost, most))


def _shifted(weights: object, bits: int) -> object:
    return each_weight(lambda weight: weight << bits, weights)
