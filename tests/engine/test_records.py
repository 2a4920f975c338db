import json
from pathlib import Path

import pytest

from benchmarks.desk import Desk
from benchmarks.samples import shelf_of
from patience import Game, daily_deal, winnable_deals
from patience.records.record import moves_played
from patience.rules.games import GAMES
from tests.games import won_game

SAMPLES = Path(__file__).parent.parent / "samples"


def totals(desk):
    return desk.send("stats")["data"]["totals"]


def exported(desk):
    return desk.send("export")["data"]["text"]


def imported(desk, text):
    return desk.send("import", text=text, size=len(text))["data"]["text"]


def winner(name="czarina"):
    deal, moves = won_game(name)
    desk = Desk(name, deal)
    desk.play(*moves)
    return desk


@pytest.mark.parametrize("name", GAMES)
def test_a_game_comes_back_with_its_history_and_time(name):
    desk = Desk(name, 5)
    desk.ms = 61_000
    desk.play("d", "d", "d")
    desk.send("undo")
    again = Desk(name, stored=desk.stored)
    assert again.view == desk.view
    assert again.view["ms"] == 61_000
    assert again.send("redo")["view"]["piles"] == desk.send("redo")["view"]["piles"]


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    "leave", [{"op": "new"}, {"op": "restart"}, {"op": "deal", "deal": "#1,234"}, {"op": "daily"}]
)
def test_a_game_that_is_left_can_be_returned_to(name, leave):
    desk = Desk(name, 5)
    first = desk.play("d", "d")["view"]
    assert desk.send(**leave)["view"]["moves"] == 0
    assert Desk(name, stored=desk.stored).view["id"] == desk.view["id"]
    [listed] = desk.send("games")["data"]
    assert listed["moves"] == 2
    assert desk.send("resume", attempt=listed["id"])["view"]["piles"] == first["piles"]


def test_a_link_resumes_its_deal_and_keeps_the_other_game():
    desk = Desk("emperor", 5)
    desk.play("d")
    other = Desk("emperor", 6, desk.stored)
    other.play("d", "d")
    assert [Desk("emperor", deal, desk.stored).view["moves"] for deal in (5, 6, 7)] == [1, 2, 0]
    assert totals(other)["In progress"] == 2


def test_a_link_carries_moves_and_counts_only_once_taken_over():
    desk = winner()
    deal, _, moves = desk.view["replay"].removeprefix("?deal=").partition("#moves=")
    friend = Desk("czarina", deal, moves=moves.upper())
    assert friend.view["piles"] == desk.view["piles"]
    assert friend.ask("replay")["next"] == "tick"
    assert friend.view["moves"] == 0
    friend.send("goto", stop=moves.count("."))
    assert totals(friend)["Played"] == 0
    friend.play(moves.split(".")[-1])
    data = friend.send("stats")["data"]
    assert (data["kinds"][2], data["bests"][0]) == (["By number or link", 1, 0, 1], ["Best time", "–", "–"])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ({"deal": "abc"}, "'abc' is not a deal number"),
        ({"deal": 1, "moves": "d.t2-t1"}, "Move 2 cannot be played"),
        ({"moves": "d"}, "no deal"),
    ],
)
def test_a_bad_link_gets_a_message_and_a_game(link, cause):
    desk = Desk("czarina", **link)
    assert cause in desk.opening["notice"]
    assert desk.play("d")["view"]["moves"] == 1


@pytest.mark.parametrize(
    "damage",
    [{"moves": "t9-t1"}, {"cursor": 99}, {"deal": 0}, {"format": "one"}, {"result": {}}, {"id": "x"}],
)
def test_an_unreadable_save_is_set_aside_and_the_rest_loads(damage):
    desk = Desk("czarina", 1)
    desk.play("d")
    desk.send("deal", deal="2")
    desk.play("d", "d")
    broken = desk.stored[desk.view["id"]] = {**desk.stored[desk.view["id"]], **damage}
    again = Desk("czarina", stored=desk.stored)
    assert "1 saved game could not be read" in again.opening["notice"]
    assert (again.view["deal"], again.view["moves"]) == (1, 1)
    assert json.loads(exported(again))["setAside"] == [broken]


def test_a_save_from_a_later_release_is_left_alone():
    later = {"format": 2, "anything": "at all"}
    desk = Desk("czarina", stored={"later": later})
    assert "later release" in desk.opening["notice"]
    desk.play("d")
    assert desk.stored["later"] == later


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("format-*.json")), ids=lambda path: path.stem)
def test_every_released_format_opens_whole(sample):
    whole = json.loads(sample.read_text())
    piles = json.loads(sample.with_name(f"piles-{sample.name}").read_text())
    desk = Desk("czarina")
    assert imported(desk, sample.read_text()).startswith(f"Imported {len(piles)} games")
    for record in whole["games"]:
        opened = Desk(record["game"], stored={record["id"]: record}, tab=record["id"])
        assert {name: " ".join(cards) for name, cards in opened.view["piles"].items()} == piles[record["id"]]
        assert opened.view["ms"] == record["ms"]
    assert totals(desk)["Won"] == 1


