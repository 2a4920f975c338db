"""The coach's states, through the requests that the page sends."""

import gc
import re
from datetime import date
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from benchmarks.desk import Desk
from patience import Game, coach, daily_puzzle, winnable_deals
from patience.coach.knowledge import Knowledge
from patience.coach.outlook import Outlook
from patience.coach.study import Study
from patience.player.fallible import play
from patience.rules.naming import move_name
from patience.rules.notation import write_move
from patience.searching import finish
from patience.teaching.lessons import LESSONS
from tests.engine.test_statistics import totals
from tests.games import blunder, dead_end, decided, won_game

BUDGET = "patience.coach.outlook.BUDGET"
MAIN = ["czarina", "emperor"]


def blundered(name):
    deal, moves, mistake = blunder(name)
    desk = Desk(name, deal)
    desk.play(*moves, mistake)
    return desk, len(moves)


def run_through(desk):
    while desk.advice.get("next"):
        desk.ask(desk.advice["next"])


@pytest.mark.parametrize("name", MAIN)
def test_the_solver_s_note_names_the_move_that_lost_and_one_that_would_not_have(name):
    desk, safe = blundered(name)
    game = desk.game
    assert desk.ask("verdict")["text"].startswith("No,")
    desk.ask("review")
    note = desk.ask("prove")["review"]["notes"][-1]["text"]
    assert note.startswith(f"Move {safe + 1}, ")
    assert desk.send("go_back")["view"]["moves"] == safe
    better = desk.session.seat.coached().context.knowledge.line(game.cursor)[0]
    assert f"Playing {move_name(game.table, game.position, better)} would have kept it alive" in note


def test_why_not_judges_a_move_without_playing_it_or_turning_up_a_card():
    desk = Desk("czarina", 1)
    desk.ask("hint")
    desk.send("why_not")
    assert "view" not in desk.play("d")
    assert desk.ask()["text"] == Game("czarina", 1).compare("d").reason
    assert desk.send("keep")["view"]["moves"] == 1


def test_the_warning_speaks_after_a_costly_move_only_if_asked_to():
    deal, moves, mistake = blunder("czarina")
    for warn in False, True:
        desk = Desk("czarina", deal, settings={"warn": warn})
        desk.play(*moves)
        desk.session.seat.coached()
        judged = desk.game.compare(mistake)
        desk.play(mistake)
        assert judged.costly
        assert (desk.ask().get("text") == judged.reason) == warn
    assert desk.buttons == ["undo"]


def test_the_chance_is_shown_only_where_it_is_calibrated():
    live = Desk("czarina", 1, settings={"chance": True}).ask()["live"]
    assert live["label"] == f"Chance {Game('czarina', 1).chance():.0%}"
    assert "live" not in Desk("czarina", 1, settings={"chance": True}, passes="3").ask()


def test_a_setting_takes_effect_at_once():
    desk = Desk("czarina", 1)
    desk.ask()
    desk.settings = {"chance": True}
    assert "live" in desk.ask("clock")


def test_a_host_can_turn_the_coach_off():
    desk = Desk("czarina", 1, settings={"coach": False, "live": True})
    assert all(desk.send(question)["refused"] for question in ("hint", "verdict", "review", "watch"))
    assert desk.ask() == {}


def test_a_verdict_shows_progress_and_thinking_longer_carries_on(monkeypatch):
    monkeypatch.setattr(BUDGET, 1)
    desk = Desk("emperor", won_game("emperor")[0])
    assert "progress" in desk.send("verdict")["advice"]
    answers = [desk.ask()["text"][:3]] + [desk.ask("longer")["text"][:3] for _ in range(8)]
    assert (answers[0], answers[-1]) == ("No ", "Yes")


