"""Random runs of every request, with what must hold after each."""

import random
from copy import deepcopy
from itertools import count

import pytest

from benchmarks.desk import Desk
from patience.coach.coach import QUESTIONS
from patience.records.attempt import Attempt
from patience.records.practice import read_practice
from patience.records.record import is_practice, read_record
from tests.engine.test_statistics import totals
from tests.games import won_game

PLAY = [
    "tap",
    "drop",
    "drop",
    "collect",
    "undo",
    "redo",
    "look",
    "clock",
    "think",
    "think",
    "ponder",
    "button",
]
COACH = [*QUESTIONS, "close", "end", "button", "button", "button", "follow", "tick", "keep", "finish", "done"]
RARE = [
    "new",
    "restart",
    "deal",
    "daily",
    "lesson",
    "practice",
    "leave",
    "house",
    "resume",
    "share",
    "merge",
    "reload",
    "settings",
]


def offered(advice):
    sheet = advice.get("review", {})
    parts = [advice, advice.get("result", {}), sheet, *sheet.get("decisions", ()), sheet.get("proof") or {}]
    return [button for part in parts for button in part.get("buttons", ())]


def random_request(desk, rng, exports):
    op = rng.choice(rng.choices([PLAY, COACH, RARE], [10, 5, 1])[0])
    piles = desk.view["piles"]
    pile = rng.choice([*piles])
    if op == "button":
        button = rng.choice([*offered(desk.advice), {"do": desk.advice.get("next") or "think"}])
        if button["do"] == "lesson":
            return {"op": "lesson", "name": button["value"]}
        if button["do"] in ("challenge", "statistics", "calendar"):  # these open dialogs
            return {"op": "share"}
        return {"op": button["do"]} | ({"value": button["value"]} if "value" in button else {})
    if op in ("tap", "drop"):
        grip = desk.grip(pile, rng.randint(1, min(3, len(piles[pile])))) if piles[pile] else {"pile": pile}
        if rng.random() < 0.7 and (legal := desk.game.legal_moves()):
            source, _, target = rng.choice(legal).partition("-")
            return (
                {"op": "drop", "pile": source, "target": target.partition("x")[0]}
                if target
                else {"op": "tap", "pile": "s"}
            )
        return {"op": op, **grip} | ({"target": rng.choice([*piles])} if op == "drop" else {})
    if op == "merge":
        exports.append(deepcopy(list(desk.stored.values())))
        return {"op": op, "values": rng.choice(exports)}
    details = {
        "look": {"pile": pile},
        "deal": {"name": rng.choice([str(desk.view["deal"]), "1", "x"])},
        "daily": {"name": ""},
        "lesson": {"name": ""},
        "house": {"rules": {"takebacks": rng.choice(["yes", "no"]), "runs": rng.choice(["yes", "no"])}},
        "resume": {"name": rng.choice([*desk.stored, "gone"])},
    }
    return {"op": op, **details.get(op, {})}


def check_table(desk):
    """The page shows the engine's position, and the advice is about that position."""
    game, own, advice = desk.game, desk.session.seat.attempt.game, desk.advice
    assert (desk.view["piles"], desk.view["moves"]) == (game.piles(), game.played)
    if point := advice.get("point"):
        lifts = desk.view["lifts"][point["pile"]]
        assert point["pile"] == "s" or point["target"] in lifts[point["count"] - 1]
    if "show" in desk.buttons or advice.get("live", {}).get("label") == "Winnable":
        copy = own.copy()
        for gesture in desk.session.seat.coach.context.knowledge.line(own.cursor):
            copy.make(gesture)
        assert copy.won


def check_saves(desk, before, reply):
    """What is saved replays to the player's game, and no game, win or aid is forgotten."""
    for save in (save for save in reply["saves"] if not is_practice(save["record"]["id"])):
        record = read_record(save["record"])
        if old := before.get(record["id"]):
            assert save["base"] == old["rev"]
            assert record["touched"] >= old["touched"]
            assert old["result"] in (None, record["result"])
            assert set(record["aids"]) >= set(old["aids"])
    attempt = desk.session.seat.attempt
    if attempt.record["touched"]:
        stored = desk.stored[attempt.record["id"]]
        assert (stored["moves"], stored["cursor"]) == (attempt.record["moves"], attempt.game.cursor)
        assert stored["result"] or not attempt.game.won
    assert not desk.aside


def run(name, seed, steps):
    rng, exports = random.Random(seed), []
    deal, moves = won_game(name)
    desk = Desk(name, deal, moves=".".join(moves[: rng.choice([0, len(moves) - 25, len(moves) - 3])]))
    for _ in range(steps):
        request, before = random_request(desk, rng, exports), dict(desk.stored)
        desk.ms += 100
        if request["op"] == "settings":
            desk.settings = {name: rng.random() < 0.5 for name in ("auto", "live", "chance", "warn")}
        elif request["op"] == "ponder":
            for _ in range(20):
                desk.send("think")
        elif request["op"] == "reload":
            own, now = desk.session.seat.attempt.game, desk.now
            desk = Desk(name, stored=desk.stored, tab=desk.view["id"])
            desk.now = now
            assert not before.get(desk.view["id"]) or desk.view["piles"] == own.piles()
        else:
            reply = desk.send(**request)
            if request["op"] == "merge":  # as the page does when the dialog closes
                desk.send("refresh")
            check_saves(desk, before, reply)
            check_table(desk)
    counts = totals(desk)
    assert counts["Played"] == counts["Won"] + counts["Lost"] + counts["In progress"]
    for key, record in desk.stored.items():
        (read_practice if is_practice(key) else Attempt)(record)


@pytest.fixture
def repeatable(monkeypatch):
    """Small searches, slices of three steps, and the same deals and ids in every run."""
    ticks, rng = count(step=0.003), random.Random(0)
    monkeypatch.setattr("patience.page.session.perf_counter", lambda: next(ticks))
    monkeypatch.setattr("patience.coach.outlook.BUDGET", 100)
    monkeypatch.setattr("os.urandom", rng.randbytes)


@pytest.mark.usefixtures("repeatable")
@pytest.mark.parametrize(
    "name", ["czarina", "emperor", "corners", "klondike-3", "indian", "freecell", "spider-1", "yukon"]
)
def test_any_run_of_requests_keeps_the_table_and_the_saves_true(name):
    run(name, seed=name, steps=300)
