import copy
import json
import pickle
import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import patience
from patience import Game
from patience.command.bots import bot_wins
from patience.command.cli import main
from patience.command.odds import difference
from patience.player.fallible import play
from tests.games import won_game
from tests.projects import ROOT


def run(*args, stdin=""):
    command = [sys.executable, "-m", "patience", *map(str, args)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")


def refused(capsys, *args):
    """The one line that bad input gets."""
    with pytest.raises(SystemExit, match="2"):
        main(list(map(str, args)))
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    return error


def as_json(capsys, *args):
    main([*map(str, args), "--json"])
    return json.loads(capsys.readouterr().out)


def test_version():
    assert run("--version").stdout == f"patience {patience.__version__}\n"


def test_house_rules(capsys):
    shown = as_json(
        capsys, "show", "czarina", "--rule", "Spaces = waste", 1, "d", "--rule", "takebacks=no", "t1-t4"
    )
    game = Game("czarina", 1, spaces="waste", takebacks=False)
    game.play("d", "t1-t4")
    assert (shown["piles"], shown["rules"]) == (game.piles(), {"takebacks": "no", "spaces": "waste"})
    assert (game.piles()["w"], Game("czarina", 1, passes=2).rules.passes) == ([], 2)


def test_a_layout_stands_in_for_the_deal(capsys):
    piped = run("show", "emperor", "--layout", "-", "d", stdin=run("layout", "emperor", 4, "d").stdout)
    assert piped.stdout.splitlines()[1:] == run("show", "emperor", 4, "d", "d").stdout.splitlines()[1:]
    typed = ["czarina", "--layout", ROOT / "tests" / "samples" / "layouts" / "czarina.txt"]
    assert as_json(capsys, "hint", *typed)["moves"]
    assert as_json(capsys, "show", *typed, "d=AH d=10♠")["piles"]["w"][-2:] == ["AH", "TS"]
    assert "Write d=CARD." in refused(capsys, "show", *typed, "d")
    assert "needs every card" in refused(capsys, "solve", *typed)


def test_a_copy_has_a_history_of_its_own():
    game = Game("czarina", 1)
    game.play("d")
    game.play("t1-t4")
    game.undo()
    for twin in (game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        twin.play("d", "d")
        assert (twin.moves, twin.redo()) == (["d", "d", "d"], False)
    assert (game.redo(), game.moves) == (True, ["d", "t1-t4"])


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
    verdict, *line = run("solve", "czarina", deal, *moves[:-30], "--seconds", 30).stdout.split()
    game = Game("czarina", deal)
    game.play(*moves[:-30], *line)
    assert (verdict, game.won) == ("won", True)


def test_review(capsys):
    game = Game("czarina", 4)
    game.make(play(game.table, game.position, "plain").moves)
    review, found = game.review(), as_json(capsys, "review", "czarina", 4, *game.moves)
    assert (found["summary"], len(found["chances"])) == (review.summary, len(game.moves) + 1)
    assert found["chances"][0] + found["luck"] - found["errors"] == pytest.approx(found["chances"][-1])
    assert [one["better"] for one in found["mistakes"]] == [one.better for one in review.mistakes]
    main(["review", "czarina", "4", *game.moves])
    assert review.account in capsys.readouterr().out


def test_the_coach_follows_undo_and_changes_nothing():
    game, fresh = Game("czarina", 9), Game("czarina", 9)
    game.play("d", "d")
    game.undo()
    assert (game.chance(), len(game.review().chances)) == (fresh.chance(), 1)
    assert game.compare(*game.hint().moves).cost == 0
    for wrong in (["t9-t1"], ["w-t1"], []):
        with pytest.raises(patience.Refusal):
            game.compare(*wrong)
    assert (game.moves, game.redo()) == ([], True)


def test_the_coach_needs_no_unseen_card():
    real = Game("emperor", 2)
    told = Game.from_layout("emperor", str(real))
    assert (told.chance(), told.compare("d")) == (real.chance(), real.compare("d"))
    real.play("d")
    told.play("d", turns_up=real.piles()["w"][-1])
    assert told.review().chances == real.review().chances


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
        ("show czarina", "--layout FILE"),
        ("show czarina --layout nowhere.txt", "nowhere.txt"),
        ("show czarina 1 --rule passes", "such as passes=2"),
        ("show czarina 1 --rule passes=9", "1, 2, 3, any"),
        ("show freecell 1 --rule deck=2", "takebacks"),
        ("odds czarina --deals 1 --player bot.py", "bot.py:choose"),
        ("odds czarina --deals 1 --player nowhere.py:choose", "no file"),
        ("dance", "invalid choice"),
    ],
)
def test_bad_input_is_one_line_and_status_2(args, cause, capsys):
    assert cause in refused(capsys, *args.split())


@given(st.lists(st.text(max_size=6) | st.sampled_from(["czarina", "1", "d", "--json"]), max_size=4))
def test_fuzzed_arguments(words):
    status = 0
    try:
        main(["show", *words])
    except SystemExit as end:
        status = end.code
    assert status in (0, 2)
