"""What is kept of a player's progress: marks, the level that they make, and practice."""

from copy import deepcopy

import pytest

from benchmarks.desk import Desk
from benchmarks.samples import shelf_of
from patience import Game
from patience.habits.habits import habits_of
from patience.records.marks import level
from patience.rules.games import GAMES
from tests.engine.test_practising import answers, practising
from tests.engine.test_saved_games import exported, imported
from tests.engine.test_statistics import statistics, totals

ONE, OTHER, *_ = habits_of(GAMES["czarina"])


def with_marks(*marks):
    game = Game("czarina", 1)
    game.play("d")
    stored = shelf_of(game, len(marks))
    for record, (accuracy, habits) in zip(stored.values(), marks, strict=True):
        record["marks"] = {"accuracy": accuracy, "habits": habits}
    return Desk("czarina", stored=stored)


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ([40], (40, 1, None, 0)),
        ([40, 50, 60, 70, 80], (60, 5, None, 0)),
        ([40, 40, 40, 60, 60, 60], (60, 3, 20, 3)),
        ([99] * 5 + [70] * 10 + [55] * 10, (55, 10, -15, 10)),
    ],
)
def test_a_level_is_the_mean_of_the_latest_marks_and_its_trend_shows_early(marks, expected):
    assert level(marks) == expected


def test_statistics_show_the_level_its_trend_and_the_habit_that_now_costs_most():
    early, late = (40, {ONE.id: 30}), (60, {ONE.id: 2, OTHER.id: 9, "gone": 20})
    desk = with_marks(*[early] * 4, (None, {}), *[late] * 4)
    panel = statistics(desk)["level"]
    assert (panel["level"], panel["practise"], len(panel["marks"])) == (60, OTHER.id, 8)
    assert "Up 20 from the 4 before." in panel["text"]
    assert f"“{OTHER.name()}”. It costs your mark about 9 points" in panel["habit"]
    assert statistics(desk, house={"passes": "2"})["level"] is None


def test_games_with_too_little_to_decide_make_no_level_but_any_habit_can_be_practised():
    figures = statistics(with_marks((None, {})))
    assert figures["level"] is None
    assert [habit["id"] for habit in figures["habits"]] == [habit.id for habit in habits_of(GAMES["czarina"])]
    assert statistics(Desk("freecell"))["habits"] == []


def test_a_mark_comes_with_an_import_and_is_not_lost_to_an_older_file():
    marked = with_marks((70, {ONE.id: 4}))
    unmarked = [record | {"marks": None} for record in exported(marked)]
    desk = Desk("czarina")
    for records in (unmarked, exported(marked), unmarked):
        imported(desk, records)
    assert statistics(desk)["level"]["level"] == 70


def practised(count, now):
    desk = practising()
    desk.now = now
    for _ in range(count):
        desk.ask("answer")
        desk.ask("next")
    return desk


def test_practice_is_exported_and_merges_alike_in_any_order():
    files = [exported(practised(2, 10_000)), exported(practised(3, 20_000))]
    results = []
    for order in (files, files[::-1], files * 2):
        desk = Desk("czarina")
        assert [imported(desk, records) for records in order] == [["practice"]] * len(order)
        results.append(exported(desk)[0]["progress"])
    assert results[0] == results[1] == results[2]
    assert results[0]["drills"].keys() == {key for [record] in files for key in record["progress"]["drills"]}
    assert f"after {len(answers(desk))} positions" in statistics(desk)["practice"]
    assert totals(desk)["Played"] == 0


@pytest.mark.parametrize(
    "damage", [{"drills": {"x": [1]}, "mistakes": {}}, {"drills": {}, "mistakes": {"x": [1, 0]}}, None]
)
def test_damaged_practice_is_set_aside_and_practice_goes_on(damage):
    broken = exported(practised(1, 10_000))[0] | {"progress": damage}
    assert imported(Desk("czarina"), [broken]) == ["damaged"]
    desk = practising(stored={broken["id"]: deepcopy(broken)})
    desk.ask("answer")
    assert (desk.aside, answers(desk)) == ([broken], [0])


def test_practice_from_a_later_release_is_left_alone():
    later = exported(practised(1, 10_000))[0] | {"format": 99}
    desk = practising(stored={later["id"]: deepcopy(later)})
    desk.ask("answer")
    assert exported(desk) == [later]