def test_rewind_asks_before_taking_back_moves_that_may_be_good(monkeypatch):
    desk = Desk("emperor", won_game("emperor")[0])
    desk.send("think")
    desk.session.seat.coached().context.knowledge.learn(
        desk.game.position, decided(desk.game, 10**6).gestures
    )
    desk.play(*["d"] * 18)
    monkeypatch.setattr(BUDGET, 1)
    assert desk.ask("verdict")["text"].startswith("No win found so far. A much longer search")
    assert "moves ago" in desk.ask("rewind")["text"]
    assert desk.view["moves"] == 18
    assert desk.ask("go_back")["text"].startswith(f"Went back {18 - desk.view['moves']} moves")


@pytest.mark.parametrize("name", MAIN)
def test_show_me_is_on_a_copy_until_the_player_takes_over(name):
    desk, safe = blundered(name)
    lost = desk.view["piles"]
    assert desk.ask("rewind")["text"].startswith("Went back 1 move,")
    desk.send("show")
    desk.send("tick")
    saved = dict(desk.stored)
    assert desk.play(desk.game.legal_moves()[0])["refused"]
    assert desk.send("share")["links"]["moves"].count(".") == safe - 1
    desk.send("run")
    run_through(desk)
    assert (desk.view["won"], desk.stored) == (True, saved)
    desk.send("close")
    assert desk.send("redo")["view"]["piles"] == lost
    desk.ask("rewind")
    desk.send("show")
    assert "next" not in desk.send("step")["advice"]
    shown = desk.view["piles"]
    assert desk.send("keep")["view"]["piles"] == shown
    assert Desk(name, stored=desk.stored).view["piles"] == shown


@pytest.mark.parametrize("way", ["keep", "follow"])
def test_the_coach_erases_no_move_of_the_player_s(way):
    desk, safe = blundered("czarina")
    moves = ".".join(desk.game.moves)
    desk.ask("rewind")
    for command in ("show", "step") if way == "keep" else ("watch",):
        desk.ask(command)
    desk.send(way)
    games = (record for record in desk.stored.values() if record["game"] == "czarina")
    kept, going_on = sorted(games, key=lambda record: len(record["id"]))
    assert (kept["moves"], going_on["id"], desk.game.cursor) == (moves, desk.view["id"], safe + 1)
    assert going_on["hinted"][safe] == "1"


@pytest.mark.parametrize(("undone", "games"), [(2, 1), (12, 2)])
def test_the_player_s_own_move_erases_only_a_few(undone, games):
    desk = Desk("czarina", 1)
    desk.ask()
    desk.play(*["d"] * undone)
    for _ in range(undone):
        desk.send("undo")
    desk.play(next(move for move in desk.game.legal_moves() if move != "d"))
    assert len(desk.stored) == games


def test_without_a_proof_the_verdict_says_what_is_known_and_goes_on_thinking():
    desk = Desk("emperor", winnable_deals("emperor", "hard")[0])
    desk.send("think")
    desk.play(*["d"] * 12)
    desk.session.seat.coached().context.knowledge.learn(desk.game.positions[2], [])
    assert desk.send("verdict")["advice"]["text"] == "Thinking…"
    desk.now += 2_000
    reply = desk.send("clock")
    assert "about 1 time in 4. You could win 10 moves ago." in reply["advice"]["text"]
    assert reply["busy"]
    assert desk.send("go_back")["view"]["moves"] == 2


def test_play_it_is_followed_by_automatic_play():
    layout = "foundations: QC QD QH JS\nKC\nKD\nKH\nKS QS\n-\n-\n-\n-"
    desk = Desk("freecell", settings={"auto": True})
    desk.send("layout", name=layout)
    desk.ask("hint")
    assert desk.send("follow")["view"]["won"]


def test_a_question_asked_again_is_answered_again():
    desk = Desk("czarina", 1)
    first = desk.ask("hint")
    assert desk.send("hint")["advice"] == first | {"asked": first["asked"] + 1}


