from random import Random

import pytest

from patience import Game
from patience.data import load
from patience.habits.gestures import AHEAD, gestures, lines, same_for_equal_places
from patience.habits.habits import HABITS, find_habit, habits_of, speaks_against, speaks_for, telling
from patience.habits.player import play
from patience.player.seen import as_seen, seen_after
from patience.rules.notation import parse_move
from patience.rules.table import DRAW, FOUNDATIONS, TABLEAU
from patience.teaching.guide import start
from patience.teaching.lessons import LESSONS

each_game = pytest.mark.parametrize("name", HABITS)


@each_game
def test_gestures_are_the_useful_legal_moves_and_carried_runs(name):
    rng, carried = Random(1), 0
    for deal in range(1, 9):
        game = Game(name, deal)
        table, position = game.table, game.position
        for _ in range(120):
            found, legal = gestures(table, position), table.moves(position)
            assert all(table.can_carry(position, move) for move in found)
            reached = {same_for_equal_places(table, table.after(position, move)) for move in found}
            reached.add(same_for_equal_places(table, position))
            for move in set(legal) - {DRAW}:
                back_to_a_space = move[0] in FOUNDATIONS and move[1] in TABLEAU and not position[move[1]]
                assert back_to_a_space or same_for_equal_places(table, table.after(position, move)) in reached
            carried += any(move[2] > 1 for move in found)
            if not legal:
                break
            position = table.after(position, rng.choice(found + [DRAW] * (DRAW in legal) or legal))
    assert carried or name == "czarina"


def test_lines_are_short_and_go_no_further_than_an_unseen_card():
    game = Game("emperor", 1)
    view = as_seen(game.position, stock_seen=False)
    assert {len(line) for line, _ in lines(game.table, view)} == {1}  # each move here turns a card over
    game = start(LESSONS["emperor-join"])
    assert max(len(line) for line, _ in lines(game.table, as_seen(game.position, False))) == AHEAD


@pytest.mark.parametrize(("name", "deals", "least"), [("czarina", 30, 4), ("emperor", 12, 2)])
def test_the_rules_alone_win_games(name, deals, least):
    games = [Game(name, deal) for deal in range(1, deals + 1)]
    assert sum(game.table.won(play(game.table, game.position, HABITS[name])) for game in games) >= least


@pytest.mark.parametrize(("name", "share"), [("czarina", 0.2), ("emperor", 0.08)])
def test_the_pages_have_a_figure_for_each_rule(name, share):
    worth = load("habits")[name]
    assert list(worth["without"]) == [habit.id for habit in HABITS[name]]
    assert worth["all"] >= share * worth["deals"]
    assert len(HABITS[name]) <= 7


@pytest.mark.parametrize(
    ("lesson", "before", "better", "worse", "habit"),
    [
        ("czarina-empty", "", "t1-t2", "d", "empty"),
        ("czarina-empty", "t1-t2", "d", "t1-t3", "empty"),
        ("czarina-build", "", "w-t1", "d", "build"),
        ("czarina-build", "w-t1", "d", "w-t2 d", "build"),
        ("czarina-suit", "", "t1-t2", "d", "suit"),
        ("emperor-dig", "w-t5 w-t5", "d", "w-t6", "space"),
        ("emperor-turn", "", "t2-t3", "t1-t3", "turn"),
        ("emperor-clear", "", "w-t6", "w-t5", "clear"),
    ],
)
def test_a_rule_tells_two_ways_apart_from_both_sides(lesson, before, better, worse, habit):
    game = start(LESSONS[lesson])
    game.play(*before.split())
    table, view = game.table, as_seen(game.position, stock_seen=False)
    good, bad = (
        seen_after(table, view, *(parse_move(game.rules, move) for move in way.split()))
        for way in (better, worse)
    )
    assert telling(table, view, good, bad).id == habit
    assert telling(table, view, good, good) is None
    if better == "d":
        assert (speaks_against(table, view, bad).id, speaks_for(table, view, good)) == (habit, None)
    else:
        assert speaks_for(table, view, good)


@each_game
def test_habits_stored_by_an_earlier_release_have_a_rule(name):
    former = "home-too-soon missed-home missed-takeback missed-dig missed-space spent-space missed-flip"
    assert all(
        find_habit(name, habit) in HABITS[name] for habit in f"{former} missed-shift poor-build".split()
    )
    assert find_habit(name, "nothing") is find_habit("klondike", "poor-build") is None


@each_game
def test_no_rule_is_claimed_under_house_rules(name):
    assert habits_of(Game(name, 1).rules) == HABITS[name]
    assert habits_of(Game(name, 1, takebacks=False).rules) == ()
