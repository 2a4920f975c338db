"""The chance and the review: one account for the graph and the words."""

import re
from functools import cache
from itertools import chain

import pytest

from patience import Game
from patience.cards import label
from patience.habits.habits import habits_of
from patience.player.fallible import play
from patience.player.seen import views_of
from patience.review import falls
from patience.review.account import chances
from patience.review.calibration import calibrated, chance_of
from patience.review.compare import compare
from patience.review.judge import judge_of
from patience.review.mark import Mark
from patience.review.review import _one_thing, review
from patience.rules.games import GAMES
from patience.rules.notation import parse_card
from patience.rules.table import count_unseen
from patience.searching import finish
from patience.words.formats import percent
from tests.review.played import before, hinted, played, with_other_unseen_cards

# Played by plain habits, which do not depend on the hints.
PLAIN_GAMES = [
    ("czarina", 6),
    ("emperor", 3),
    ("emperor", 436),
    ("klondike-3", 3),
    ("corners", 3),
    ("freecell", 2),
    ("spider-1", 2),
    ("yukon", 3),
]
plain_games = pytest.mark.parametrize(("name", "deal"), PLAIN_GAMES)


@cache
def reviewed(name, deal):
    game = played(name, deal)
    return game, game.review()


@plain_games
def test_with_no_new_card_the_line_falls_by_just_what_the_move_cost(name, deal):
    game, found = reviewed(name, deal)
    unseen = [count_unseen(view) for view in views_of(game.table, game.positions)]
    assert len(found.chances) == len(found.costs) + 1 == len(game.moves) + 1
    luck = 0
    for at, cost in enumerate(found.costs):
        assert 0 <= cost <= found.chances[at] <= 1
        jump = found.chances[at + 1] - (found.chances[at] - cost)
        assert jump == pytest.approx(0) or unseen[at + 1] < unseen[at]
        luck += jump
    assert (found.luck, found.errors) == pytest.approx((luck, sum(found.costs)))
    assert max(map(abs, found.picture)) <= 1


@plain_games
def test_every_fall_of_over_three_points_is_listed_with_the_figures_of_the_graph(name, deal):
    game, found = reviewed(name, deal)
    large = sorted((-cost, at) for at, cost in enumerate(found.costs) if cost > 0.03)
    assert [(-mistake.cost, mistake.at) for mistake in found.mistakes] == large
    for mistake in found.mistakes:
        high = found.chances[mistake.at]
        figures = [percent(high), percent(round(high - mistake.cost, 4))]
        assert re.findall(r"\d+%", mistake.heading) in (figures, figures[:1], [])
        assert str(mistake.at + 1) in mistake.heading
        assert game.moves[mistake.at :][: len(mistake.played)] == mistake.played
        assert mistake.better_gestures[0] != mistake.played_gestures[0]
        assert mistake.reason
        before(game, mistake.at).play(*mistake.better)


@plain_games
def test_the_summary_is_short_and_has_one_thing_to_remember(name, deal):
    _, found = reviewed(name, deal)
    assert 0 < len(found.remember.split()) <= 28
    assert found.remember in found.summary
    assert len(found.summary.split()) <= 70
    if found.mistakes:
        assert str(found.mistakes[found.remember_mistake].at + 1) in found.remember


def test_a_move_that_blocks_the_game_costs_all_that_was_left():
    _, found = reviewed("emperor", 436)
    worst = found.mistakes[0]
    assert (worst.at, worst.played, worst.after, found.chances[149]) == (148, ["w-t10"], 0, 0)
    assert worst.cost > 0.5
    assert "blocked" in worst.heading


def test_a_card_sent_home_too_soon_is_blamed_there_and_not_at_the_draw():
    game = played("emperor", 3, moves=101)
    assert game.moves[99:] == ["t3-f5", "d"]
    mistake = next(mistake for mistake in game.review().mistakes if mistake.at >= 99)
    assert (mistake.at, mistake.played) == (99, ["t3-f5", "d"])
    assert "4♥" in mistake.reason


def test_a_cost_is_stretched_where_the_score_is_known_to_understate_it(monkeypatch):
    game = played("czarina", 6, moves=18)
    stretched = game.compare("t1-t2").cost
    monkeypatch.setattr(falls, "STRETCH", {})
    assert stretched > 1.1 * game.compare("t1-t2").cost > 0


def test_the_estimates_beside_a_large_jump_are_made_again(monkeypatch):
    game = played("czarina", 6, moves=12)
    judge_of.cache_clear()
    true, judge = game.review().chances, judge_of(game.table)
    views = views_of(game.table, game.positions)
    at = next(at for at in range(5, 12) if count_unseen(views[at]) < count_unseen(views[at - 1]))
    monkeypatch.setitem(judge._memory, views[at], 0.01)  # as if the search had missed a line
    assert finish(chances(*game.so_far()))[at] == 0.01
    assert game.review().chances[at] == pytest.approx(true[at], abs=0.12)