def test_watching_waits_for_the_player_at_a_card_with_no_name():
    desk = Desk("czarina")
    desk.send("layout", name="foundations: 5S\nstock: 46\n9C\n9H\n9D\n9S\n2H")
    assert "next" not in desk.ask("watch")
    assert "which" in desk.send("follow")
    assert desk.send("follow", turns_up="KD")["view"]["piles"]["w"] == ["KD"]


def test_a_result_says_what_is_worth_saying_and_has_no_empty_row():
    deal, moves = won_game("czarina")
    desk = Desk("czarina", deal)
    desk.ask("hint")
    desk.play(moves[0])
    desk.send("undo")
    desk.play(*moves)
    assert desk.advice["result"]["rows"][1:] == [["The hints", "still playing…"]]
    result = desk.ask()["result"]
    assert "first win" in result["news"][0]
    assert "With hints and undo." in result["detail"]
    assert [row[0] for row in result["rows"]] == ["You", "The hints"]
    desk.send("undo")
    assert desk.ask("end")["result"]["rows"] == result["rows"]


def test_show_me_gives_reasons_and_skips_to_the_next_card():
    desk = Desk("czarina", won_game("czarina")[0])
    desk.ask("verdict")
    assert desk.send("show")["advice"]["text"].count(". ") >= 1
    for left in 45, 44, 43:
        assert len(desk.send("skip")["view"]["piles"]["s"]) == left


def test_a_line_that_still_holds_is_not_searched_for_again(monkeypatch):
    desk = Desk("czarina", won_game("czarina")[0], settings={"live": True})
    desk.ask()
    line = desk.session.seat.coached().context.knowledge.line(0)
    monkeypatch.setattr("patience.coach.knowledge.solve", None)
    for gesture in line[:15]:
        desk.session.seat.attempt.play(gesture)
        assert desk.ask("clock")["live"]["label"] == "Winnable"


def test_an_answer_for_an_old_position_is_dropped():
    desk = Desk("czarina", 1)
    assert "point" in desk.ask("hint")
    assert desk.play("d")["advice"] == {}
    assert "view" not in desk.send("follow")


@pytest.mark.parametrize("name", ["czarina", "emperor", "klondike-3", "freecell"])
def test_finish_is_offered_only_with_nothing_unseen_and_records_the_win_at_once(name):
    deal, moves = won_game(name)
    desk, stock_seen = Desk(name, deal), False
    for move in moves:
        piles = desk.play(move)["view"]["piles"]
        stock_seen = stock_seen or not piles.get("s")
        desk.send("think")
        if desk.session.seat.coached().context.outlook.nothing_unseen:
            desk.ask()
        if "finish" in desk.buttons:
            break
    assert stock_seen
    assert desk.view["moves"] > 30
    assert not any("??" in cards for pile, cards in piles.items() if pile != "s")
    [save] = desk.send("finish")["saves"]
    assert save["record"]["result"]
    assert desk.send("undo")["view"]["piles"] == piles


@pytest.mark.parametrize("closes", [False, True])
def test_finish_is_spoken_once_and_stays_closed(closes):
    deal, moves = won_game("czarina")
    desk = Desk("czarina", deal)
    desk.play(*moves[:-8])
    assert desk.ask()["spoken"]
    if closes:
        desk.send("close")
    for move in moves[-8:-1]:
        desk.play(move)
        assert not desk.ask().get("spoken")
        assert desk.buttons == ([] if closes else ["finish"])
    assert desk.ask("hint")
    assert "finish" in desk.buttons
    assert desk.ask("finish")["result"]["won"]


@pytest.mark.parametrize("deal", winnable_deals("czarina", "easy")[:3])
def test_watching_wins_an_easy_deal_and_finish_is_there_whenever_all_is_seen(deal, monkeypatch):
    monkeypatch.setattr(BUDGET, 1)  # so that only the hints' plan can supply the line
    desk = Desk("czarina", deal)
    assert desk.ask("watch")["text"] == Game("czarina", deal).hint().reason
    while desk.view["piles"]["s"]:
        desk.ask("follow")
    desk.ask("close")
    assert desk.buttons == ["finish"]
    desk.ask("watch")
    run_through(desk)
    assert desk.advice["result"]["won"]


