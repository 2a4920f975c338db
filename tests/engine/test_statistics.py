"""Statistics, results, the daily deal and challenges match what the player did."""

from datetime import date

import pytest

from benchmarks.desk import Desk
from patience import Game, daily_deal
from patience.records.results import figures_of_game
from patience.rules.games import GAMES
from tests.engine.test_choosing import fields_of
from tests.games import dead_end, won_game

DEAL, MOVES = won_game("czarina")
YEAR = 365 * 86_400_000


def statistics(desk, **details):
    return desk.send("stats", game=desk.view["game"], **details)["statistics"]


def totals(desk, **details):
    return dict(statistics(desk, **details)["totals"])


def win(desk):
    desk.send("deal", name=str(DEAL))
    return desk.play(*MOVES)


def give_up(desk):
    desk.send("new")
    desk.play("d")
    desk.send("new")


@pytest.fixture
def winnable_daily(monkeypatch):
    monkeypatch.setattr("patience.records.choosing.daily_deal", lambda *_: DEAL)


@pytest.mark.parametrize("name", GAMES)
def test_a_win_counts_once_and_an_untouched_deal_never(name):
    deal, moves = won_game(name)
    desk = Desk(name, deal)
    assert [event["type"] for event in desk.play(*moves)["events"]] == ["move", "won", "over"]
    assert not desk.view["running"]
    assert not any(desk.view["lifts"].values())
    assert desk.play("f1-t1")["notice"]["text"] == "This game is won."
    desk.send("undo")
    assert [event["type"] for event in desk.play(moves[-1])["events"]] == ["move"]
    desk.send("new")
    desk.send("new")
    assert totals(desk) == {"Played": 1, "Won": 1, "Lost": 0, "In progress": 0, "Streak": 1, "Best streak": 1}
    desk.play(desk.game.legal_moves()[0])
    desk.send("new")
    assert totals(desk) == {"Played": 2, "Won": 1, "Lost": 1, "In progress": 0, "Streak": 0, "Best streak": 1}
    assert [game["state"] for game in statistics(desk)["recent"]] == ["won", "lost"]


def test_a_dead_end_is_a_loss_unless_the_player_goes_back_and_plays_on():
    desk = Desk("czarina")
    win(desk)
    desk.send("deal", name="25")
    stuck = desk.play(*["d"] * 46, "t2-t3", "w-t2", "w-t2")["view"]["id"]
    assert desk.ask()["result"]["title"] == "No moves left."
    win(desk)
    assert totals(desk) == {"Played": 3, "Won": 2, "Lost": 1, "In progress": 0, "Streak": 1, "Best streak": 1}
    desk.send("resume", name=stuck)
    for _ in range(5):
        desk.ask("undo")
    assert (totals(desk)["Lost"], totals(desk)["Streak"]) == (1, 1)
    desk.play("d")
    assert (totals(desk)["Lost"], totals(desk)["In progress"], totals(desk)["Streak"]) == (0, 1, 2)


@pytest.mark.parametrize("wrong_by", [YEAR, -99 * YEAR])
def test_a_wrong_clock_spoils_no_streak_and_loses_no_game(wrong_by):
    desk = Desk("czarina")
    win(desk)
    desk.now += wrong_by
    give_up(desk)
    later = Desk("czarina", stored=desk.stored)
    later.now = 50_000
    win(later)
    win(later)
    assert (totals(later)["Streak"], totals(later)["Lost"], later.aside) == (2, 1, [])


def test_looking_at_an_old_loss_leaves_the_streak():
    desk = Desk("czarina", DEAL + 1)
    lost = desk.play("d")["view"]["id"]
    desk.send("new")
    win(desk)
    for request in ({"op": "resume", "name": lost}, {"op": "undo"}, {"op": "hint"}, {"op": "new"}):
        desk.send(**request)
        assert (totals(desk)["Streak"], totals(desk)["Lost"]) == (1, 1)