@pytest.mark.parametrize("name", GAMES)
def test_a_win_counts_once_and_an_untouched_deal_never(name):
    desk = winner(name)
    assert not desk.view["running"]
    desk.send("undo")
    desk.play(won_game(name)[1][-1])
    desk.send("new")
    desk.send("new")
    assert totals(desk) == {"Played": 1, "Won": 1, "Lost": 0, "In progress": 0, "Streak": 1, "Best streak": 1}
    desk.play("d")
    desk.send("new")
    assert totals(desk) == {"Played": 2, "Won": 1, "Lost": 1, "In progress": 0, "Streak": 0, "Best streak": 1}
    assert [game["state"] for game in desk.send("stats")["data"]["recent"]] == ["won", "lost"]


@pytest.mark.parametrize("aid", ["hint", "verdict", "undo"])
def test_a_win_with_help_is_told_apart(aid):
    deal, moves = won_game("czarina")
    desk = Desk("czarina", deal)
    desk.ms = 125_000
    desk.play(moves[0])
    desk.send(aid)
    desk.send("redo")
    desk.play(*moves[1:])
    data = desk.send("stats")["data"]
    assert data["kinds"][2] == ["By number or link", 1, 0, 1]
    assert data["bests"] == [["Best time", "2:05", "–"], ["Fewest moves", len(moves), "–"]]


def test_no_graded_deal_repeats_until_the_list_is_used_up(monkeypatch):
    few = winnable_deals("czarina", "easy")[:12]
    monkeypatch.setattr("patience.records.choosing.winnable_deals", lambda *_: few)
    desk = Desk("czarina")
    desk.settings["grade"] = "easy"
    for _ in range(2):
        assert sorted(desk.send("new")["view"]["deal"] for _ in few) == sorted(few)
    assert desk.view["kind"] == "Easy deal"


def test_restarts_do_not_bring_a_graded_deal_back_early(monkeypatch):
    monkeypatch.setattr("patience.records.choosing.winnable_deals", lambda *_: [1, 2, 3])
    desk = Desk("czarina")
    desk.settings["grade"] = "hard"
    deals = []
    for turn in range(9):
        deals.append(desk.send("new")["view"]["deal"])
        assert ("restart" in desk.stored[desk.view["id"]]["aids"]) == (turn >= 3)
        for _ in range(deals[-1]):
            desk.play("d")
            desk.send("restart")
    assert deals == deals[:3] * 3
    assert sorted(deals[:3]) == [1, 2, 3]


def test_choosing_a_deal_reads_only_the_latest_records():
    desk = Desk("czarina", stored=shelf_of(Game("czarina", 1), 300) | {"odd": "%%%"})
    assert (len(desk.sent), desk.aside) == (101, ["%%%"])
    assert Desk("emperor", stored=desk.stored).sent == {}
    desk.settings["grade"] = "hard"
    for request, most in (({"op": "new"}, 0), ({"op": "daily"}, 0), ({"op": "deal", "deal": 1}, 100)):
        assert desk.send(**request)["view"]
        assert len(desk.sent) == most
    assert list(Desk("czarina", stored=desk.stored, tab="old7").sent) == ["old7"]


def test_the_daily_deal_keeps_a_streak_and_counts_retries(monkeypatch):
    from datetime import date

    desk = Desk("czarina")
    assert desk.send("daily")["view"]["deal"] == daily_deal("czarina", date(2027, 1, 1))
    deal, moves = won_game("czarina")
    monkeypatch.setattr("patience.records.choosing.daily_deal", lambda *_: deal)
    for desk.today in ("2027-02-28", "2027-03-01"):
        desk.send("daily")
        desk.play("d")
        desk.send("restart")
        desk.play(*moves)
    assert desk.send("stats")["data"]["daily"]["share"] == (
        f"Czarina daily deal, 2027-03-01: won on try 2, {len(moves)} moves in 0:00. Streak: 2 days."
    )
    desk.today = "2027-03-02"
    assert desk.send("stats")["data"]["daily"] == {"streak": "Streak: 2 days", "share": ""}
    assert desk.send("restart")["view"]["kind"] == "Chosen deal"
    desk.today = "2027-03-03"
    assert desk.send("stats")["data"]["daily"]["streak"] == "Win it to start a streak."


def test_importing_twice_adds_nothing_even_when_saved_again_by_an_editor():
    desk = winner()
    desk.send("new")
    desk.play("d")
    text, other = exported(desk), Desk("czarina")
    assert imported(other, text) == "Imported 2 games; 0 already here."
    resaved = "\ufeff" + json.dumps(json.loads(text), indent=2).replace("\n", "\r\n") + "\r\n"
    assert imported(other, resaved) == "Imported 0 games; 2 already here."
    assert other.stored == desk.stored


