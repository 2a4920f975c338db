"""Once every card has been seen, the review speaks outright, and what it says is proved."""

import random
from functools import cache

import pytest

from patience import Game
from patience.player.fallible import play
from patience.review.chance import Course
from tests.review.played import before, played


def from_last_card(name, deal, moves):
    """A quick player's ending as a game of its own, with some moves made at random."""
    whole, rng = played(name, deal, "quick"), random.Random(deal)
    course = Course(whole.table, whole.positions, whole.line)
    game = Game.from_position(whole.table, whole.positions[min(course.all_seen, whole.played)])
    while game.played < moves and (legal := game.legal_moves()):
        game.play(rng.choice(legal))
    return game


@cache
def endings(name, deals, moves):
    return [(game, game.review()) for game in (from_last_card(name, deal, moves) for deal in deals)]


@pytest.mark.parametrize(("name", "deals"), [("czarina", range(1, 9)), ("freecell", range(1, 3))])
def test_the_move_that_gave_up_a_win_is_named(name, deals):
    named = [
        (game, found) for game, found in endings(name, deals, 40) if found.mistakes and found.mistakes[0].proved
    ]
    assert named
    for game, found in named:
        (mistake,) = found.mistakes
        assert f"Move {mistake.at + 1} gave up a win." in found.summary
        assert (found.chances[mistake.at], found.chances[mistake.at + 1], mistake.cost) == (1, 0, 1)
        assert (found.luck, found.errors) == (0, 1)
        wrong, right = before(game, mistake.at), before(game, mistake.at)
        verdict = wrong.compare(*mistake.played)
        assert (verdict.cost, verdict.costly) == (1, True)
        assert right.compare(*mistake.better).cost == 0
        wrong.play(*mistake.played)
        right.play(*mistake.better)
        assert (wrong.solve(60).verdict, right.solve(60).verdict) == ("lost", "won")


def test_a_game_given_up_with_a_win_in_hand_says_that_first_and_has_the_way_on():
    given_up = [(game.copy(), found) for game, found in endings("czarina", range(1, 5), 1) if found.way_on]
    assert given_up
    for game, found in given_up:
        assert found.summary.startswith("This game can still be won")
        assert game.chance() == found.chances[-1] == 1
        for gesture in found.way_on:
            game.make(gesture)
        assert game.won


def test_an_ending_that_was_lost_from_its_start_blames_no_move():
    hopeless = [found for _, found in endings("czarina", range(1, 9), 40) if not found.chances[0]]
    assert hopeless
    for found in hopeless:
        assert (found.mistakes, found.errors) == ([], 0)
        assert "whatever you played" in found.summary


def test_a_layout_with_unknown_cards_is_judged_as_the_deal_that_it_hides():
    game = played("emperor", 1, moves=12)
    lines = [f"{pile}: {' '.join(cards)}" for pile, cards in game.piles().items()]
    typed = Game.from_layout("emperor", "\n".join(lines))
    assert typed.unknown
    assert 0 < typed.chance() == Game.from_position(game.table, game.position).chance() < 1
    assert typed.compare("d").reason
    assert "still open" in typed.review().summary or typed.chance() < 0.03