@pytest.mark.parametrize("aid", ["hint", "verdict", "review", "undo", "chance", "live"])
def test_a_win_with_help_is_told_apart(aid):
    desk = Desk("czarina", DEAL)
    desk.ms = 125_000
    desk.play(MOVES[0])
    if aid in ("chance", "live"):
        desk.settings = {aid: True}
        aid = "think"
    for op in (aid, "close", "redo"):
        desk.send(op)
    desk.play(*MOVES[1:])
    data = statistics(desk)
    assert data["kinds"][-1] == ["By number or link", 1, 0, 1]
    assert data["bests"] == [["Best time", "2:05", "–"], ["Fewest moves", len(MOVES), "–"]]


def test_a_deal_played_before_is_not_won_unaided():
    desk = Desk("czarina")
    win(desk)
    win(desk)
    assert statistics(desk)["kinds"][-1] == ["By number or link", 2, 1, 1]


@pytest.mark.parametrize(("look", "back"), [("verdict", "restart"), ("replay", "deal")])
def test_a_deal_whose_solution_was_shown_is_not_won_unaided(look, back):
    desk = Desk("czarina", DEAL, moves=".".join(MOVES) if look == "replay" else "")
    desk.send(look)
    desk.send(back, name=str(DEAL))
    desk.play(*MOVES)
    assert statistics(desk)["kinds"][-1] == ["By number or link", 1, 0, 1]


def test_a_link_carries_moves_and_counts_only_once_taken_over():
    friend = Desk("czarina", DEAL, moves=".".join(MOVES).upper())
    assert friend.view["won"]
    assert friend.ask("replay")["next"] == "tick"
    for _ in MOVES[1:]:
        friend.send("tick")
    assert totals(friend)["Played"] == 0
    friend.play(MOVES[-1])
    data = statistics(friend)
    assert (data["kinds"][-1], data["bests"]) == (["By number or link", 1, 0, 1], [])


def test_variants_are_counted_apart():
    desk = Desk("czarina")
    win(desk)
    desk.send("house", rules={"passes": "2"})
    give_up(desk)
    assert [variant["title"] for variant in statistics(desk)["variants"]] == ["Standard rules", "Two passes"]
    assert (totals(desk)["Won"], totals(desk)["Lost"]) == (0, 1)
    assert (totals(desk, house={})["Won"], totals(desk, house={})["Lost"]) == (1, 0)


def test_games_in_progress_are_listed_first_and_the_rest_a_few_at_a_time():
    desk = Desk("czarina", 1)
    desk.play("d")
    desk.send("deal", name="2")
    for _ in range(5):
        give_up(desk)
    games = desk.send("games", most=3)["games"]
    assert ([game["title"] for game in games["open"]], len(games["ended"]), games["more"]) == (
        ["Chosen deal 1"],
        3,
        True,
    )
    assert games["open"][0]["at"] < games["ended"][2]["at"] < games["ended"][0]["at"]


def test_every_game_ends_with_a_result_beside_the_best_and_the_hints():
    deal, moves = dead_end("czarina")
    desk = Desk("czarina")
    win(desk)
    desk.send("deal", name=str(deal))
    desk.ms = 65_000
    desk.play(*moves)
    rows, hinted = desk.ask()["result"]["rows"], Game("czarina", deal)
    while hint := hinted.hint():
        hinted.play(*hint.moves)
    assert rows == [
        ["You", str(figures_of_game(desk.game).home), str(len(moves)), "1:05"],
        ["Your best before", "52", str(len(MOVES)), "0:00"],
        ["The hints", str(figures_of_game(hinted).home), str(hinted.played), ""],
    ]
    assert "review" in desk.buttons
    last = statistics(desk)["recent"][-1]
    assert last["home"] == figures_of_game(desk.game).home / 52
    assert last["accuracy"] == desk.game.review().accuracy
    assert "result" not in desk.ask("close")


def test_ending_a_game_gives_its_result_and_a_loss():
    desk = Desk("emperor", 1)
    assert desk.send("end")["refused"]
    desk.play("d")
    assert desk.send("end")["advice"]["result"]["title"] == "Game over."
    assert (desk.view["running"], totals(desk)["Lost"]) == (False, 1)


