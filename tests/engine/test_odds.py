import json
import random

import pytest

from patience import Game, Refusal, odds
from patience.study import odds as measuring
from patience.study.bots import bot_wins
from patience.study.intervals import difference
from tests.engine.test_cli import as_json, refused, run


def test_odds():
    found = json.loads(run("odds", "Corners", "--deals", "1-4", "--seconds", "0.05", "--json").stdout)
    assert found["hints"]["of"] == 4
    assert found["hints"]["low"] <= found["hints"]["share"] <= found["hints"]["high"]


BOTS = """
import sys

def advised(game):
    print("thinking")
    assert game.deal is None and "<" not in game.layout()
    assert game.layout().count("??") == game.unknown >= len(game.piles()["s"])
    hint = game.hint()
    game.undo()
    return hint and hint.moves

def circling(game): return game.legal_moves()[0]
def cheating(game): return "t2-t1"
def numeric(game): return 7
def broken(game): return 1 / 0
def leaving(game): sys.exit()
"""


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS, encoding="utf-8")
    return tmp_path / "bots.py"


def test_a_player_sees_no_hidden_card_and_is_compared_deal_by_deal(bots):
    found = json.loads(
        run("odds", "czarina", "--deals", "1-3", "--player", f"{bots}:advised", "--json").stdout
    )
    assert [(result["deal"], result["player"]) for result in found["results"]] == [
        (result["deal"], result["hints"]) for result in found["results"]
    ]
    assert found["difference"]["low"] < found["difference"]["share"] == 0 < found["difference"]["high"]


def test_a_player_that_circles_loses(bots):
    assert not bot_wins(f"{bots}:circling", Game("klondike", 1))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("cheating", "deal 1, move 1, 't2-t1': The 9♣ needs a 10."),
        ("numeric", "return a move"),
        ("broken", "line 15, deal 1, move 1: ZeroDivisionError"),
        ("leaving", "SystemExit"),
        ("absent", "no function called absent"),
    ],
)
def test_a_faulty_player_is_told_where(bots, name, cause, capsys):
    assert cause in refused(capsys, "odds", "czarina", "--deals", "1", "--player", f"{bots}:{name}")


def test_the_paired_interval_covers_the_truth():
    rng, covered = random.Random(1), 0
    for _ in range(400):
        luck = [rng.random() for _ in range(60)]
        found = difference([x < 0.5 for x in luck], [0.05 < x < 0.35 or x > 0.9 for x in luck])
        covered += found["low"] <= 0.1 <= found["high"]
    assert 0.92 < covered / 400 < 0.99


@pytest.mark.parametrize("can_fork", [measuring.CAN_FORK, False])
def test_any_function_can_play_any_deals(monkeypatch, can_fork):
    monkeypatch.setattr(measuring, "CAN_FORK", can_fork)
    found = odds("czarina", [9, "#3", 9], player=lambda game: None, hints=False)
    assert found["results"] == [{"deal": 9, "player": False}, {"deal": 3, "player": False}]
    assert str(found).splitlines() == [
        "Czarina, 2 deals (95% intervals)",
        "Won by player      0.0%  (0.0% to 65.8%)",
    ]


def test_a_list_of_deals_is_not_called_a_range():
    assert str(odds("czarina", [1, 5, 3], hints=False, positions=1)).startswith("Czarina, 3 deals ")


def test_looser_rules_never_seem_to_make_fewer_deals_winnable(capsys):
    found = odds("czarina", range(1, 9), against={"takebacks": False}, hints=False, positions=4000)
    with_them, without = (
        {r["deal"] for r in side["results"] if r["solver"] == "won"} for side in (found, found["against"])
    )
    assert with_them >= without > set()
    assert (found["against"]["rules"], found["paired"]["won"]["lost"]) == ({"takebacks": "no"}, 0)
    command = "odds czarina --deals 1-8 --against takebacks=no --no-hints --positions 4000"
    assert as_json(capsys, *command.split()) == found


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"deals": range(0)}, "range of 1 to"),
        ({"deals": range(1, 10**15)}, "range of 1 to"),
        ({"deals": "1-20"}, "range of 1 to"),
        ({"deals": 20}, "range of 1 to"),
        ({"deals": range(3)}, "not a deal number"),
        ({"seconds": -1}, "seconds"),
        ({"positions": 0.5}, "whole number"),
        ({"player": 7}, "is a function"),
        ({"against": "passes=2"}, "a dict such as"),
        ({"against": {"jokers": 2}}, "jokers"),
    ],
)
def test_bad_input_is_refused(given, cause):
    with pytest.raises(Refusal, match=cause):
        odds(**{"game": "czarina", "deals": [1], **given})
