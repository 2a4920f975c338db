"""Random runs of every request, with what must hold after each."""

import random
from itertools import count

import pytest

from benchmarks.desk import Desk
from patience.coach.controls import CONTROLS
from patience.records.attempt import Attempt
from patience.records.record import checked
from patience.rules.games import GAMES
from tests.games import won_game

PLAY = ["tap", "drop", "drop", "collect", "undo", "redo", "goto", "look", "clock", "think", "think", "button"]
RARE = ["new", "restart", "deal", "daily", "resume", "fork", "stats", "games", "import", "reload", "settings"]


def random_request(desk, rng, exports):
    op = rng.choice(rng.choices([PLAY, [*CONTROLS], RARE], [14, 4, 1])[0])
    piles = desk.view["piles"]
    pile = rng.choice([*piles])
    if op == "button":
        return {"op": desk.advice.get("next") or rng.choice([*desk.advice.get("buttons", ()), "think"])}
    if op in ("tap", "drop"):
        grip = desk.grip(pile, rng.randint(1, min(3, len(piles[pile])))) if piles[pile] else {"pile": pile}
        if rng.random() < 0.7 and (legal := desk.session.game.legal_moves()):
            source, _, target = rng.choice(legal).partition("-")
            if not target:
                return {"op": "tap", "pile": "s"}
            return {"op": op, "pile": source, "target": target.partition("x")[0]}
        return {"op": op, **grip, "target": rng.choice([*piles])}
    if op == "import":
        exports.append(desk.send("export")["data"]["text"])
        return {"op": op, "text": rng.choice(exports), "size": 0}
    details = {
        "goto": {"stop": rng.randint(-1, len(desk.session.game.stops))},
        "look": {"pile": pile},
        "deal": {"deal": rng.choice([desk.view["deal"], 1, "x"])},
        "resume": {"attempt": rng.choice([*desk.stored, "gone"])},
    }
    return {"op": op, **details.get(op, {})}


def check_table(desk):
    """The page shows the engine's position, and the advice is about that position."""
    game, advice = desk.session.game, desk.advice
    assert (desk.view["piles"], desk.view["moves"]) == (game.piles(), game.played)
    own = desk.session.attempt.game
    assert desk.view["canRedo"] == (own.cursor + 1 < len(own.stops))
    if point := advice.get("point"):
        assert advice["text"] == game.hint().reason
        assert (
            point["pile"] == "s" or point["target"] in desk.view["lifts"][point["pile"]][point["count"] - 1]
        )
    if "show" in advice.get("buttons", ()) or advice.get("live") == "Winnable":
        position = own.position
        for gesture in desk.session._coach.knowledge.line(own.cursor):
            for move in gesture:
                assert move in own.table.moves(position)
                position = own.table.after(position, move)
        assert own.table.won(position)


def check_saves(desk, before, reply):
    """What is saved replays to the player's game, and no game, win or aid is forgotten."""
    for save in reply["saves"]:
        record = checked(save["record"])
        if old := before.get(record["id"]):
            assert save["base"] == old["rev"]
            assert record["touched"] >= old["touched"]
            assert old["result"] in (None, record["result"])
            assert set(record["aids"]) >= set(old["aids"])
    attempt = desk.session.attempt
    if attempt.record["touched"]:
        stored = desk.stored[attempt.record["id"]]
        assert (stored["moves"], stored["cursor"]) == (attempt.record["moves"], attempt.game.cursor)
        assert stored["result"] or not attempt.game.won
    assert not desk.aside


def run(name, seed, steps):
    rng, exports = random.Random(seed), []
    deal, moves = won_game(name)
    start = moves[: rng.choice([0, len(moves) - 25, len(moves) - 3])]
    desk = Desk(name, deal, moves=".".join(start))
    for _ in range(steps):
        request, before = random_request(desk, rng, exports), dict(desk.stored)
        desk.ms += 100
        if request["op"] == "settings":
            desk.settings = {"auto": rng.random() < 0.5, "live": rng.random() < 0.5, "grade": "hard"}
        elif request["op"] == "reload":
            own, now = desk.session.attempt.game, desk.now
            desk = Desk(name, stored=desk.stored, tab=desk.view["id"], shown=desk.view)
            desk.now = now
            assert not before.get(desk.view["id"]) or desk.view["piles"] == own.piles()
        else:
            reply = desk.send(**request)
            if request["op"] == "import":  # as the page does when the dialog closes
                desk.send("resume", attempt=desk.view["id"])
            check_saves(desk, before, reply)
            check_table(desk)
    totals = desk.send("stats")["data"]["totals"]
    assert totals["Played"] == totals["Won"] + totals["Lost"] + totals["In progress"]
    for record in desk.stored.values():
        Attempt(record)


@pytest.fixture
def repeatable(monkeypatch):
    """Small searches, slices of three steps, and the same deals and ids in every run."""
    ticks, rng = count(step=0.003), random.Random(0)
    monkeypatch.setattr("patience.page.session.perf_counter", lambda: next(ticks))
    monkeypatch.setattr("patience.coach.coach.BUDGET", 300)
    monkeypatch.setattr("os.urandom", rng.randbytes)


@pytest.mark.usefixtures("repeatable")
@pytest.mark.parametrize("name", GAMES)
def test_any_run_of_requests_keeps_the_table_and_the_saves_true(name):
    run(name, seed=name, steps=250)
