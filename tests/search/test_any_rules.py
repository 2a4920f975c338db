"""Under generated rules, the table, the solver and Collect agree with the rules as written and a plain search."""

import random
from collections import Counter
from functools import cache
from itertools import product

import pytest

from patience.cards import DOWN
from patience.rules.choices import ALL_BUT_THE_TOP, Rules, Stock
from patience.rules.games import GAMES
from patience.rules.safe import safe_moves
from patience.rules.table import DRAW, FOUNDATION, REDEALS, STOCK, WASTE, deal_out, deck_of, groups_of
from patience.searching import finish
from patience.solver.deep import DepthFirst, suits_depth_first
from patience.solver.easier import proved_hopeless
from patience.solver.solver import solve
from tests.search.helpers import any_ending, reachable, replay, within

# Rules under which one shortcut or another is unsound, and the seeds of endings in which it goes wrong.
TRAPS = {
    "draw three, three passes": (GAMES["klondike-3"]._replace(stock=Stock(3, 3)), [1045, 1689]),
    "refills under dealt piles": (GAMES["forty-thieves"]._replace(refill="stock"), [175, 355]),
    "refills and unlimited passes": (GAMES["czarina"]._replace(stock=Stock(1, None)), [1, 2, 3]),
    "kings only, and no runs": (GAMES["klondike"]._replace(lifts="one"), [147, 221, 254]),
}


def like_spider(rng):
    """Whole suits go home, from three or four piles."""
    return GAMES["spider"]._replace(
        tableau=(rng.choice([3, 5]),) * rng.randint(3, 4),
        suits=rng.choice([1, 2, 4]),
        face_down=rng.choice([0, 1, 2]),
        lifts=rng.choice(["run-in-suit", "run-in-suit", "run", "any"]),
    )


def any_rules(rng):
    if rng.random() < 0.15:
        return like_spider(rng)
    stock = rng.choice([None, *[Stock(draw, passes) for draw in (1, 1, 3) for passes in (1, 1, 2, None)]])
    return Rules(
        "any",
        "Any",
        tableau=(rng.choice([1, 3, 5]),) * rng.randint(2, 3),
        builds=rng.choice(["any-suit", "other-colour", "other-colour", "other-suit", "same-suit", "none"]),
        decks=rng.choice([1, 1, 2]),
        face_down=rng.choice([0, 1, ALL_BUT_THE_TOP]),
        base=rng.choice(["ace", "dealt"]),
        wraps=rng.random() < 0.3,
        lifts=rng.choice(["one", "one", "run", "run", "any", "run-in-suit"]),
        **rng.choice([{}, {"space_takes": "king"}, {"refill": "stock"}, {"refill": "waste"}]),
        takebacks=rng.random() < 0.7,
        cells=rng.choice([0, 0, 0, 1]) if stock else rng.randint(0, 2),
        stock=stock,
    )


def written_moves(table, position):
    """The legal moves, worked out afresh from the rules as the manual words them."""
    rules, groups = table.rules, groups_of(table.rules)

    def builds(card, host):
        (suit, rank), (host_suit, host_rank) = divmod(card, 13), divmod(host, 13)
        same, other_colour = suit == host_suit, (suit in (1, 2)) != (host_suit in (1, 2))
        suits = {"any-suit": True, "same-suit": same, "other-suit": not same, "other-colour": other_colour}
        above = (rank + 1) % 13 if rules.wraps else rank + 1
        return max(card, host) < DOWN and host_rank == above and suits.get(rules.builds)

    lifts = [(pile, 1) for pile in (WASTE, *groups.get("cell", ())) if position[pile]]
    lifts += [(pile, 1) for pile in groups["foundation"] if rules.takebacks and table.cards(position, pile)]
    for pile in groups["tableau"]:
        cards = position[pile]
        for count in range(1, len(cards) + 1):
            above, card = cards[1 - count], cards[-count]
            goes_along = {
                "run": builds(above, card),
                "run-in-suit": builds(above, card) and above // 13 == card // 13,
                "any": card < DOWN,
            }
            if count > 1 and not goes_along.get(rules.lifts):
                break
            lifts.append((pile, count))
    redeal = position[WASTE] and (position[REDEALS] or rules.passes is None)
    sizes = [len(position[pile]) for pile in groups["tableau"]]
    must_fill = rules.deals and 0 in sizes and sum(sizes) >= len(sizes)
    moves = {DRAW} if (position[STOCK] and not must_fill) or redeal else set()
    for (source, count), (kind, targets) in product(lifts, groups.items()):
        card = table.cards(position, source)[-count]
        for target in set(targets) - {source}:
            pile = table.cards(position, target)
            if kind == "tableau":
                fits = builds(card, pile[-1]) if pile else rules.space_takes == "any" or card % 13 == 12
            elif kind == "foundation":
                in_suit = not pile or pile[0] // 13 == card // 13
                in_turn = len(pile) == (card - table.base) % 13
                fits = (
                    count == 1 and source < FOUNDATION and in_suit and in_turn and rules.goes_home == "cards"
                )
            else:
                fits = kind == "cell" and count == 1 and not pile and WASTE != source < FOUNDATION
            if fits:
                moves.add((source, target, count))
    return moves


