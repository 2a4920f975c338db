"""Each parser gives a result or a ValueError, whatever it is fed."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.desk import Desk
from patience import Game, IllegalMove
from patience.cards import CODES, shuffled
from patience.game import MOST_MOVES
from patience.rules.games import GAMES

text = st.text() | st.text("dwstfx-_.,# 0123456789", max_size=14)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
    max_leaves=4,
)


@pytest.mark.parametrize(
    ("name", "deal"), [("Four Seasons", "#1,234"), (" FOUR-seasons ", " 1 234 "), ("four_seasons", "# 01234")]
)
def test_typed_names_and_deals(name, deal):
    assert Game(name, deal).piles() == Game("four-seasons", 1234).piles()


def test_typed_moves_and_cards():
    deck = [f" {CODES[card].replace('T', '10').lower()} " for card in shuffled(1, 1)]
    game = Game("Czarina", deck=deck)
    game.play(" T1 - T4 ", "D")
    assert game.moves == ["t1-t4", "d"]
    assert game.piles()["w"] == ["6D"]


@pytest.mark.parametrize(
    "deal", [0, -1, 2**53, 10**5000, True, 1.5, "1,23", "1e3", "1.5", "1,234.567", "9" * 5000], ids=type
)
def test_bad_deals(deal):
    with pytest.raises(ValueError, match="not a deal number"):
        Game("czarina", deal)


@pytest.mark.parametrize("typed", ["1.011.982", "1\u202f011\xa0982", "#1’011’982"])
def test_a_deal_number_is_read_as_any_language_prints_it(typed):
    assert Game("freecell", typed).deal == 1_011_982


def test_an_empty_deal_number_is_asked_for():
    with pytest.raises(ValueError, match="Give a deal number"):
        Game("czarina", " ")


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        (CODES[1:], "has 51"),
        (CODES * 2, "has more"),
        (["2C", *CODES[1:]], "too many of 2C and too few of AC"),
        (["1X"], "'1X' is not a card"),
    ],
)
def test_bad_decks(deck, cause):
    with pytest.raises(ValueError, match=cause):
        Game("czarina", deck=deck)


def test_the_limit_on_moves():
    game = Game("klondike", 1)
    game.play(*["d"] * MOST_MOVES)
    with pytest.raises(IllegalMove, match="at most 20,000 moves"):
        game.play("d")
    assert "at most 20,000" in Desk("klondike", 1, moves="d." * MOST_MOVES + "d").opening["notice"]["text"]


@given(anything, anything, anything)
def test_fuzzed_games(name, deal, deck):
    for make in (lambda: Game(name, 1), lambda: Game("emperor", deal), lambda: Game("czarina", deck=deck)):
        with suppress(ValueError):
            assert make().legal_moves()


@given(
    st.sampled_from(list(GAMES)),
    anything | st.from_regex(r"[wstf]\d{0,2}-[wstf]\d{0,2}(x\d{1,3})?", fullmatch=True),
)
def test_fuzzed_moves(name, move):
    game = Game(name, 1)
    before = game.piles()
    try:
        game.play(move)
    except IllegalMove:
        assert game.piles() == before
    else:
        assert len(game.moves) == 1