def test_a_challenge_names_the_result_spoils_nothing_and_compares_at_the_end():
    desk = Desk("czarina")
    desk.send("deal", name=str(DEAL))
    desk.ms = 245_000
    desk.play(*MOVES)
    links = desk.send("share")["links"]
    assert (
        links["result"] == f"Czarina, Chosen deal {DEAL}. Won in {len(MOVES)} moves, 4:05. Can you do better?"
    )
    friend = Desk("czarina", **fields_of(links["challenge"]))
    assert (friend.view["piles"], friend.view["canRedo"]) == (Game("czarina", DEAL).piles(), False)
    assert f"Won in {len(MOVES)} moves, 4:05" in friend.send("think")["quiet"]
    friend.play("d")
    result = friend.ask("end")["result"]
    assert result["news"] == ["Your friend’s result stands."]
    assert result["rows"][1] == ["Your friend", "52", str(len(MOVES)), "4:05"]
    friend.send("friend")
    while friend.advice.get("next"):
        friend.send("tick")
    assert friend.view["won"]
    assert friend.send("close")["view"]["moves"] == 1
    assert (
        Desk("czarina", stored=friend.stored, **fields_of(links["challenge"])).view["id"] == friend.view["id"]
    )


def test_the_daily_deal_has_its_date_and_moves_on_at_midnight():
    desk = Desk("czarina", daily="", today="2027-01-05")
    assert (desk.view["title"], desk.view["deal"]) == (
        "Daily deal, 5 January 2027",
        daily_deal("czarina", date(2027, 1, 5)),
    )
    desk.today = "2027-01-06"
    assert desk.send("refresh")["view"]["title"] == "Daily deal, 6 January 2027"
    desk.play("d")
    desk.today = "2027-01-07"
    reply = desk.send("refresh")
    assert (reply["offer"], desk.view["title"]) == ("daily", "Daily deal, 6 January 2027")
    assert Desk("czarina", stored=desk.stored, daily="2027/1/6", today=desk.today).view["moves"] == 1


@pytest.mark.usefixtures("winnable_daily")
def test_the_calendar_and_the_streak_and_a_late_win_that_mends_nothing():
    desk = Desk("czarina")
    for desk.today in ("2027-02-24", "2027-02-27", "2027-02-28"):
        desk.send("daily", name="")
        desk.play("d")
        if desk.today != "2027-02-24":
            desk.send("restart")
            desk.play(*MOVES)
    assert "Try 2. Streak: 2 days." in desk.send("share")["links"]["result"]
    desk.send("daily", name="2027-02-26")
    desk.play(*MOVES)
    assert "26 February 2027. Won " in (result := desk.send("share")["links"]["result"])
    assert "Played late." in result
    calendar = desk.send("calendar", kind="daily", back=0)["calendar"]
    assert [day["state"] for day in calendar["days"][23:]] == ["tried", "unplayed", "late", "won", "won"]
    assert (calendar["streak"], calendar["blanks"], calendar["earlier"]) == ("Streak: 2 days.", 0, True)
    assert not desk.send("calendar", kind="daily", back=1)["calendar"]["earlier"]
    assert desk.send("summary", game="czarina")["summary"]["days"] == {
        "2027-02-28": {"daily": "won", "streak": 2, "puzzle": False},
        "2027-03-01": {"daily": "unplayed", "streak": 2, "puzzle": False},
    }
    desk.today = "2027-03-02"
    assert (
        desk.send("calendar", kind="daily", back=0)["calendar"]["streak"] == "Win today’s to start a streak."
    )


@pytest.mark.usefixtures("winnable_daily")
@pytest.mark.parametrize(("finished", "state"), [("2027-01-02", "won"), ("2027-01-03", "late")])
def test_a_try_may_run_past_midnight_but_no_longer(finished, state):
    desk = Desk("czarina", daily="")
    desk.play(MOVES[0])
    desk.today = finished
    desk.play(*MOVES[1:])
    assert desk.send("calendar", kind="daily", back=0)["calendar"]["days"][0]["state"] == state


@pytest.mark.usefixtures("winnable_daily")
def test_a_daily_result_owns_up_to_help_before_the_first_move():
    desk = Desk("czarina", daily="")
    for op in ("verdict", "restart"):
        desk.send(op)
    desk.play(*MOVES)
    result = desk.send("share")["links"]["result"]
    assert "With the solver" in result
    assert "Try" not in result
