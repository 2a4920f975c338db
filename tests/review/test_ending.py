"""Once every card has been seen, the review speaks outright, and what it says is proved."""

import pytest

from patience import Game
from patience.searching import finish
from patience.solver.solver import solve
from tests.review.played import before, played

# Endings that can be won, each with moves that lose it.
BLUNDERS = {
    "czarina": (".6H5S9D6SKD7H9HKHQH8HQD.JDTC9C8S7S.KSQSJSTH.KCQCJHTD9S.JCTS..8C.8D.5H.4S.A1", "w-t5"),
    "emperor": (
        ".9C9CJDKHQC8C7D6CJCJC8STDKH6DQH3DKD9D9HJDJH8DKCQHTH5C7C.6S5D.KSQDJSTD9S8H7S6H5S4D.KDQCJHTS9H.TC9D8S7"
        "H.KCQDJSTH9S8H.QS.TC.QS.KS.TS.4C.7H.7S.4S.8C.8D.5H.2D.A1",
        "w-t5",
    ),
    "freecell": (
        "JDKD2S4C3S6D6S.2DKCKS5CTD8S9C8D.9H9S9DTS4S3D.JC5SQDQHTHQSJHTC.5DADJS4H8H.7HQC.7CKHAH4D.5H3H3C7S7D.2H"
        ".8C.6H.6C.2C...AS.A1",
        "t1-t8",
    ),
}
every_ending = pytest.mark.parametrize("name", BLUNDERS)


def blundered(name):
    layout, moves = BLUNDERS[name]
    game = Game.from_layout(name, layout)
    for move in moves.split():
        game.play(move)
    return game


@every_ending
def test_the_move_that_gave_up_a_win_is_named(name):
    game = blundered(name)
    found = game.review()
    (mistake,) = found.mistakes
    assert mistake.heading in found.summary
    assert "gave up a win" in mistake.heading
    assert "probably" not in mistake.heading
    assert (mistake.proved, mistake.cost, found.luck, found.errors) == (True, 1, 0, 1)
    assert (found.chances[0], found.chances[-1]) == (1, 0)
    wrong, right = before(game, mistake.at), before(game, mistake.at)
    verdict = wrong.compare(*mistake.played)
    assert (verdict.cost, verdict.costly) == (1, True)
    assert right.compare(*mistake.better).cost == 0
    wrong.play(*mistake.played)
    right.play(*mistake.better)
    assert [finish(solve(game.table, each.position)).verdict for each in (wrong, right)] == ["lost", "won"]


@every_ending
def test_a_game_given_up_with_a_win_in_hand_says_that_first_and_has_the_way_on(name):
    game = before(blundered(name), 0)
    found = game.review()
    assert found.summary.startswith("This game can still be won")
    assert game.chance() == found.chances[-1] == 1
    for gesture in found.way_on:
        game.make(gesture)
    assert game.won
    assert game.review().summary.startswith("You won")


@every_ending
def test_an_ending_that_was_lost_from_its_start_blames_no_move(name):
    game = Game.from_layout(name, blundered(name).layout())
    for move in game.legal_moves()[:1]:
        assert game.compare(move).cost == 0
        game.play(move)
    found = game.review()
    assert (found.mistakes, found.errors, game.chance()) == ([], 0, 0)
    assert "whatever you played" in found.summary


def test_a_layout_with_unknown_cards_is_judged_as_the_deal_that_it_hides():
    game = played("emperor", 1, moves=12)
    lines = [f"{pile}: {' '.join(cards)}" for pile, cards in game.piles().items()]
    typed = Game.from_layout("emperor", "\n".join(lines))
    assert typed.unknown
    assert 0 < typed.chance() == Game.from_position(game.table, game.position).chance() < 1
    assert typed.compare("d").reason
    assert "still open" in typed.review().summary or typed.chance() < 0.03


def test_a_game_is_not_called_over_when_its_last_card_is_only_far_away():
    layout = (
        ".8D9D6D6HKH3H.KSQHJC.KHQD.KC.8C-JHKCQSJCTH9S.KSQDJSTD9C8H7C.KDQCJDTS.7D.5H.KDQCJDTC9H8S7H6C5D4H"
        "..QH.QS.TD.7S.2H.4D.5C.TC.A1"
    )
    game = Game.from_layout("indian", layout)
    assert game.chance() > 0.3
    assert "still open" in game.review().summary
