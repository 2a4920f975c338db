"""The proofs that rule out many arrangements at once never rule out a win; and the greedy search's wins are real."""

import random
from collections import Counter

from patience import Game
from patience.rules.choices import Stock
from patience.rules.table import STOCK
from patience.searching import finish
from patience.solver import digging
from patience.solver.digging import Digging, suits_digging
from patience.solver.easier import proved_hopeless
from patience.solver.greedy import greedy_of
from patience.solver.solver import solve
from patience.solver.steps import steps_of
from patience.solver.tidy import TidyLine
from tests.search.helpers import any_ending, replay, solved, within
from tests.search.test_any_rules import any_rules, decided_endings, winnable


def endings_to_dig(count):
    """Endings under generated rules that suit digging, each with whether a plain search wins it."""
    for rng in map(random.Random, range(count)):
        rules = any_rules(rng)._replace(
            tableau=(1,) * rng.randint(1, 3), cells=0, space_takes="any", stock=Stock(rng.choice([1, 1, 3]))
        )
        table, position = any_ending(rules, rng)
        if suits_digging(table, position) and (truth := winnable(table, position, 300)) is not None:
            yield table, position, truth


def test_a_waste_is_past_digging_out_only_where_a_plain_search_loses():
    found = Counter(
        (finish(Digging(table).lost(position)), truth, bool(position[STOCK]))
        for table, position, truth in endings_to_dig(500)
    )
    assert not found[True, True, True] + found[True, True, False]
    assert min(found[True, False, True], found[True, False, False], found[False, True, True]) > 10, found


def test_a_beam_that_passes_over_such_wastes_agrees_with_a_plain_search():
    truths = Counter()
    for table, position, truth in endings_to_dig(200):
        assert finish(solve(table, position)).verdict == ("won" if truth else "lost"), (table.rules, position)
        truths[truth] += 1
    assert min(truths[True], truths[False]) > 30


def test_no_position_of_a_real_win_is_ruled_out_even_if_effort_runs_out(monkeypatch):
    game, _ = solved("czarina")
    for effort in digging.MOST_EFFORT, 1:
        monkeypatch.setattr(digging, "MOST_EFFORT", effort)
        proof = Digging(game.table)
        assert not any(finish(proof.lost(position)) for position in game.positions)


def test_digging_is_not_used_with_a_pass_to_come_or_cards_as_dealt():
    for name, suits in {"czarina": True, "corners": False, "emperor": False, "spider": False}.items():
        game = Game(name, 1)
        assert suits_digging(game.table, game.position) == suits


def test_a_czarina_stock_turned_straight_onto_the_waste_is_proved_lost_before_it_ends():
    game = Game("czarina", 1)
    game.play(*"d" * 30)
    assert not finish(proved_hopeless(game.table, game.position, strict=True))
    assert within(solve(game.table, game.position), 100).verdict == "lost"


def test_the_strict_game_proves_more_and_only_real_losses():
    more = 0
    for table, position, truth in decided_endings():
        strict, lax = (finish(proved_hopeless(table, position, each)) for each in (True, False))
        assert lax <= strict <= (not truth), (table.rules, position)
        more += strict > lax
    assert more > 1


def test_the_greedy_search_wins_with_legal_moves():
    wins = 0
    for rng in map(random.Random, range(60)):
        rules = any_rules(rng)._replace(stock=None, cells=rng.randint(1, 2), refill=None)
        table, position = any_ending(rules, rng)
        if moves := within(greedy_of(table).win(position, hopeful=rng.random() < 0.5), 500):
            gestures = TidyLine(steps_of(table), position, moves).gestures()
            assert table.won(replay(table, position, [move for gesture in gestures for move in gesture]))
            wins += 1
    assert wins > 15


def test_most_freecell_deals_are_won_in_few_positions():
    games = [Game("freecell", deal) for deal in range(1, 12)]
    assert sum(bool(within(solve(game.table, game.position), 1_500)) for game in games) > 5
