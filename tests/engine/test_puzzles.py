from datetime import date, datetime, timedelta
from hashlib import sha256

import pytest

from patience import Refusal, daily_puzzle
from patience.player.fallible import play
from patience.teaching.puzzles import PUZZLE_GAMES, WEEKS, routine_finish
from tuning.puzzles import AT_ONCE, Puzzle, by_weekday, decided

DAYS = [date(2027, 1, 1) + timedelta(day) for day in range(7 * WEEKS)]
each_game = pytest.mark.parametrize("name", PUZZLE_GAMES)


@pytest.mark.parametrize(
    ("name", "digest"), [("czarina", "2d425153351cb0e5"), ("emperor", "2de4b1de4fa8b718")]
)
def test_the_puzzles_never_change(name, digest):
    layouts = [daily_puzzle(name, day).opening() for day in DAYS]
    assert (len(set(layouts)), sha256(" ".join(layouts).encode()).hexdigest()[:16]) == (len(DAYS), digest)


@each_game
def test_every_card_is_seen_and_plain_habits_lose(name):
    for day in DAYS:
        game = daily_puzzle(name, day)
        assert not any("??" in pile for pile in game.piles().values())
        assert not play(game.table, game.position, "plain").won


@each_game
def test_the_solver_wins_a_puzzle_and_proves_the_plain_way_lost(name):
    for day in DAYS[::19]:
        game = daily_puzzle(name, day)
        plain = play(game.table, game.position, "plain")
        assert decided(game.table, plain.position, 10 * AT_ONCE).verdict == "lost"
        game.play(*decided(game.table, game.position, 10 * AT_ONCE).moves)
        assert game.won


def test_the_list_starts_again_and_each_call_is_a_new_game():
    game = daily_puzzle("Emperor", DAYS[3])
    game.play(game.legal_moves()[0])
    for day in (DAYS[3] + timedelta(weeks=WEEKS), datetime(2027, 1, 4, 23, 59)):
        again = daily_puzzle("emperor", day)
        assert (again.opening(), again.moves) == (game.opening(), [])


def test_puzzles_get_harder_through_the_week():
    ordered = by_weekday([Puzzle(difficulty, "") for difficulty in range(21)])
    assert [puzzle.difficulty // 3 for puzzle in ordered] == [day.weekday() for day in DAYS[:21]]


@pytest.mark.parametrize(("name", "day"), [("klondike", DAYS[0]), ("czarina", "2027-01-01")])
def test_bad_input(name, day):
    with pytest.raises(Refusal):
        daily_puzzle(name, day)


@each_game
def test_only_routine_is_left_once_the_idea_has_been_found(name):
    for day in DAYS[::61]:
        game = daily_puzzle(name, day)
        gestures = iter(decided(game.table, game.position, 10 * AT_ONCE).gestures)
        while (routine := routine_finish(game.table, game.position)) is None:
            game.make(next(gestures))
        assert game.played
        assert len(routine) > 3
        game.make(routine)
        assert game.won
