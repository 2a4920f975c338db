import copy
import json
import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import patience
from patience import Game
from patience.command.cli import main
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


def test_a_budget_of_positions_gives_the_same_answer_in_any_process():
    deal, moves = won_game("czarina")
    game = Game("czarina", deal)
    game.play(*moves[:-60])
    found = game.solve(positions=20_000)
    theirs = json.loads(run("solve", "czarina", deal, *game.moves, "--positions", 20_000, "--json").stdout)
    assert theirs == {"verdict": "won", "moves": found.moves, "searched": found.searched}
    assert game.solve(positions=found.searched).verdict == "won"
    cut_short = Game("emperor", 1).solve(positions=300)
    assert (cut_short.verdict, cut_short.moves) == ("unknown", [])
    assert 300 < cut_short.searched < 1000


def test_review(capsys):
    game = Game("czarina", 4)
    game.make(play(game.table, game.position, "plain").moves)
    review, found = game.review(), as_json(capsys, "review", "czarina", 4, *game.moves)
    assert (found["summary"], len(found["chances"])) == (review.summary, len(game.moves) + 1)
    assert found["chances"][0] + found["luck"] - found["errors"] == pytest.approx(found["chances"][-1])
    assert [one["better"] for one in found["mistakes"]] == [one.better for one in review.mistakes]
    main(["review", "czarina", "4", *game.moves])
    printed = capsys.readouterr().out
    assert all(text in printed for text in (review.summary, *(one.heading for one in review.mistakes)))


def test_choices(capsys):
    game = Game("czarina", 1)
    listed = as_json(capsys, "choices", "czarina", 1)["choices"]
    assert listed == [{"moves": one.moves, "cost": one.cost, "reason": one.reason} for one in game.choices()]
    assert (listed[0]["cost"], game.moves) == (0, [])
    for choice in listed:
        game.copy().play(*choice["moves"])
    deal, moves = won_game("czarina")
    main(["choices", "czarina", str(deal), *moves])
    assert capsys.readouterr().out == "The game is won.\n"


def test_drill(capsys):
    drill, found = patience.drills("czarina")[0], as_json(capsys, "drill", "czarina", 1)
    assert (found["piles"], found["answer"]) == (drill.game.piles(), drill.answer)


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
        ("solve czarina 1 --positions -1", "whole number"),
        ("odds czarina --deals 1 --against passes", "--against takes"),
        ("odds czarina --deals 1 --against passes=1", "are the same"),
        ("odds czarina --deals 1 --no-hints --seconds 0", "nothing to measure"),
        ("drill czarina 0", "numbered from 1"),
        ("drill freecell 1", "FreeCell"),
        ("serve --port 99999", "--port"),
        ("build x --feedback javascript:alert(1)", "feedback address"),
        ("show czarina", "--layout FILE"),
        ("show czarina --layout nowhere.txt", "nowhere.txt"),
        ("show czarina 1 --rule passes", "such as passes=2"),
        ("show czarina 1 --rule passes=9", "1, 2, 3, any"),
        ("show yukon 1 --rule passes=2", "Yukon has no house rules."),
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
