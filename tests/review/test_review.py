"""The chance, the comparison and the review, through `Game`."""

from functools import cache

import pytest

from patience import Game
from patience.cards import label
from patience.player.fallible import play
from patience.player.seen import views_of
from patience.review import chance, ending
from patience.review.calibration import chance_of
from patience.review.chance import calibrated, chances
from patience.review.review import review
from patience.rules.games import GAMES
from patience.rules.notation import parse_card
from patience.searching import finish
from patience.words.review import HABITS
from tests.review.played import before, played, with_other_unseen_cards

PLAIN_GAMES = [
    ("czarina", 2),
    ("czarina", 3),
    ("emperor", 3),
    ("klondike-3", 2),
    ("corners", 3),
    ("freecell", 2),
]
plain_games = pytest.mark.parametrize(("name", "deal"), PLAIN_GAMES)


@cache
def reviewed(name, deal):
    game = played(name, deal)
    return game, game.review()


def forget():
    for memory in (chance._estimates, ending._solutions):
        memory._results.clear()


@plain_games
def test_start_and_luck_less_errors_is_the_result(name, deal):
    game, found = reviewed(name, deal)
    assert len(found.chances) == len(game.moves) + 1
    assert all(0 <= each <= 1 for each in found.chances)
    assert found.chances[0] + found.luck - found.errors == pytest.approx(found.chances[-1])
    assert (
        found.errors >= sum(mistake.cost for mistake in found.mistakes) - 0.011 * len(found.mistakes) >= -0.1
    )
    assert found.summary == " ".join(found.paragraphs)
    assert {habit.id for habit in found.habits} <= set(HABITS)


@plain_games
def test_a_mistake_is_what_was_played_and_the_better_moves_are_legal(name, deal):
    game, found = reviewed(name, deal)
    assert [mistake.cost for mistake in found.mistakes] == sorted(
        (m.cost for m in found.mistakes), reverse=True
    )
    for mistake in found.mistakes:
        assert game.moves[mistake.at :][: len(mistake.played)] == mistake.played
        assert mistake.better[0] != mistake.played[0] or len(mistake.played) > 1
        assert str(mistake.at + 1) in mistake.heading
        before(game, mistake.at).play(*mistake.better)


def test_plain_habits_are_found_out_and_trying_again_agrees():
    games = [reviewed(*each) for each in PLAIN_GAMES[:3]]
    assert sum(bool(found.mistakes and found.habits) for _, found in games) >= 2
    for game, found in games:
        for mistake in found.mistakes[:1]:
            again = before(game, mistake.at)
            verdict = again.compare(*mistake.played)
            assert (verdict.cost, verdict.better) == (mistake.cost, mistake.better)
            assert again.compare(*mistake.better).cost == 0
            assert mistake.heading in found.summary


@pytest.mark.parametrize(("name", "deal"), PLAIN_GAMES[1:3])
def test_the_luckiest_card_is_the_one_that_showed_then(name, deal):
    game, found = reviewed(name, deal)
    for luck, sign in ((found.luckiest, 1), (found.unluckiest, -1)):
        earlier, later = (before(game, at).piles().values() for at in (luck.at - 1, luck.at))
        assert sum(pile.count(luck.card) for pile in later) > sum(pile.count(luck.card) for pile in earlier)
        assert sign * luck.change > 0
        assert label(parse_card(luck.card)) in luck.sentence


@pytest.mark.parametrize(
    ("name", "moves"), [("czarina", 30), ("emperor", 40), ("klondike", 4), ("klondike-3", 22)]
)
def test_nothing_depends_on_an_unseen_card_or_on_what_is_remembered(name, moves):
    game = played(name, 5, moves=moves)
    move = game.legal_moves()[0]

    def judged(game):
        forget()
        return game.chance(), game.compare(move), game.review(), game.hint()

    found = judged(game)
    assert judged(with_other_unseen_cards(game, 1)) == found
    assert game.chance() == found[0]


@pytest.mark.parametrize("name", ["czarina", "emperor", "klondike"])
def test_the_graph_is_the_chance_as_it_stood_after_each_move(name):
    game = played(name, 4, moves=45)
    graph = finish(chances(game.table, game.positions, game.line))
    assert graph == [before(game, at).chance() for at in range(len(graph))]
    assert len(set(graph)) > 10


@pytest.mark.parametrize("name", ["czarina", "emperor", "klondike-3", "corners"])
def test_following_the_hints_is_never_a_mistake(name):
    game = Game(name, 2)
    while hint := game.hint():
        if not game.cursor % 25:
            assert game.compare(*hint.moves).cost == 0
        game.make(hint.gesture)
    found = game.review()
    assert (found.errors, found.mistakes, found.habits, found.accuracy) == (0, [], [], 100)
    assert found.chances[-1] == 1 or not game.won


def test_an_equal_foundation_is_as_good_as_the_hints():
    game = Game("emperor", 1)
    while "-f" not in (hint := game.hint()).moves[0]:
        game.make(hint.gesture)
    alike = [move for move in game.legal_moves() if move.startswith(hint.moves[0][:-1])]
    assert len(alike) > 1
    assert [game.compare(move).cost for move in alike] == [0] * len(alike)


def test_a_game_that_has_not_begun_has_only_its_chance():
    found = Game("czarina", 1).review()
    assert (len(found.chances), found.luck, found.errors, found.accuracy) == (1, 0, 0, None)
    assert f"{found.chances[0]:.0%}" in found.summary


def test_progress_only_rises_and_the_search_yields_often():
    game, shares = played("emperor", 3, moves=50), []
    forget()
    counts = list(review(game.table, game.positions, game.line, shares.append))
    assert shares == sorted(shares)
    assert (len(shares) > 10, shares[-1]) == (True, 1)
    assert len(counts) > counts[-1] / 300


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
