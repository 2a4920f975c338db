"""Moves beside the hint: one at a time, and ranked."""

import pytest

from patience import Game
from tests.review.played import hinted, played

POSITIONS = [
    ("czarina", 6, 18),
    ("emperor", 3, 99),
    ("emperor", 436, 148),
    ("klondike", 3, 40),
    ("freecell", 2, 16),
    ("spider-2", 1, 12),
    ("yukon", 2, 0),
]


@pytest.mark.parametrize(("name", "deal", "moves"), POSITIONS)
def test_choices_differ_begin_with_the_hint_and_cost_what_compare_says(name, deal, moves):
    game = played(name, deal, moves=moves)
    first, *others = found = game.choices()
    assert 2 <= len(found) <= 4
    assert (first.gestures[0], first.cost) == (game.hint().gesture, 0)
    assert [choice.cost for choice in found] == sorted(choice.cost for choice in found)
    ends = set()
    for choice in found:
        after = game.copy()
        after.play(*choice.moves)
        ends.add(tuple(sorted(after.position)))
        assert game.compare(*choice.moves).cost == choice.cost
    assert len(ends) == len(found)
    assert all(("as good" in choice.reason) == (not choice.cost) for choice in others)
    assert ("best" in first.reason) == (others[0].cost > 0)


def test_the_move_that_blocks_a_game_is_among_the_choices():
    game = played("emperor", 436, moves=148)
    assert game.choices()[-1].cost == game.chance() > 0.5
    game.play("w-t10")
    assert game.chance() == 0


def test_a_game_that_is_over_has_no_choices():
    assert hinted("czarina", 2).choices() == []


def test_a_move_that_can_be_taken_back_costs_nothing_yet():
    verdict = played("emperor", 3, moves=99).compare("t3-f5")
    assert (verdict.cost, verdict.committed) == (0, False)


def test_an_equal_foundation_is_as_good_as_the_hints():
    game = Game("emperor", 1)
    while "-f" not in (hint := game.hint()).moves[0]:
        game.make(hint.gesture)
    alike = [move for move in game.legal_moves() if move.startswith(hint.moves[0][:-1])]
    assert len(alike) > 1
    assert [game.compare(move).cost for move in alike] == [0] * len(alike)
