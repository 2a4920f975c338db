"""Reading what was stored, in any format, and merging it with what comes from elsewhere."""

import json
import random
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.desk import Desk
from patience.records.attempt import Attempt
from patience.records.record import FORMAT, read_record
from patience.records.results import figures_of_game
from patience.records.summaries import summary
from tests.engine.test_statistics import DEAL, MOVES, totals
from tests.games import wander

SAMPLES = Path(__file__).parent.parent / "samples"
FORMAT_1 = json.loads((SAMPLES / "format-1.json").read_text("utf-8"))["games"]
FORMAT_2 = json.loads((SAMPLES / "format-2.json").read_text("utf-8"))["games"]

anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)


def exported(desk):
    return deepcopy(list(desk.stored.values()))


def imported(desk, records):
    outcomes = desk.send("merge", values=records)["intake"]["outcomes"]
    desk.send("refresh")
    return outcomes


def played(*moves, deal=1):
    desk = Desk("czarina", deal)
    desk.play(*moves)
    return desk


def games_in(desk):
    """All that a player can tell apart: not the names and revisions under which it is filed."""
    return sorted(
        json.dumps({**record, "id": "", "rev": 0, "aids": sorted(record["aids"])}, sort_keys=True)
        for record in exported(desk)
    )


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("format-*.json")), ids=lambda path: path.stem)
def test_every_released_format_opens_whole(sample):
    games = json.loads(sample.read_text("utf-8"))["games"]
    piles = json.loads(sample.with_name(f"piles-{sample.name}").read_text("utf-8"))
    desk = Desk("czarina")
    for outcome in ("new", "known"):
        assert imported(desk, games) == [outcome if record["id"] in piles else "practice" for record in games]
    for record in games:
        if record["id"] not in piles:
            assert desk.stored[record["id"]]["progress"] == record["progress"]
            continue
        for stored in ({record["id"]: record}, desk.stored):
            opened = Desk(record["game"], stored=deepcopy(stored), tab=record["id"])
            assert {name: " ".join(cards) for name, cards in opened.view["piles"].items()} == piles[
                record["id"]
            ]
            assert opened.view["ms"] == record["ms"]
    assert totals(desk)["Won"] == 1


def test_the_present_format_has_its_sample():
    assert json.loads((SAMPLES / f"format-{FORMAT}.json").read_text("utf-8"))["format"] == FORMAT


def test_format_1_records_keep_their_meaning_and_are_rewritten_only_when_played():
    stored = {record["id"]: deepcopy(record) for record in FORMAT_1}
    for name in {record["game"] for record in FORMAT_1}:
        own = [record for record in FORMAT_1 if record["game"] == name and record["touched"]]
        counts = totals(Desk(name, stored=stored))
        assert (counts["Played"], counts["Won"]) == (len(own), sum(bool(record["result"]) for record in own))
        assert counts["Lost"] == sum(record["left"] and not record["result"] for record in own)
    assert list(stored.values()) == FORMAT_1
    desk = Desk("czarina", stored=stored, tab=FORMAT_1[1]["id"])
    desk.play("d")
    assert stored[desk.view["id"]]["format"] == FORMAT > 1  # which release 1.0 leaves alone
    assert set(imported(desk, FORMAT_1)) == {"known"}


