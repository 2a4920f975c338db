"""The mark measures the player, not the cards."""

from statistics import fmean

import pytest

from patience import Game
from patience.habits.habits import habits_of
from patience.review.mark import mark
from patience.searching import finish
from tests.review.played import hinted, played


def marked(game, helped=()):
    return finish(mark(*game.so_far(), helped))


@pytest.mark.parametrize("name", ["czarina", "emperor"])
def test_plain_habits_get_middling_marks_and_the_hints_all(name):
    marks = [marked(played(name, deal)) for deal in range(6, 10)]
    assert 25 < fmean(each.accuracy for each in marks) < 80
    assert marked(hinted(name, 2)).accuracy == 100
    assert any(each.habits for each in marks)
    for each in marks:
        assert set(each.habits) == set(each.lapses) <= {habit.id for habit in habits_of(Game(name, 1).rules)}
        assert list(each.habits.values()) == sorted(each.habits.values(), reverse=True)
        assert sum(each.habits.values()) <= 101 - each.accuracy


def test_errors_count_in_a_hopeless_game():
    game = Game("czarina", 2)
    game.play(*["d"] * 40)
    assert game.review().chances[25] < 0.03
    assert marked(game, helped=range(25)).accuracy < 50


def test_moves_made_after_a_hint_do_not_count():
    game = played("emperor", 3)
    whole, later = marked(game), marked(game, helped=range(60))
    assert 0 < later.turns < whole.turns
    assert later.accuracy != whole.accuracy
    assert marked(game, helped=range(len(game.moves))) == (None, 0, {}, {})


def test_there_is_no_mark_with_too_little_to_decide():
    assert marked(played("czarina", 1, moves=4)).accuracy is None


def test_a_shortfall_that_is_gone_after_the_next_card_does_not_count(monkeypatch):
    def level(*_):
        yield 0
        return [0.5, 0.5]

    game = played("emperor", 3, moves=60)
    assert marked(game).accuracy < 80
    monkeypatch.setattr("patience.review.mark.rolled_out", level)
    assert marked(game).accuracy == 100
