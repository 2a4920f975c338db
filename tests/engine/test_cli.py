import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from patience import Game
from patience.command.cli import main
from tests.games import won_game


def run(*args):
    return subprocess.run([sys.executable, "-m", "patience", *map(str, args)], capture_output=True, text=True)


def test_show():
    assert "Legal moves: d t1-t4 t1-t5 t4-t2 t5-t2" in run("show", "czarina", 1).stdout
    game = Game("four-seasons", 1234)
    game.play("d", "d")
    shown = json.loads(run("show", "Four Seasons", "#1,234", " D ", "--json", "d").stdout)
    assert (shown["piles"], shown["legal_moves"]) == (game.piles(), game.legal_moves())


def test_hint():
    hint = Game("emperor", 3).hint()
    assert json.loads(run("hint", "emperor", 3, "--json").stdout) == {
        "moves": hint.moves,
        "reason": hint.reason,
    }


def test_moves_may_come_as_one_line(capsys):
    main(["show", "czarina", "1", "T1 - T4 d,", "d, d", "--json"])
    assert json.loads(capsys.readouterr().out)["moves"] == ["t1-t4", "d", "d", "d"]


def test_suit_signs_print_whatever_the_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    game = Game("czarina", 1)
    while not set((hint := game.hint()).reason) & set("♣♦♥♠"):
        game.play(*hint.moves)
    assert hint.reason in run("hint", "czarina", 1, *game.moves).stdout


def test_solve():
    deal, moves = won_game("czarina")
    verdict, *line = run("solve", "czarina", deal, *moves[:30], "--seconds", 30).stdout.split()
    game = Game("czarina", deal)
    game.play(*moves[:30], *line)
    assert (verdict, game.won) == ("won", True)


def test_odds():
    found = json.loads(run("odds", "Corners", "--deals", "1-4", "--seconds", "0.05", "--json").stdout)
    assert found["hints"]["of"] == 4
    assert found["hints"]["low"] <= found["hints"]["share"] <= found["hints"]["high"]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("show chess 1", "no game called 'chess'"),
        ("show czarina 0", "not a deal number"),
        ("show czarina 1 d t2-t1", "move 2, 't2-t1': The 9♣ needs a 10."),
        ("solve czarina 1 --seconds nan", "nan"),
        ("odds czarina --deals 9-1", "rising range"),
        ("odds czarina --deals 1..9", "such as 1-100"),
        ("odds czarina --deals 1-2 --seconds -1", "-1"),
        ("serve --port 99999", "--port"),
        ("build x --feedback javascript:alert(1)", "feedback address"),
        ("dance", "invalid choice"),
    ],
)
def test_bad_input_is_one_line_and_status_2(args, cause):
    done = run(*args.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


@given(st.lists(st.text(max_size=6) | st.sampled_from(["czarina", "1", "d", "--json"]), max_size=4))
def test_fuzzed_arguments(words):
    status = 0
    try:
        main(["show", *words])
    except SystemExit as end:
        status = end.code
    assert status in (0, 2)