@pytest.mark.parametrize("name", ["czarina", "emperor", "klondike-3", "corners"])
def test_the_end_is_announced_unasked(name):
    deal, moves = dead_end(name)
    desk = Desk(name, deal)
    desk.play(*moves)
    while hint := desk.game.hint():
        desk.play(*hint.moves)
    while "result" not in desk.advice:
        assert desk.send("think")["busy"]
    assert {"undo", "restart", "new", "review"} <= set(desk.buttons)
    assert desk.ask("close") == {}
    assert desk.ask("hint")["text"] == "No moves left."


def test_a_question_survives_another_that_finishes_its_search():
    knowledge = Knowledge(Game("emperor", won_game("emperor")[0]), promised=False)
    first = knowledge.decide(0, 10**6)
    while not next(first):
        pass
    assert finish(knowledge.decide(0, 10**6)) == "won"
    assert finish(first) == "won"


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))
def test_each_lesson_can_be_played_on_the_table_and_does_not_count(lesson):
    desk = Desk(lesson.game, lesson=lesson.id, settings={"auto": True})
    while desk.ask("hint").get("point"):
        point = desk.advice["point"]
        desk.send(
            "tap", **({"pile": "s"} if point["pile"] == "s" else desk.grip(point["pile"], point["count"]))
        )
    assert desk.buttons[-1] == "leave"
    assert desk.view["title"].startswith(lesson.title())
    assert desk.view["moves"] > 1
    assert totals(desk)["Played"] == 0
    assert desk.send("leave")["view"]["kind"] == "easy"


@pytest.mark.parametrize("name", MAIN)
def test_a_puzzle_tells_at_once_when_a_try_has_gone_wrong(name):
    desk, puzzle = Desk(name, puzzle=""), daily_puzzle(name, date(2027, 1, 1))
    assert desk.view["piles"] == puzzle.piles()
    for move in play(puzzle.table, puzzle.position, "plain", stock_seen=True).moves:
        desk.play(write_move(move))
        if desk.ask()["text"] != "It can still be won.":
            break
    assert (desk.advice["text"], desk.buttons) == ("It cannot be won from here.", ["undo", "restart"])
    assert desk.ask("undo")["text"] != "It cannot be won from here."
    for move in decided(desk.game, 10**6).moves:
        if desk.play(move) and desk.advice.get("next"):
            break
    assert not desk.view["won"]
    assert desk.ask(desk.advice["next"])["result"]["title"] == "Solved!"
    assert "next" not in desk.ask("undo")
    assert desk.send("summary", game=name)["summary"]["days"]["2027-01-01"]["puzzle"]
    assert desk.send("share")["links"]["challenge"].startswith("?puzzle=2027-01-01#")


def test_an_unknown_command_is_an_error():
    with pytest.raises(KeyError, match="hnit"):
        Desk("czarina", 1).send("hnit")


def test_the_coach_s_files_import_each_other_in_no_cycle():
    files = Path(coach.__file__).parent.glob("*.py")
    imports = {path.stem: re.findall(r"from \.(\w+) import", path.read_text("utf-8")) for path in files}
    assert list(TopologicalSorter(imports).static_order())[-1] == "coach"


@pytest.mark.parametrize("question", ["think", "hint", "review"])
def test_moves_leave_nothing_for_the_collector_which_the_page_turns_off(question):
    desk = Desk("czarina", 1, settings={"warn": True, "live": True})

    def play_on():
        desk.play("d")
        for request in question, "think", "close":
            desk.send(request)

    play_on()
    gc.collect()
    gc.disable()
    try:
        for _ in range(5):
            play_on()
        assert sum(isinstance(each, Outlook | Study) for each in gc.get_objects()) <= 2
    finally:
        gc.enable()
