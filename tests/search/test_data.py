import datetime
import gzip
import random
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from patience import Game, daily_deal, data, winnable_deals
from patience.deals import GRADES
from patience.player.fallible import play
from patience.player.plan import player_of
from patience.rules.games import GAMES
from patience.rules.house import house_options, house_rules, with_house_rules
from patience.score.features import Weights
from patience.score.tuned import tuned
from patience.solver.solver import solve
from patience.study.intervals import share
from patience.study.trials import hints_win
from tests.search.helpers import within

every_game = pytest.mark.parametrize("name", GAMES)
MANUAL = Path(__file__).parents[2] / "docs" / "hints.md"
LONG_SEARCH = 600_000
NEW_YEAR = datetime.date(2027, 1, 1)
EASY_IN_FIRST_RELEASE = dict(zip(GAMES, (555, 649, 896, 960, 926, 950, 813, 554), strict=False))


def days(count):
    return [NEW_YEAR + datetime.timedelta(day) for day in range(count)]


@every_game
def test_the_lists_are_long_enough_and_share_no_deal(name):
    easy, medium, hard = (winnable_deals(name, grade) for grade in GRADES)
    daily = {daily_deal(name, day) for day in days(731)}
    assert len(easy) >= EASY_IN_FIRST_RELEASE.get(name, 100)
    assert len(medium) >= 100
    assert len(hard) >= (200 if name in ("czarina", "emperor") else 50)
    assert len(easy + medium + hard) >= (1_000 if name in list(GAMES)[:8] else 300)
    assert len(daily) >= 365
    assert len({*easy, *medium, *hard, *daily}) == len(easy + medium + hard) + len(daily)


@every_game
def test_hints_win_a_sample_of_easy_deals(name):
    assert all(hints_win(name, deal) for deal in random.Random(name).sample(winnable_deals(name, "easy"), 2))


def test_easy_czarina_deals_forgive_plain_habits():
    deals = random.Random(1).sample(winnable_deals("czarina", "easy"), 200)
    wins = [play(game.table, game.position, "plain").won for game in map(partial(Game, "czarina"), deals)]
    assert sum(wins) >= 0.45 * len(deals)


@every_game
def test_the_solver_wins_a_hard_deal_that_a_fallible_player_loses(name):
    game = Game(name, winnable_deals(name, "hard")[0])
    assert not play(game.table, game.position, "stubborn", 1, adviser=player_of(game.table, quick=True)).won
    assert within(solve(game.table, game.position), LONG_SEARCH).verdict == "won"


@pytest.mark.parametrize(
    "name", ["czarina", "emperor", "klondike-3", "indian", "freecell", "spider-2", "yukon"]
)
def test_a_daily_deal_can_be_won(name):
    game = Game(name, daily_deal(name, NEW_YEAR))
    game.play(*within(solve(game.table, game.position), LONG_SEARCH).moves)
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
    "streets": (500_008, 500_009, 133_540_813_701),
    "josephine": (500_004, 500_005, 133_574_562_182),
    "maria": (500_001, 500_008, 133_706_709_929),
    "number-ten": (500_001, 500_002, 133_469_689_671),
    "indian": (500_001, 500_002, 133_467_187_060),
    "forty-and-eight": (500_001, 500_002, 133_509_871_741),
    "freecell": (500_001, 500_002, 133_469_059_405),
    "spider-1": (500_001, 500_002, 133_470_654_810),
    "spider-2": (500_002, 500_004, 133_527_002_203),
    "spider": (500_011, 500_021, 135_280_336_224),
    "yukon": (500_001, 500_003, 133_514_207_812),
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
        (winnable_deals, ("pyramid", "easy"), "no game"),
        (winnable_deals, ("emperor", "trivial"), "no grade"),
        (winnable_deals, ("emperor", ["easy"]), "no grade"),
        (daily_deal, (None, NEW_YEAR), "no game"),
        (daily_deal, ("emperor", "2027-01-01"), "not a date"),
    ],
)
def test_bad_input_is_refused(call, arguments, message):
    with pytest.raises(ValueError, match=message):
        call(*arguments)


def test_intervals_are_wilsons():
    assert share(81, 263) == {"count": 81, "of": 263, "share": 0.308, "low": 0.2553, "high": 0.3662}
    assert (share(0, 20)["low"], share(0, 20)["high"], share(20, 20)["high"]) == (0, 0.1611, 1)


@every_game
def test_each_game_has_odds_for_its_commonest_variants(name):
    variants = data.load("odds")[name]["variants"]
    assert bool(variants) == bool(house_options(GAMES[name]))
    for variant in variants:
        assert house_rules(with_house_rules(GAMES[name], **variant["rules"])) == variant["rules"] != {}


@pytest.mark.parametrize(
    "name", ["czarina", "emperor", "klondike-3", "spider-1", "spider-2", "spider", "yukon"]
)
def test_the_manual_gives_the_stored_odds(name):
    hints = data.load("odds")[name]["hints"]
    rates = f"{hints['of']:,} | {hints['share']:.1%} | {hints['low']:.1%} to {hints['high']:.1%}"
    assert f"| {GAMES[name].name} | {rates} |" in MANUAL.read_text(encoding="utf-8")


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
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 170_000


def test_importing_the_package_leaves_the_search_and_data_alone():
    code = "import sys, patience; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, encoding="utf-8", check=True
    ).stdout
    assert {
        "patience.solver",
        "patience.player",
        "patience.review",
        "patience.data",
        "datetime",
        "dataclasses",
    }.isdisjoint(loaded.split())
