"""How promising a position looks: a sum of whole-number weights, where lower is better.

Weights are only ever added, or multiplied by counts. Tuning relies on that: it scores with a different power
of two for each weight, and reads the features off the sum. Sets of cards are bit masks.
"""

from __future__ import annotations

from functools import cache

from ..cards import DOWN, UNSEEN
from ..rules.table import HOME, STOCK, WASTE, Position, Table
from ..solver.steps import Steps, steps_of
from .crowding import BURIED, crowding_of
from .kin import BIT, Kin, kin_of, mask

# How a card lies.
HIDDEN, LOOSE, BUILT, IN_WASTE, IN_STOCK, BOTTOM = range(6)

# Each group of weights, and its size. Heights count from a foundation's first card.
SIZES = {
    "card": 6 * 14,  # how it lies × its height, or 0 if unseen
    "blocks": 5 * 4,  # × the cards of its suit beneath it that go home first
    "blocks next": 5 * 3,  # × whether the nearest of those is 1, 2 or 3 lower
    "held": 5 * 8,  # × how far down the deepest of those is
    "twin": 5,  # × having its twin beneath it
    "supports": 5 * 3,  # × the cards beneath it that it could be built on
    "over lowest": 5 * 9,  # × its height above the lowest card beneath
    "over soonest": 5 * 6,  # × how much longer it must wait for the stock than a card beneath
    "step": 5 * 9,  # × its height above the card that it lies on
    "near": 5 * 3 * 4,  # × 1 to 3 cards down × how the two cards fit together
    "cover": 7 * 5,  # a pile's face-down cards × its face-up cards
    "breaks": 5,  # the face-up cards in a pile that are not built on the one beneath
    "waste": 16,  # its length, by threes
    "stock": 17,  # its length, by fours
    "spaces": 6,
    "foundation": 14,  # its height
    "spread": 10,  # highest foundation less lowest
    "colours": 6,  # the same, between the two colours
    "buried": 3 * 8,  # the next three cards for a foundation × depth in the waste
    "coming": 2 * 8,  # the next two × depth in the stock
    "within reach": 3,  # cards that drawing can bring up: all, wanted, wanted next
    "crowded": 16,  # each card of the waste × the piles needed to reach it, less the piles there are, from -5
    "most crowded": 16,  # the same, for the card that needs most
    "links": 14,  # between tableau and the rest: see Score.cost
}
Weights = dict[str, list[int]]

# The planes of a tableau pile's mask.
TOP, SECOND, DEEPER, TAKES, LEADS, BASE = range(0, 6 * 52, 52)
ALL = (1 << 52) - 1
GAPS = [0] * 7 + [1] * 3 + [2] * 2 + [3, 4, 5] + [6] * 2 + [7] * 3 + [8] * 7  # by difference + 13
DEPTHS = [0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6] + [7] * 100
WAITS = [0] + [1] * 3 + [2] * 5 + [3] * 8 + [4] * 12 + [5] * 100
MOST_CACHED = 8_000

Stack = tuple[
    int, int, int, int, int
]  # cost, cards, cards that go home after them, lowest height, least wait
Context = tuple[int, int, int, int, int, int, int, int, int, int, int, int, int]


def waits(table: Table, position: Position) -> bytes:
    """For each card, the draws before the stock has given up all that it needs to go home."""
    wait = bytearray(UNSEEN + 1)
    stock = position[STOCK]
    if table.rules.passes == 1:
        for ladder in kin_of(table).ladders:
            draws = 0
            for card in ladder:
                wait[card] = draws
                if stock.count(card) == table.rules.decks:
                    draws = max(draws, stock.find(card) + 1)
    return bytes(wait)


@cache
def _wanted(kin: Kin) -> list[list[tuple[list[tuple[int, int]], int, int]]]:
    """For each suit and height: the next three cards, each with its row of weights; the first two as masks."""
    return [
        [
            (list(zip((0, 8, 16), cards, strict=False)), mask(cards[:1]), mask(cards[1:2]))
            for cards in [ladder[height:] for height in range(14)]
        ]
        for ladder in kin.ladders
    ]