@pytest.mark.parametrize("name", ["czarina", "corners", "emperor", "klondike-3", "josephine", "freecell"])
@pytest.mark.parametrize("stuck", [False, True])
def test_a_format_2_loss_gets_the_figures_of_the_table_at_its_end(name, stuck):
    *_, game = wander(name, 3, 150)
    moves, end = game.moves, game.played if stuck else game.played // 2
    loss = {"at": 1, "order": 1, "stuck": stuck}
    old = {"game": name, "deal": 3, "moves": ".".join(moves), "cursor": len(moves) // 2, "loss": loss}
    game.go_to(end)
    record = read_record(FORMAT_2[1] | old)
    assert (record["home"], record["played"]) == (figures_of_game(game).home, end)
    assert Attempt(record.copy()).record == record


def test_a_format_2_game_keeps_its_old_mark_however_often_it_is_stored():
    marks = {"accuracy": 84, "habits": {"covering": 3}}
    record = read_record(Attempt(read_record(FORMAT_2[1] | {"marks": marks})).record)
    assert (record["old_marks"], record["marks"]) == (marks, None)
    assert "mark 84 on the old scale" in summary(record)["detail"]


@pytest.mark.parametrize("as_new_version", [False, True])
def test_an_old_mark_does_not_pass_to_other_moves(as_new_version):
    loss = {"at": 1, "order": 1, "stuck": False}
    attempt = Attempt(read_record(FORMAT_2[1] | {"loss": loss, "marks": {"accuracy": 84, "habits": {}}}))
    attempt.go_to(0)
    if as_new_version:
        attempt.branch()
        assert "old_marks" in attempt.left_behind[0].record
    attempt.play([attempt.game.table.moves(attempt.game.position)[0]])
    assert "mark" not in summary(attempt.record)["detail"]


def test_two_copies_of_a_game_merge_the_hints_of_both():
    desk = played("d", "d", "d")
    [record] = exported(desk)
    imported(desk, [record | {"hinted": "001"}, record | {"hinted": "1"}])
    assert exported(desk)[0]["hinted"] == "101"


def test_a_format_2_game_is_marked_afresh_and_not_for_moves_that_may_have_been_hinted():
    own, helped = (read_record(FORMAT_2[1] | {"aids": aids}) for aids in (["undo"], ["hints"]))
    assert (own["marks"], Attempt(own).hinted_moves()) == (None, set())
    assert Attempt(helped).hinted_moves() == set(range(helped["played"]))


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": "t9-t1.d"},
        {"cursor": 99},
        {"deal": 0},
        {"format": "one"},
        {"result": {}},
        {"id": "x"},
        {"day": "2027-02-29"},
    ],
)
def test_an_unreadable_save_is_set_aside_and_the_rest_loads(damage):
    desk = played("d")
    desk.send("deal", name="2")
    desk.play("d", "d")
    broken = desk.stored[desk.view["id"]] = {**desk.stored[desk.view["id"]], **damage}
    again = Desk("czarina", stored=desk.stored)
    assert "1 saved game could not be read" in again.opening["notice"]["text"]
    assert (again.view["deal"], again.view["moves"], again.aside) == (1, 1, [broken])


@pytest.mark.parametrize(
    "news",
    [
        {"format": FORMAT + 1},
        {"game": "pyramid"},
        {"kind": "race"},
        {"aids": ["oracle"]},
        {"house": {"game": "x"}},
    ],
)
def test_a_save_that_needs_a_later_release_is_left_alone(news):
    [record] = exported(played("d"))
    later = record | news
    desk = Desk("czarina", stored={record["id"]: later})
    desk.play("d")
    totals(desk)
    assert (desk.stored[record["id"]], desk.aside) == (later, [])
    assert imported(Desk("czarina"), [later]) == ["later"]


def test_a_clock_before_1970_is_no_damage_so_what_1_0_set_aside_comes_back():
    assert imported(Desk("czarina"), [FORMAT_1[1] | {"updated": -5_000}]) == ["new"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda record: {
            "moves": record["moves"] + ".f1-f2",
            "rev": 999,
            "writers": record["writers"] | {"x": 1},
        },
        lambda record: {"cursor": 999},
        lambda record: {
            "moves": "",
            "cursor": 0,
            "result": {"at": 1, "order": 1, "ms": 1, "moves": 0, "aids": []},
        },
        lambda record: {"result": {"at": 1, "order": 1, "ms": 1, "moves": 99, "aids": []}},
    ],
)
@pytest.mark.parametrize("new_device", [False, True])
def test_an_import_is_replayed_before_it_is_trusted(spoil, new_device):
    desk = played("d", "d")
    [good] = exported(desk)
    desk = Desk("czarina") if new_device else desk
    assert imported(desk, [good | spoil(good)]) == ["damaged"]
    assert exported(desk) == ([] if new_device else [good])