def winnable(table, position, limit=600):
    return table.won(position) or reachable(table, position, table.won, limit)


def check_solver(table, position, truth, budget=2_000):
    """False if the solver does not decide the position soon."""
    solution = within(solve(table, position), budget)
    if not solution:
        return False
    assert solution.verdict == ("won" if truth else "lost"), (table.rules, table.base, position)
    line = [move for gesture in solution.gestures for move in gesture]
    assert table.won(replay(table, position, line)) == truth
    return True


@cache
def decided_endings():
    """Small endings under generated rules, each with whether a plain search wins it."""
    endings = [any_ending(any_rules(rng), rng) for rng in map(random.Random, range(900))]
    decided = [(table, position, winnable(table, position)) for table, position in endings]
    return [ending for ending in decided if ending[2] is not None]


def test_the_legal_moves_are_those_of_the_written_rules():
    kinds = Counter()
    for rng in map(random.Random, range(120)):
        rules = any_rules(rng)._replace(tableau=(rng.randint(1, 4),) * 6)
        table, position = (
            deal_out(rules, deck_of(rules, rng.randint(1, 999))) if rules.stock else any_ending(rules, rng)
        )
        piles = [pile for group in groups_of(rules).values() for pile in group]
        for step in range(30):
            moves = table.moves(position)
            assert sorted(moves) == sorted(written_moves(table, position)), (rules, position)
            if step == 20:
                every = {DRAW, *product(piles, piles, range(1, 5)), *moves}
                assert {move for move in every if table.is_legal(position, move)} == set(moves)
            kinds.update((source >= FOUNDATION, target < WASTE, count > 1) for source, target, count in moves)
            if moves:
                position = table.after(position, rng.choice(moves))
    assert len(kinds) == 4
    assert min(kinds.values()) > 50


def test_verdicts_and_lines_agree_with_a_plain_search():
    truths = Counter(truth for *ending, truth in decided_endings() if check_solver(*ending, truth))
    assert truths.total() > 0.95 * len(decided_endings())
    assert min(truths[True], truths[False]) > 150


def test_spider_and_yukon_endings_are_among_those_decided_both_ways():
    found = Counter(
        (table.rules.goes_home, table.rules.lifts, truth) for table, _, truth in decided_endings()
    )
    for truth in True, False:
        assert min(found["suits", "run-in-suit", truth], found["cards", "any", truth]) > 10


def test_the_easier_game_is_lost_only_where_the_real_one_is():
    truths = [
        truth for table, position, truth in decided_endings() if finish(proved_hopeless(table, position))
    ]
    assert len(truths) > 75
    assert not any(truths)


def test_the_depth_first_search_agrees_with_a_plain_search():
    truths = Counter()
    for rng in map(random.Random, range(400)):
        like_klondike = {"lifts": "run", "wraps": False, "cells": 0, "refill": None}
        rules = any_rules(rng)._replace(stock=Stock(rng.choice([1, 3, 3]), None), **like_klondike)
        rules = rules._replace(goes_home="cards", suits=4)
        table, position = any_ending(rules, rng)
        if suits_depth_first(table) and (truth := winnable(table, position)) is not None:
            search = DepthFirst(table, position)
            assert (finish(search.run()) is not None, search.proved_lost) == (truth, not truth), (
                rules,
                position,
            )
            truths[truth] += 1
    assert min(truths[True], truths[False]) > 30


@pytest.mark.parametrize("name", TRAPS)
def test_verdicts_hold_where_a_shortcut_does_not(name):
    rules, seeds = TRAPS[name]
    for seed in seeds:
        table, position = any_ending(rules._replace(tableau=rules.tableau[-3:]), random.Random(seed))
        truth = winnable(table, position)
        assert truth is not None
        assert check_solver(table, position, truth, 100_000)


def test_collect_never_loses_a_win_nor_forces_a_refill():
    checked = 0
    for table, position, truth in decided_endings():
        if truth and (line := safe_moves(table, position)):
            after = replay(table, position, line)
            assert all(target >= FOUNDATION for _, target, _ in line)
            if not table.won(after):
                assert after[STOCK] == position[STOCK]
                assert len(position[WASTE]) - len(after[WASTE]) == sum(move[0] == WASTE for move in line)
                assert winnable(table, after, 20_000), (table.rules, table.base, position)
                checked += 1
    assert checked > 40
