import pytest

from patience.habits.gestures import same_for_equal_places
from patience.habits.habits import HABITS
from patience.habits.player import choose
from patience.player.seen import as_seen, seen_after
from patience.rules.notation import parse_move
from patience.rules.shift import carry
from patience.searching import finish
from patience.teaching.guide import guide, start
from patience.teaching.lessons import LESSONS, find_lesson, lessons_of


def each(lessons):
    return pytest.mark.parametrize("lesson", lessons, ids=lambda lesson: lesson.id)


def make(game, move):
    game.make(carry(game.table, game.position, move))


@each(LESSONS.values())
def test_a_lesson_plays_through_step_by_step(lesson):
    game = start(lesson)
    assert game.from_layout(lesson.game, game.layout()).unknown == 0
    said = [finish(guide(lesson, game))]
    while said[-1].state == "playing":
        make(game, said[-1].move)
        said.append(finish(guide(lesson, game)))
    assert (said[-1].state, said[-1].text) == ("done", lesson.ending())
    assert sorted({guidance.step for guidance in said}) == list(range(1, len(lesson.steps) + 1))
    assert not any(set(guidance.text.spoken) & set("{♣♦♥♠") for guidance in said)
    game.undo()
    assert finish(guide(lesson, game)) == said[-2]


@each(LESSONS.values())
def test_a_lesson_takes_any_equal_place_and_single_moves_for_a_run(lesson):
    game = start(lesson)
    while (guidance := finish(guide(lesson, game))).state == "playing":
        taken = []
        for move in game.table.moves(game.position):
            game.make([move])
            then = finish(guide(lesson, game))
            taken += [move] * (then.state != "wrong" and game.position not in game.positions[: game.played])
            game.undo()
        assert guidance.move[0] in {move[0] for move in taken}
        game.make([[move for move in taken if move[0] == guidance.move[0]][-1]])
    assert guidance.state == "done"


def test_another_move_is_wrong_until_it_is_put_back():
    lesson = LESSONS["czarina-home"]
    game = start(lesson)
    game.play("t3-f1")
    assert finish(guide(lesson, game)).state == "wrong"
    game.play("f1-t3")
    assert finish(guide(lesson, game)) == finish(guide(lesson, start(lesson)))


@each([lesson for lesson in LESSONS.values() if not lesson.pointed])
def test_each_step_is_what_the_rules_of_thumb_choose(lesson):
    game = start(lesson)
    for written, _ in lesson.steps:
        table, view = game.table, as_seen(game.position, stock_seen=False)
        line = [parse_move(game.rules, move) for move in written.split()]
        chosen = choose(table, view, HABITS[lesson.game])
        ends = {same_for_equal_places(table, seen_after(table, view, *way)) for way in (line, chosen)}
        assert len(ends) == 1, (written, chosen)
        for move in line:
            make(game, move)


@pytest.mark.parametrize("game", HABITS)
def test_the_rules_come_first_and_then_each_habit_under_its_own_name(game):
    first, *rest = lessons_of(game)
    assert first is find_lesson(game, "")
    assert first.id == f"{game}-rules"
    assert [(each.id, each.title, each.ending) for each in rest] == [
        (habit.lesson, habit.name, habit.rule) for habit in HABITS[game]
    ]


@pytest.mark.parametrize("game", HABITS)
def test_links_to_former_lessons_still_open(game):
    for name in " Hold", "takeback", f"{game}-hold":
        assert find_lesson(game, name).id == f"{game}-home"
    assert {find_lesson(game, name).game for name in ("dig", "shift")} == {game}
    with pytest.raises(ValueError, match="no such lesson"):
        find_lesson(game, "nothing")