def test_a_win_that_was_undone_and_played_otherwise_still_imports():
    desk = played(*MOVES, deal=DEAL)
    for _ in MOVES:
        desk.send("undo")
    desk.play("d")
    other = Desk("czarina")
    assert (imported(other, exported(desk)), totals(other)["Won"]) == (["new"], 1)


def test_an_old_file_does_not_undo_newer_play():
    desk = played("d", "d", "d", "d")
    old, desk.ms = exported(desk), 9_000
    for _ in range(3):
        desk.send("undo")
    desk.play("d")
    desk.send("new")
    before = exported(desk)
    assert (imported(desk, old), exported(desk), totals(desk)["Lost"]) == (["known"], before, 1)


def test_two_devices_that_differ_keep_one_version_each_however_often_they_swap():
    here = played("d")
    there = Desk("czarina", stored=deepcopy(here.stored))
    there.play("t1-t4")
    for _ in range(3):
        for one, other in (here, there), (there, here):
            one.play("d")
            imported(other, exported(one))
    assert sorted(record["moves"] for record in exported(here)) == ["d.d.d.d", "d.t1-t4.d.d.d"]
    assert games_in(here) == games_in(there)
    assert totals(here)["Played"] == 1


@pytest.mark.parametrize("seed", range(40))
def test_import_gives_the_same_games_in_any_order_and_any_number_of_times(seed):
    rng, devices, files = random.Random(seed), [played("d")], []
    for _ in range(25):
        desk = rng.choice(devices)
        desk.ms, desk.now = desk.ms + 100, max(each.now for each in devices) + 10
        what = rng.choice(["move", "move", "move", "undo", "end", "copy"])
        if what == "move":
            desk.play(rng.choice(desk.game.legal_moves()))
        elif what == "copy":
            devices.append(Desk("czarina", stored=deepcopy(desk.stored), tab=desk.view["id"]))
        else:
            desk.send(what)
        files.append(exported(desk))
    results = []
    for _ in range(3):
        desk = Desk("czarina")
        for records in rng.sample(files * 2, 2 * len(files)):
            imported(desk, records)
        results.append(games_in(desk))
    assert results[0] == results[1] == results[2]
    assert {record["moves"] for record in exported(desk)} <= {
        r["moves"] for d in devices for r in exported(d)
    }


def test_an_import_drops_fields_that_it_does_not_know():
    source, desk = played("d"), Desk("czarina")
    imported(desk, [record | {"note": "?"} for record in exported(source)])
    assert desk.stored == source.stored


def test_of_each_setting_the_one_chosen_last_stays():
    def merged(head, ours):
        return Desk("czarina", 1).send(
            "backup", head={"app": "imperial-patience", "format": 2} | head, ours=ours
        )

    ours = {"values": {"felt": "blue", "sound": True}, "changed": {"felt": 50, "sound": 50}}
    theirs = {
        "settings": {"felt": "wine", "sound": False, "theme": "dark", "odd": [1]},
        "changed": {"sound": 60},
    }
    assert merged(theirs, ours)["chosen"]["values"] == {"felt": "blue", "sound": False, "theme": "dark"}
    assert "not an export" in merged({"app": "chess"}, ours)["notice"]["text"]


@given(
    st.sampled_from(["deal", "moves", "daily", "puzzle", "lesson", "layout", "beat", "passes"]),
    st.text(max_size=12),
)
def test_fuzzed_links(field, text):
    deal = {"deal": "1"} if field in ("moves", "beat") else {}
    assert Desk("czarina", **deal | {field: text}).view["piles"]


@given(st.sampled_from([None, *exported(played("d"))[0]]), anything, st.sampled_from([1, 2, 3]))
def test_fuzzed_saves(field, value, version):
    record = [FORMAT_1[1], FORMAT_2[1], exported(played("d", "t1-t4"))[0]][version - 1]
    damaged = {**record, field: value} if field else value
    desk = Desk("czarina", stored={record["id"]: damaged})
    assert totals(desk)["Won"] == 0
    assert json.dumps(damaged) in map(json.dumps, [*desk.aside, *desk.stored.values()])
    assert desk.play("d")["view"]
    assert len(imported(Desk("czarina", 1), [damaged])) == 1
