"""One game has one set of figures, and nothing of it goes or comes back unasked."""

import random

import pytest

from benchmarks.desk import Desk
from benchmarks.samples import shelf_of
from patience import Game
from patience.records.results import figures
from patience.records.shelf import Shelf
from patience.records.standing import standing
from tests.engine.test_saved_games import exported, imported
from tests.engine.test_statistics import DEAL, MOVES, give_up, statistics, totals, win
from tests.games import won_game


def cards_home(desk):
    return sum(len(cards) for pile, cards in desk.view["piles"].items() if pile.startswith("f"))


def check_screens(desk, home, moves):
    """The latest game to end, as the list, the chart and the share text give it."""
    listed = desk.send("games", most=1)["games"]["ended"][0]
    assert listed == statistics(desk)["recent"][-1] | {"ids": [listed["id"]]}
    assert (round(listed["home"] * 52), listed["moves"]) == (home, moves)
    assert f" in {moves} moves" in desk.send("share")["links"]["result"]


def test_a_game_ended_after_undo_counts_as_it_stood():
    desk = Desk("czarina", DEAL)
    desk.ms = 7_000
    desk.play(*MOVES[:40])
    for _ in range(35):
        desk.send("undo")
    home, [over] = cards_home(desk), desk.send("end")["events"]
    assert over == {
        "type": "over",
        "game": "czarina",
        "deal": DEAL,
        "won": False,
        "home": home,
        "moves": 5,
        "seconds": 7,
    }
    desk.ms = 99_000
    for op in ("close", "undo", "undo", "clock"):
        desk.send(op)
        check_screens(desk, home, 5)
        assert (desk.view["running"], desk.view["ms"], desk.view["playing"]) == (False, 7_000, 0)
    assert desk.send("summary", game="czarina", shown=desk.view["id"])["summary"]["playing"] == 0


def test_an_ended_game_that_is_left_for_a_new_version_opens_where_it_ended():
    desk = Desk("czarina", DEAL)
    ended = desk.play(*MOVES[:20])["view"]["id"]
    for op in [*["undo"] * 15, "end", "close"]:
        desk.send(op)
    desk.play(next(move for move in desk.game.legal_moves() if move != MOVES[5]))
    assert desk.view["id"] != ended
    assert desk.send("resume", name=ended)["view"]["moves"] == figures(desk.stored[ended]).moves == 5


def test_a_second_win_of_one_game_has_figures_of_its_own_and_counts_once():
    deal, moves = won_game("freecell")
    desk = Desk("freecell", deal)
    desk.play(*moves)
    desk.send("undo")
    source, target = moves[-1].split("-")
    spare = "c1" if source != "c1" else "c2"
    assert "Your win is kept" in desk.play(f"{source}-{spare}")["notice"]["text"]
    desk.play(f"{spare}-{target}")
    assert desk.view["moves"] == figures(desk.stored[desk.view["id"]]).moves == len(moves) + 1
    assert [game["moves"] for game in desk.send("games", most=9)["games"]["ended"]] == [
        len(moves) + 1,
        len(moves),
    ]
    assert (totals(desk)["Won"], statistics(desk)["bests"][1][1]) == (1, len(moves))
    assert imported(Desk("freecell"), exported(desk)) == ["new", "new"]


@pytest.mark.parametrize("seed", range(12))
def test_the_figures_of_any_ended_game_are_those_of_its_table(seed):
    rng, desk = random.Random(seed), Desk("czarina", seed + 1)
    desk.play("d", "d", "d")
    for _ in range(6):
        for _ in range(12):
            if rng.random() < 0.2 and desk.view["moves"] > 2:
                desk.send("undo")
            desk.play(rng.choice(desk.game.legal_moves()))
        for _ in range(rng.randrange(3)):
            desk.send("undo")
        home, moves = cards_home(desk), desk.view["moves"]
        desk.send("end")
        desk.send("close")
        check_screens(desk, home, moves)


def test_an_import_does_not_count_deals_that_were_never_touched():
    desk = Desk("czarina", 1)
    desk.play("d")
    desk.send("new")
    assert imported(Desk("czarina"), exported(desk)) == ["new", "untouched"]


def test_the_front_page_speaks_of_the_game_that_would_open():
    def playing(shown):
        return desk.send("summary", game="czarina", shown=shown)["summary"]["playing"]

    desk = Desk("czarina", 1)
    first = desk.play("d")["view"]["id"]
    desk.send("deal", name="2")
    second = desk.play("d", "d")["view"]["id"]
    assert (playing(first), playing(second)) == (1, 2)
    del desk.stored[second]
    assert playing(second) == 1


@pytest.mark.parametrize("look", ["daily", "puzzle", "lesson"])
@pytest.mark.parametrize("reload", [False, True])
def test_house_rules_outlast_a_look_at_something_with_the_standard_ones(look, reload):
    desk = Desk("czarina")
    desk.send("house", rules={"passes": "2"})
    assert desk.send(look, name="")["view"]["variant"] == ""
    if reload:
        desk = Desk("czarina", stored=desk.stored, tab=desk.view["id"])
    assert desk.send("new")["view"]["variant"] == "Two passes"
    desk.send("house", rules={"passes": "1"})
    assert desk.send("new")["view"]["variant"] == ""


def news(desk):
    entries, query = list(desk.stored.items()), {"where": {"game": "czarina"}, "paged": True}
    return standing(Shelf(entries, [query]), desk.stored[desk.view["id"]]).news


def test_a_win_is_news_when_it_is_a_first_a_run_or_a_best():
    desk = Desk("czarina")
    give_up(desk)
    desk.ms = 90_000
    win(desk)
    assert news(desk) == ["Your first win!"]
    desk.ms = 60_000
    win(desk)
    assert news(desk) == ["2 wins in a row.", "Your fastest win yet."]
    give_up(desk)
    win(desk)
    assert news(desk) == []


def test_statistics_count_a_shelf_of_many_pages_and_hold_few_records():
    old = Game("czarina", 1)
    old.play("d")
    desk = Desk("czarina", stored=shelf_of(old, 1_234))
    assert totals(desk)["Lost"] == 1_234
    assert len(desk.sent) == 30