def test_an_import_never_loses_play_on_either_side():
    desk = Desk("czarina", 1)
    desk.play("d")
    old, other = exported(desk), Desk("czarina", stored=dict(desk.stored))
    desk.play("d")
    assert imported(desk, old).startswith("Imported 0")
    other.play("t1-t4")
    assert [imported(desk, exported(other))[:10] for _ in range(2)] == ["Imported 1", "Imported 0"]
    assert sorted(record["moves"] for record in desk.stored.values()) == ["d.d", "d.t1-t4"]
    assert totals(desk)["Played"] == 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "cut short"),
        (lambda text: "[]", "not an export"),
        (lambda text: "[" * 100_000, "not an export"),
        (lambda text: text.replace('"format":1', '"format":2', 1), "later release"),
        (lambda text: text.replace('"czarina"', '"chess"'), 'Game 1 in the file cannot be read: its "game"'),
        (lambda text: text.replace(".d.", ".x."), "'x' is not a move"),
        (lambda text: text + " " * 20_000_000, "limit of 20 MB"),
    ],
)
def test_a_wrong_file_changes_nothing_and_says_why(spoil, cause):
    desk = Desk("czarina")
    assert cause in imported(desk, spoil(exported(winner())))
    assert desk.stored == {}


def test_looking_at_an_old_loss_leaves_the_streak():
    deal, moves = won_game("czarina")
    desk = Desk("czarina", deal + 1)
    lost = desk.play("d")["view"]["id"]
    desk.send("new")
    desk.send("deal", deal=deal)
    desk.play(*moves)
    for request in ({"op": "resume", "attempt": lost}, {"op": "undo"}, {"op": "hint"}, {"op": "new"}):
        desk.send(**request)
        assert (totals(desk)["Streak"], totals(desk)["Lost"]) == (1, 1)


def test_a_deal_played_before_is_not_won_unaided():
    desk, (deal, moves) = winner(), won_game("czarina")
    desk.send("deal", deal=deal)
    desk.play(*moves)
    assert desk.send("stats")["data"]["kinds"][2] == ["By number or link", 2, 1, 1]


def test_a_listed_game_counts_single_moves_up_to_its_cursor():
    counts = [moves_played({"moves": "d_d.d.d_d_d", "cursor": cursor}) for cursor in range(4)]
    assert counts == [0, 2, 3, 6]


@pytest.mark.parametrize(("look", "back"), [("verdict", "restart"), ("replay", "deal")])
def test_a_deal_whose_solution_was_shown_is_not_won_unaided(look, back):
    deal, moves = won_game("czarina")
    desk = Desk("czarina", deal, moves=".".join(moves) if look == "replay" else "")
    desk.send(look)
    desk.send(back, deal=deal)
    desk.play(*moves)
    assert desk.send("stats")["data"]["kinds"][2] == ["By number or link", 1, 0, 1]


def test_a_daily_result_owns_up_to_help_before_the_first_move(monkeypatch):
    deal, moves = won_game("czarina")
    monkeypatch.setattr("patience.records.choosing.daily_deal", lambda *_: deal)
    desk = Desk("czarina")
    for op in ("daily", "verdict", "restart"):
        desk.send(op)
    desk.play(*moves)
    share = desk.send("stats")["data"]["daily"]["share"]
    assert "on try 1" in share
    assert "with help" in share


def test_a_win_counts_once_when_a_second_tab_forks_it():
    desk = winner()
    desk.send("undo")
    desk.send("fork")
    assert (len(desk.stored), totals(desk)["Played"], totals(desk)["Won"]) == (2, 1, 1)


def test_versions_of_one_game_from_three_devices_are_all_kept():
    desk = Desk("czarina", 1)
    desk.play("d")
    others = {move: Desk("czarina", stored=dict(desk.stored)) for move in ("t1-t4", "t1-t5")}
    desk.play("d")
    for move, other in others.items():
        other.play(move)
        assert imported(desk, exported(other)).startswith("Imported 1")
    assert sorted(record["moves"] for record in desk.stored.values()) == ["d.d", "d.t1-t4", "d.t1-t5"]


def test_an_old_export_does_not_wipe_out_help_or_time():
    desk = Desk("czarina", 1)
    desk.play("d", "d")
    old, desk.ms = exported(desk), 9_000
    desk.send("goto", stop=0)
    desk.play("d")
    imported(desk, old)
    assert [(record["aids"], record["ms"]) for record in desk.stored.values()] == [(["undo"], 9_000)]


def test_an_import_drops_fields_that_it_does_not_know():
    source, desk = winner(), Desk("czarina")
    assert imported(desk, exported(source).replace('"ms":', '"note":NaN,"ms":')).startswith("Imported 1")
    assert desk.stored == source.stored