def test_the_one_thing_is_a_mistake_that_could_be_seen_or_a_habit_or_that_the_play_was_sound():
    some = reviewed("emperor", 3)[1].mistakes[0]._replace(habit="")
    hard, easy = some._replace(cost=0.15, easy=False), some._replace(cost=0.1, easy=True)
    habit = habits_of(GAMES["emperor"])[0]
    rules, poor = {habit.id: habit}, Mark(50, 30, {habit.id: 20}, {habit.id: 4})
    assert _one_thing([hard, easy], poor, rules)[1] == 1
    assert _one_thing([hard._replace(cost=0.9), easy], poor, rules)[1] == 0
    assert _one_thing([easy._replace(habit=habit.id)], poor, rules)[2] == habit
    assert _one_thing([], poor, rules)[0].endswith(habit.rule())
    slip = easy._replace(cost=0.02)
    assert _one_thing([slip], poor._replace(habits={}), rules)[0].endswith(slip.gist)
    assert "sound" in _one_thing([], poor._replace(accuracy=95), rules)[0]


@pytest.mark.parametrize(("name", "deal"), PLAIN_GAMES[:3])
def test_trying_a_mistake_again_gives_the_same_figure(name, deal):
    game, found = reviewed(name, deal)
    mistake = found.mistakes[0]
    again = before(game, mistake.at)
    verdict = finish(compare(*again.so_far(), list(chain(*mistake.played_gestures)), found.chances))
    assert (verdict.cost, verdict.better, verdict.costly) == (mistake.cost, mistake.better, True)
    assert again.compare(*mistake.better).cost == 0


@pytest.mark.parametrize(("name", "deal"), PLAIN_GAMES[:2])
def test_the_luckiest_card_is_the_one_that_showed_then(name, deal):
    game, found = reviewed(name, deal)
    for luck, sign in ((found.luckiest, 1), (found.unluckiest, -1)):
        earlier, later = (before(game, at).piles().values() for at in (luck.at - 1, luck.at))
        assert sum(pile.count(luck.card) for pile in later) > sum(pile.count(luck.card) for pile in earlier)
        assert sign * luck.change > 0
        assert label(parse_card(luck.card)) in luck.sentence
        assert luck.sentence.endswith(f"{percent(found.chances[luck.at])}.")


@pytest.mark.parametrize(
    ("name", "moves"),
    [("czarina", 30), ("emperor", 25), ("klondike", 4), ("klondike-3", 22), ("spider-2", 20)],
)
def test_nothing_depends_on_an_unseen_card_or_on_what_is_remembered(name, moves):
    game = played(name, 5, moves=moves)

    def judged(game):
        return game.chance(), game.compare("d"), game.choices(), game.review()

    found = judged(game)
    assert judged(game) == found
    judge_of.cache_clear()
    assert judged(with_other_unseen_cards(game, 1)) == found


@pytest.mark.parametrize(("name", "deal"), [("czarina", 8), ("emperor", 3)])
def test_the_meter_and_the_first_graph_agree_with_the_review(name, deal):
    game = played(name, deal, moves=24)
    found, draft = game.review(), finish(chances(*game.so_far()))
    assert found.errors
    assert [before(game, at).chance() for at in range(25)] == found.chances
    unseen = [count_unseen(view) for view in views_of(game.table, game.positions)]
    assert all(draft[at] == found.chances[at] for at in map(unseen.index, unseen))


@pytest.mark.parametrize("name", ["czarina", "emperor", "klondike-3"])
def test_following_the_hints_is_never_a_mistake(name):
    found = hinted(name, 2).review()
    assert (found.errors, found.mistakes, found.habits) == (0, [], [])
    assert found.accuracy == 100 or (found.accuracy, name) == (None, "klondike-3")


def test_a_game_that_has_not_begun_has_only_its_chance():
    found = Game("czarina", 1).review()
    assert (len(found.chances), found.luck, found.errors, found.accuracy) == (1, 0, 0, None)
    assert found.summary == f"This game is still open, at about {found.chances[0]:.0%}."


def test_progress_only_rises_and_the_search_yields_often():
    game, shares = played("emperor", 3, moves=30), []
    judge_of.cache_clear()
    slices = list(review(*game.so_far(), shares.append))
    assert shares == sorted(shares)
    assert (len(shares) > 10, shares[-1]) == (True, 1)
    assert max(slices) < 500


def test_every_game_is_calibrated_and_no_variant_is():
    assert all(map(calibrated, GAMES.values()))
    for name, house in [
        ("czarina", {"passes": "any"}),
        ("klondike", {"passes": 1}),
        ("czarina", {"spaces": "waste"}),
    ]:
        found = played(name, 1, moves=25, **house).review()
        assert not found.calibrated
        assert "rough guide" in found.summary


@pytest.mark.parametrize("name", [name for name, rules in GAMES.items() if rules.stock])
def test_a_worse_score_never_gives_a_better_chance(name):
    game = Game(name, 1)
    game.make(play(game.table, game.position, "plain").moves)
    for view in views_of(game.table, game.positions)[::10]:
        found = [chance_of(game.table, view, cost) for cost in range(-1_000, 1_000, 50)]
        assert found == sorted(found, reverse=True)
        assert found[0] > found[-1]
