import json
from collections import Counter
from copy import deepcopy
from functools import cache, reduce
from itertools import permutations

import pytest

from patience import Game, Refusal, drills
from patience.habits.habits import HABITS
from patience.player.fallible import plain_move
from patience.player.seen import as_seen
from patience.rules.shift import carried
from patience.rules.table import DRAW, count_unseen
from patience.searching import finish
from patience.teaching.judging import judge
from patience.teaching.progress import (
    FIRST_RATING,
    HOUR,
    due,
    is_progress,
    merged,
    next_drill,
    no_progress,
    rating,
    with_answer,
    with_mistake,
)
from tests.projects import ROOT
from tuning.drills import sides

DAY = 24 * HOUR
each_game = pytest.mark.parametrize("name", HABITS)
drills_of = cache(drills)


def moves_of(gestures):
    return [move for gesture in gestures for move in gesture]


def line_of(drill, gestures):
    position, line = drill.view, []
    for gesture in gestures:
        line.append(carried(drill.table, position, gesture))
        position = reduce(drill.table.after, gesture, position)
    return tuple(line)


@pytest.mark.parametrize(("name", "least"), [("czarina", 400), ("emperor", 300)])
def test_every_drill_is_a_short_legal_choice_with_cards_unseen(name, least):
    found = drills_of(name)
    assert len({drill.id for drill in found}) == len(found) >= least
    for drill in found:
        assert as_seen(drill.game.position, stock_seen=False) == drill.view
        assert count_unseen(drill.view)
        assert len(drill.answer_gestures) <= 3
        assert drill.answer_gestures[0] != drill.tempting_gestures[0]
        for way in drill.answer, drill.tempting:
            drill.start().play(*way)
        assert 0 < len(drill.reason) <= 130


def test_the_drills_are_small():
    assert sum(path.stat().st_size for path in ROOT.glob("engine/patience/data/drills-*")) < 100_000


@each_game
def test_each_rule_appears_from_both_sides(name):
    seen = set()
    for drill in drills_of(name):
        ways = (line_of(drill, way) for way in (drill.answer_gestures, drill.tempting_gestures))
        own = {side for side in sides(drill.table, drill.view, *ways) if side[0] == drill.habit}
        assert own
        seen |= own
    missing = {(habit.id, side) for habit in HABITS[name] for side in (True, False)} - seen
    assert missing <= {("turn", False)}  # leaving a card face down has never gained enough


@each_game
def test_no_reflex_answers_most_drills(name):
    found = drills_of(name)
    assert sum(drill.answer == ["d"] for drill in found) < len(found) / 3
    assert (
        sum(drill.answer_gestures == [[plain_move(drill.table, drill.view)]] for drill in found)
        < len(found) / 3
    )
    sample = found[:: len(found) // 12]
    assert sum(finish(judge(drill, [DRAW])) == "right" for drill in sample) < len(sample) / 2


@each_game
def test_the_answer_is_right_only_once_it_is_complete(name):
    for drill in drills_of(name)[::10]:
        answer = moves_of(drill.answer_gestures)
        assert finish(judge(drill, answer)) == "right"
        assert finish(judge(drill, moves_of(drill.tempting_gestures))) == "wrong"
        assert len(answer) == 1 or finish(judge(drill, answer[:1])) == "open"


def test_another_order_is_right_too():
    tried = Counter()
    for drill in drills_of("emperor"):
        answer = moves_of(drill.answer_gestures)
        for order in list(permutations(answer))[1:] if len(answer) <= 3 else ():
            game = drill.start()
            for move in order:
                if game.table.is_legal(game.position, move):
                    game.make([move])
            if game.position == reduce(drill.table.after, answer, drill.game.position):
                tried[finish(judge(drill, order))] += 1
    assert tried.keys() == {"right"}


def test_other_games_have_no_drills():
    with pytest.raises(Refusal, match="no drills"):
        drills("klondike")


def practised(count, right, costs=None, habit=""):
    progress, asked = no_progress(), []
    for now in range(1, count + 1):
        asked.append(next_drill(drills_of("czarina"), progress, now, costs or {}, habit))
        progress = with_answer(progress, asked[-1], right, now)
    return progress, asked


def test_the_rating_follows_the_answers_and_the_drills_follow_the_rating():
    (good, hard), (bad, easy) = practised(30, True), practised(30, False)
    assert rating(bad) < FIRST_RATING < rating(good)
    assert sum(drill.level for drill in easy[-10:]) < sum(drill.level for drill in hard[-10:])
    assert len({drill.id for drill in hard}) == 30


def test_practice_leans_towards_the_costliest_habit():
    asked = Counter(drill.habit for drill in practised(40, True, {"build": 9.0, "home": 1.0})[1])
    assert asked.most_common(1)[0][0] == "build"
    assert len(asked) > 2


def test_one_habit_never_runs_out_or_repeats_at_once():
    count = sum(drill.habit == "suit" for drill in drills_of("czarina"))
    _, asked = practised(count + 20, True, habit="suit")
    assert {drill.habit for drill in asked} == {"suit"}
    assert all(drill.id != asked[i].id for i, drill in enumerate(asked[1:]))


def after_a_mistake(at=0, which=0):
    drill = drills_of("czarina")[which]
    ways = moves_of(drill.answer_gestures), moves_of(drill.tempting_gestures)
    return with_mistake(no_progress(), drill.table, drill.view, *ways, drill.habit, at)


def test_a_mistake_comes_back_after_a_day_three_days_and_a_week_until_it_is_got_right():
    progress, now = after_a_mistake(), 0
    for days, right in (1, True), (3, False), (1, True), (3, True), (7, True):
        assert due("czarina", progress, now + days * DAY - 5 * HOUR) == []
        now += days * DAY
        drill = next_drill(drills_of("czarina"), progress, now, {})
        assert drill.line in progress["mistakes"]
        progress = with_answer(progress, drill, right, now)
        progress = with_answer(progress, next_drill(drills_of("czarina"), progress, now, {}), True, now + 1)
    assert due("czarina", progress, now + 100 * DAY) == []


def test_a_mistake_under_house_rules_is_not_kept():
    game = Game("czarina", 1, passes=2)
    view, move = as_seen(game.position, False), game.table.moves(game.position)[1]
    assert with_mistake(no_progress(), game.table, view, [move], [DRAW], "", 0) == no_progress()


def test_copies_merge_alike_in_any_order():
    copies = [practised(5, True)[0], practised(8, False)[0], after_a_mistake(3), after_a_mistake(9, which=1)]
    before = deepcopy(copies)
    (text,) = {json.dumps(reduce(merged, order)) for order in permutations(copies)}
    whole = json.loads(text)
    assert merged(whole, copies[0]) == whole
    assert is_progress("czarina", whole)
    assert len(whole["mistakes"]) == 2
    assert copies == before


def test_damaged_progress_is_told_from_sound():
    (line,) = after_a_mistake()["mistakes"]
    fields = line.split()
    piles = fields[3].split(",")
    doubled = ",".join([piles[1], *piles[1:]])
    lines = [
        "",
        "x",
        line + " x",
        line.replace(fields[3], doubled),
        line.replace(fields[3], "a,b"),
        line[:-1] + "?",
    ]
    damaged = [None, [], {"drills": {}}, {"drills": {"a": [1, 2, 3]}, "mistakes": {}}]
    damaged += [{"drills": {}, "mistakes": {bad: [0, 0]}} for bad in lines]
    assert [value for value in damaged if is_progress("czarina", value)] == []