class Score:
    """One set of weights, with the cost of every pile that it has met."""

    def __init__(self, table: Table, weights: Weights, wait: bytes = bytes(UNSEEN + 1)) -> None:
        self.table = table
        self.steps: Steps = steps_of(table)
        self.kin = kin_of(table)
        self.weights = weights
        self.wait = wait
        self._links = tuple(weights["links"])
        self._spaces = weights["spaces"] + weights["spaces"][-1:] * table.width
        self._stacks: list[dict[bytes, Stack]] = [{}, {}, {}]  # tableau, waste, stock
        self._piles: dict[bytes, tuple[int, int]] = {}
        self._homes: dict[bytes, tuple[int, list[tuple[int, int]], int, int, int]] = {}
        self._wanted = _wanted(self.kin)
        self._crowding = crowding_of(table)
        self._weighs_crowds = table.rules.passes == 1 and any(weights["crowded"] + weights["most crowded"])
        self._crowds: dict[bytes, tuple[int, int, int]] = {}
        self._contexts: dict[Position, Context] = {}

    def cost(self, position: Position) -> int:
        rest = position[WASTE:]
        context = self._contexts.get(rest) or self._context(rest)
        cost, top, second, deeper, soon, waste, under, coming, later, shallow, freed, tied, held = context
        piles, tableau, planes = self._piles, position[:WASTE], 0
        for pile in tableau:
            pile_cost, pile_planes = piles.get(pile) or self._pile(pile)
            cost += pile_cost
            planes |= pile_planes
        takes = planes >> TAKES & ALL
        a, b, c, d, e, f, g, h, i, j, k, m, n, o = self._links
        return (
            cost
            + self._spaces[tableau.count(b"")]
            + a * (planes & top).bit_count()  # cards wanted at home: on top of a pile,
            + b * (planes & second).bit_count()  # second from the top,
            + c * (planes & deeper).bit_count()  # or further down
            + d * (planes & soon).bit_count()  # the cards wanted after those, near the top
            + e * takes.bit_count()  # cards that the tableau would take: any,
            + f * (takes & waste).bit_count()  # the top of the waste,
            + g * (takes & under).bit_count()  # the two under it,
            + h * (takes & coming).bit_count()  # those about to be drawn,
            + i * (takes & later).bit_count()  # those neither home nor in the waste,
            + j * (takes & planes >> LEADS).bit_count()  # those that lead a run
            + k * (planes >> LEADS & shallow).bit_count()  # runs that could go on a card high in the waste
            + m * (planes & freed).bit_count()  # bottom cards that are nearly wanted,
            + n * (planes & tied).bit_count()  # or must wait for a card in the waste
            + o * (planes & held).bit_count()  # any cards that must
        )

    def _stack(self, where: int, pile: bytes) -> Stack:
        """The cost of the order of a pile's cards, worked out from that of the pile without its top card."""
        if not pile:
            return 0, 0, 0, 13, 255
        stacks = self._stacks[where]
        cost, beneath, higher, lowest, soonest = stacks.get(pile[:-1]) or self._stack(where, pile[:-1])
        weights, kin, heights = self.weights, self.kin, self.table.height
        card = pile[-1] % DOWN
        height, wait = heights[card], self.wait[card]
        if where:
            lies = IN_WASTE if where == 1 else IN_STOCK
        elif pile[-1] >= DOWN:
            lies = HIDDEN
        elif len(pile) == 1:
            lies = BOTTOM
        else:
            lies = BUILT if kin.goes_on[card] & BIT[pile[-2]] else LOOSE
        if card == UNSEEN:
            height, wait = 13, 255
            cost += weights["card"][14 * lies]
        else:
            cost += weights["card"][14 * lies + height]
        if beneath and card != UNSEEN:
            blocked = beneath & kin.lower[card]
            if blocked:
                cost += weights["blocks"][4 * lies + min(blocked.bit_count(), 4) - 1]
                for gap, other in enumerate(kin.before[card][:3]):
                    if blocked & BIT[other]:
                        cost += weights["blocks next"][3 * lies + gap]
                        break
                for depth, other in enumerate(pile):
                    if blocked & BIT[other % DOWN]:
                        cost += weights["held"][8 * lies + DEPTHS[len(pile) - depth - 2]]
                        break
            if beneath & BIT[card]:
                cost += weights["twin"][lies]
            cost += weights["supports"][3 * lies + min((beneath & kin.goes_on[card]).bit_count(), 2)]
            cost += weights["over lowest"][9 * lies + GAPS[height - lowest + 13]]
            if wait > soonest:
                cost += weights["over soonest"][6 * lies + WAITS[wait - soonest]]
            if pile[-2] % DOWN != UNSEEN:
                cost += weights["step"][9 * lies + GAPS[height - heights[pile[-2] % DOWN] + 13]]
            near, at = weights["near"], 12 * lies
            for other in pile[-2:-5:-1]:
                other %= DOWN
                if kin.takes[card] & BIT[other]:
                    cost += near[at]
                elif kin.takes[other] & BIT[card]:
                    cost += near[at + 1]
                if kin.lower[other] & BIT[card]:
                    if heights[other] <= height + 2:
                        cost += near[at + 2]
                elif blocked & BIT[other]:
                    cost += near[at + 3]
                at += 4
        if len(stacks) > MOST_CACHED:
            stacks.clear()
        higher |= kin.higher[card]
        stack = stacks[pile] = cost, beneath | BIT[card], higher, min(lowest, height), min(soonest, wait)
        return stack

    def _crowd(self, waste: bytes) -> tuple[int, int, int]:
        """The cost of the piles needed to dig out each card of the waste; the most needed; its cards."""
        if not waste:
            return 0, 0, 0
        cost, most, buried = self._crowds.get(waste[:-1]) or self._crowd(waste[:-1])
        if waste[-1] != UNSEEN:
            buried += BURIED[waste[-1]]
            crowded = min(max(self._crowding.piles_needed(buried) - self.table.width + 5, 0), 15)
            cost, most = cost + self.weights["crowded"][crowded], max(most, crowded)
        if len(self._crowds) > MOST_CACHED:
            self._crowds.clear()
        facts = self._crowds[waste] = cost, most, buried
        return facts

    def _pile(self, pile: bytes) -> tuple[int, int]:
        """A tableau pile's cost, and its planes."""
        cost, planes = 0, self.kin.fills << TAKES
        if pile:
            cost, cards, _, _, _ = self._stacks[0].get(pile) or self._stack(0, pile)
            takes = self.kin.takes
            down = breaks = 0
            for i in range(len(pile) - 1):
                if pile[i] >= DOWN:
                    down += 1
                elif not takes[pile[i]] & BIT[pile[i + 1]]:
                    breaks += 1
            cost += self.weights["cover"][5 * min(down, 6) + min(len(pile) - down, 5) - 1]
            cost += self.weights["breaks"][min(breaks, 4)]
            top, second = BIT[pile[-1]], BIT[pile[-2] % DOWN] if len(pile) > 1 else 0
            planes = top | second << SECOND | (cards & ~top & ~second) << DEEPER | takes[pile[-1]] << TAKES
            planes |= BIT[pile[-self.table.run_length(pile)]] << LEADS | BIT[pile[0] % DOWN] << BASE
        if len(self._piles) > MOST_CACHED:
            self._piles.clear()
        facts = self._piles[pile] = cost, planes
        return facts

    def _home(self, home: bytes) -> tuple[int, list[tuple[int, int]], int, int, int]:
        """The foundations' cost; the cards that they want, in a list and as two masks; those all home."""
        table, kin, weights = self.table, self.kin, self.weights
        heights = home.translate(table.height)
        cost = sum([weights["foundation"][height] for height in heights])
        cost += weights["spread"][min(max(heights) - min(heights), 9)]
        wanted: list[tuple[int, int]] = []
        first = second = gone = balance = 0
        for each, reached in enumerate(kin.reached(home)):
            balance += sum(reached) if each in (1, 2) else -sum(reached)
            gone |= kin.up_to[each][min(reached)]
            for height in reached:
                cards, next_card, card_after = self._wanted[each][height]
                wanted += cards
                first |= next_card
                second |= card_after
        cost += weights["colours"][min(abs(balance) // 2, 5)]
        if len(self._homes) > MOST_CACHED // 4:
            self._homes.clear()
        facts = self._homes[home] = cost, wanted, first, second, gone
        return facts

    def _context(self, rest: Position) -> Context:
        """The cost of all but the tableau, and the masks that link the two."""
        waste, stock, home = rest[WASTE], rest[STOCK], rest[HOME]
        weights, rules = self.weights, self.table.rules
        home = bytes(sorted(home))
        cost, wanted, first, second, gone = self._homes.get(home) or self._home(home)
        top = under = shallow = coming = 0
        if rules.passes is None:
            for _, turned, _ in self.steps.turns(waste, stock):
                coming |= BIT[turned[-1]]
            for weight, cards in zip(weights["within reach"], (ALL, first, second), strict=True):
                cost += weight * (coming & cards).bit_count()
            waste, stock = waste + stock, b""
        elif waste:
            top = BIT[waste[-1]]
            for card in waste[-3:]:
                under |= BIT[card]
                shallow |= self.kin.takes[card]
        order, in_waste, held, _, _ = self._stacks[1].get(waste) or self._stack(1, waste)
        cost += (
            order + weights["waste"][min(len(waste) // 3, 15)] + weights["stock"][min(len(stock) // 4, 16)]
        )
        if self._weighs_crowds:
            crowded, most, _ = self._crowds.get(waste) or self._crowd(waste)
            cost += crowded + weights["most crowded"][most]
        buried, last = weights["buried"], len(waste) - 1
        for at, card in wanted:
            if in_waste & BIT[card]:
                cost += buried[at + DEPTHS[last - waste.rfind(card)]]
        if stock and stock[0] != UNSEEN:
            for card in stock[:2]:
                coming |= BIT[card]
            ahead = weights["coming"]
            for at, card in wanted:
                if at < 16 and card in stock:
                    cost += ahead[at + DEPTHS[stock.find(card)]]
            if rules.passes != 1:
                cost += (self._stacks[2].get(stock[::-1]) or self._stack(2, stock[::-1]))[0]
        if len(self._contexts) > MOST_CACHED // 2:
            self._contexts.clear()
        later = in_waste if rules.passes is None else ALL & ~gone & ~in_waste
        wants = first, first << SECOND, first << DEEPER, second | second << SECOND
        ties = (first | second) << BASE, held << BASE, held | held << SECOND | held << DEEPER
        context = self._contexts[rest] = (cost, *wants, top, under & ~top, coming, later, shallow, *ties)
        return context
