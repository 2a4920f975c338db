import datetime
import gzip
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from patience import Game, daily_deal, data, winnable_deals
from patience.command.odds import hints_win, measure, share, try_solver
from patience.deals import GRADES, HARD_POSITIONS, MEDIUM_POSITIONS
from patience.rules.games import GAMES
from patience.score.features import Weights
from patience.score.tuned import tuned
from patience.solver.solver import solve
from tests.search.helpers import within

every_game = pytest.mark.parametrize("name", GAMES)
NEW_YEAR = datetime.date(2027, 1, 1)


def days(count):
    return [NEW_YEAR + datetime.timedelta(day) for day in range(count)]


@every_game
def test_the_lists_are_long_enough_and_share_no_deal(name):
    easy, medium, hard = (winnable_deals(name, grade) for grade in GRADES)
    daily = [daily_deal(name, day) for day in days(731)]
    assert len(easy) >= (500 if name in ("czarina", "emperor") else 100)
    assert len(medium) >= 10
    assert hard
    assert len(easy + medium + hard) >= 1_000
    assert len({*easy, *medium, *hard, *daily}) == len(easy + medium + hard + daily)


@every_game
def test_hints_win_a_sample_of_easy_deals(name):
    assert all(hints_win(name, deal) for deal in random.Random(name).sample(winnable_deals(name, "easy"), 3))


@every_game
@pytest.mark.parametrize(
    ("grade", "least", "most", "count"),
    [("medium", 0, MEDIUM_POSITIONS, 3), ("hard", MEDIUM_POSITIONS, HARD_POSITIONS, 1)],
)
def test_the_solver_wins_a_sample_of_each_grade_in_its_budget(name, grade, least, most, count):
    for deal in random.Random(name).sample(winnable_deals(name, grade), count):
        trial = try_solver(name, deal, positions=most)
        assert trial.verdict == "won"
        assert least < trial.searched <= most


@every_game
def test_a_daily_deal_can_be_won(name):
    game = Game(name, daily_deal(name, NEW_YEAR))
    game.play(*within(solve(game.table, game.position), HARD_POSITIONS).moves)
    assert game.won


# The first two days, and the sum of every day's deal weighted by its place. These may never change.
PINNED = {
    "czarina": (500_002, 500_003, 133_784_298_603),
    "emperor": (500_004, 500_006, 133_718_051_544),
    "four-seasons": (500_002, 500_003, 133_593_701_250),
    "corners": (500_002, 500_003, 133_654_098_685),
    "forty-thieves": (500_003, 500_004, 134_332_938_495),
    "rank-and-file": (500_001, 500_002, 133_569_990_585),
    "klondike": (500_001, 500_002, 133_593_104_509),
    "klondike-3": (500_001, 500_002, 133_753_033_490),
}


@every_game
def test_daily_deals_never_change(name):
    deals = [daily_deal(name, day) for day in days(731)]
    assert (deals[0], deals[1], sum(day * deal for day, deal in enumerate(deals))) == PINNED[name]


def test_every_date_has_a_daily_deal():
    first = daily_deal("czarina", NEW_YEAR)
    assert daily_deal("czarina", datetime.date(2029, 1, 1)) == first
    assert daily_deal(" Czarina", datetime.datetime(2027, 1, 1, 23, 59)) == first
    assert min(daily_deal("czarina", datetime.date.min), daily_deal("czarina", datetime.date.max)) > 0


def test_typed_forms_work_and_the_list_is_the_callers_own():
    winnable_deals("emperor", "easy").clear()
    assert winnable_deals("Emperor", " Easy ") == winnable_deals("emperor", "easy") != []


@pytest.mark.parametrize(
    ("call", "arguments", "message"),
    [
        (winnable_deals, ("spider", "easy"), "no game"),
        (winnable_deals, ("emperor", "trivial"), "no grade"),
        (winnable_deals, ("emperor", ["easy"]), "no grade"),
        (daily_deal, (None, NEW_YEAR), "no game"),
        (daily_deal, ("emperor", "2027-01-01"), "not a date"),
        (measure, ("emperor", range(0)), "range of 1 to"),
        (measure, ("emperor", range(1, 10**15)), "range of 1 to"),
        (measure, ("emperor", range(3)), "not a deal number"),
        (measure, ("emperor", range(1, 3), -1), "seconds"),
    ],
)
def test_bad_input_is_refused(call, arguments, message):
    with pytest.raises(ValueError, match=message):
        call(*arguments)


def test_intervals_are_wilsons():
    assert share(81, 263) == {"count": 81, "of": 263, "share": 0.308, "low": 0.2553, "high": 0.3662}
    assert (share(0, 20)["low"], share(0, 20)["high"], share(20, 20)["high"]) == (0, 0.1611, 1)


def test_measuring_agrees_with_the_lists_and_has_the_shape_of_the_stored_odds():
    odds = measure("rank-and-file", range(1, 5), seconds=0)
    assert odds["deals"] == [1, 4]
    assert odds["hints"]["count"] == sum(deal <= 4 for deal in winnable_deals("rank-and-file", "easy"))
    assert odds["won"] == odds["lost"] == share(0, 4)
    assert odds.keys() == data.load("odds")["rank-and-file"].keys()


@every_game
def test_the_stored_odds_agree_with_the_lists(name):
    odds = data.load("odds")[name]
    assert odds["deals"] == [1, 1_000]
    assert odds["hints"] == share(sum(deal <= 1_000 for deal in winnable_deals(name, "easy")), 1_000)


@pytest.mark.parametrize(("name", "winnable"), [("klondike", 0.905), ("klondike-3", 0.819)])
def test_klondike_is_not_proved_won_or_lost_more_often_than_is_possible(name, winnable):
    odds = data.load("odds")[name]
    assert odds["won"]["low"] < winnable < 1 - odds["lost"]["low"]


@every_game
def test_weights_are_whole_numbers_that_fit_the_score(name):
    for phase in tuned(GAMES[name])["solver"] + tuned(GAMES[name])["hints"]:
        assert list(map(np.shape, phase)) == list(map(np.shape, Weights()))
        assert all(np.asarray(feature).dtype.kind == "i" for feature in phase)


def test_the_data_is_small():
    files = Path(data.__file__).parent.glob("*.json")
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 100_000


def test_importing_the_package_leaves_the_search_and_data_alone():
    code = "import sys, patience; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"patience.searching", "patience.data", "datetime", "dataclasses"}.isdisjoint(loaded.split())
