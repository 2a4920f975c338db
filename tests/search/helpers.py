"""Positions to test on, and a plain exhaustive search that shares nothing with the solver but the rules."""

import random
from functools import cache
from itertools import pairwise

from patience import Game
from patience.cards import DOWN, EMPTY, unshuffled
from patience.rules.games import GAMES
from patience.rules.table import FOUNDATION, HOME, STOCK, WASTE, table_of
from patience.searching import Task, finish
from patience.solver.solver import solve
from tests.games import won_game


def within(search, positions):
    """The search's result, or None if it needs more positions than this."""
    return Task(search).run(positions)


def unordered(table, position):
    """A position without the order of its tableau, cells and foundations."""
    cells = len(table.cells)
    if table.rules.deals and position[STOCK]:
        return position
    tableau, cells = position[: WASTE - cells], position[WASTE - cells : WASTE]
    return (
        *sorted(tableau),
        *sorted(cells),
        *position[WASTE:HOME],
        bytes(sorted(position[HOME])),
        position[-1],
    )


def reachable(table, start, goal, limit, take_backs=True):
    """Whether any legal moves reach the goal; None if that takes more positions than the limit to say."""
    stack, met = [start], {unordered(table, start)}
    while stack:
        position = stack.pop()
        moves = [move for move in table.moves(position) if take_backs or move[0] < FOUNDATION]
        for move in sorted(moves, key=lambda move: (move[1] >= FOUNDATION, move[0] < 0)):
            child = table.after(position, move)
            if goal(child):
                return True
            if (key := unordered(table, child)) not in met:
                met.add(key)
                stack.append(child)
        if len(met) > limit:
            return None
    return False


def replay(table, position, moves):
    for move in moves:
        assert move in table.moves(position)
        position = table.after(position, move)
    return position


def ending(name, seed):
    """A late position of a game, on a table with few piles, so that it can be lost and searched to the end."""
    rng, rules = random.Random(seed), GAMES[name]
    sizes = (1,) * rng.choice([1, 2, 2, 3]) if rules.wraps else (5,) * (rng.randint(2, 3) + rules.deals)
    return any_ending(rules._replace(tableau=sizes, cells=min(rules.cells, 1)), rng)


def any_ending(rules, rng):
    """Most cards are home, and the rest lie anyhow."""
    table = table_of(rules, rng.randrange(13) if rules.base == "dealt" else 0)
    if rules.goes_home == "suits":
        return table, suits_ending(table, rng)
    home, cards = [], []
    for foundation in range(4 * rules.decks):
        ladder = [13 * (foundation % 4) + (table.base + i) % 13 for i in range(13)]
        height = 13 - rng.randint(0, 6 if rules.decks == 1 else 4)
        home.append(ladder[height - 1])
        cards += ladder[height:]
    rng.shuffle(cards)
    sizes = [rng.randint(1, size) if rules.stock else len(cards) // table.width + 1 for size in rules.tableau]
    piles = []
    for size in sizes:
        pile = [cards.pop() for _ in range(min(len(cards), size))]
        down = min(rules.face_down, len(pile) - 1)
        piles.append(bytes([card + DOWN * (i < down) for i, card in enumerate(pile)]))
    split = rng.choice([len(cards), rng.randint(0, len(cards))])
    rest = bytes(cards[:split]), bytes(cards[split:]), bytes(home), bytes(rng.randrange(rules.passes or 1))
    return table, table.refilled((*piles, *[b""] * rules.cells, *rest))


def suits_ending(table, rng):
    """One or two suits are left, cut into pieces that lie anyhow. A deal may be left too."""
    kings = list(unshuffled(table.rules.decks, table.rules.suits)[12::13])
    rng.shuffle(kings)
    count, pieces = rng.randint(1, 2), []
    for king in kings[:count]:
        cuts = [0, *sorted(rng.sample(range(1, 13), rng.randint(3, 8 - 2 * count))), 13]
        pieces += [bytes(range(king - start, king - end, -1)) for start, end in pairwise(cuts)]
    rng.shuffle(pieces)
    cards = b"".join(pieces)
    dealt = len(cards) - table.width * rng.randint(0, 1)
    cuts = [0, *sorted(rng.sample(range(1, dealt), table.width - 1)), dealt]
    piles = [cards[start:end] for start, end in pairwise(cuts)]
    piles = [
        bytes(card + DOWN * (i < min(table.rules.face_down, len(pile) - 1)) for i, card in enumerate(pile))
        for pile in piles
    ]
    return *piles, b"", cards[dealt:], bytes(kings[count:] + [EMPTY] * count), b""


def ramble(game, rng, count):
    """Play up to this many legal moves at random."""
    for _ in range(count):
        moves = game.table.moves(game.position)
        if moves and not game.won:
            game.make([rng.choice(moves)])
    return game


@cache
def solved(name):
    """A game of a deal that can be won, played along the solver's line."""
    game = Game(name, won_game(name)[0])
    solution = finish(solve(game.table, game.position))
    for gesture in solution.gestures:
        game.make(gesture)
    return game, solution


@cache
def followed(name, deal):
    """A game played to its end by hints, and each hint with the count of moves before it."""
    game, hints = Game(name, deal), []
    while hint := game.hint():
        hints.append((game.played, hint))
        game.play(*hint.moves)
        assert game.played < 3_000
    return game, hints


def cards_home(table, position):
    return sum(table.height[top] for top in position[HOME])


def cards_waiting(position):
    """Those in the stock, in the waste or face down."""
    return (
        len(position[STOCK]) + len(position[WASTE]) + sum(card >= DOWN for card in b"".join(position[:WASTE]))
    )
