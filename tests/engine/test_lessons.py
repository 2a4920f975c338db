import pytest

from patience.player.fallible import play
from patience.rules.shift import carry
from patience.rules.table import DRAW
from patience.searching import finish
from patience.teaching.guide import gestures, guide, start
from patience.teaching.lessons import (
    LESSONS,
    Problem,
    Walkthrough,
    find_lesson,
    lesson_for_habit,
    lessons_of,
)
from patience.words.review import HABITS

EXERCISES = [lesson for lesson in LESSONS.values() if isinstance(lesson, Problem)]
WALKTHROUGHS = [lesson for lesson in LESSONS.values() if isinstance(lesson, Walkthrough)]


def each(lessons):
    return pytest.mark.parametrize("lesson", lessons, ids=lambda lesson: lesson.id)


def make(game, move):
    game.make(carry(game.table, game.position, move))


def played_through(lesson, game):
    """Everything that is said while following the lesson's moves."""
    said = [finish(guide(lesson, game))]
    while said[-1].state == "playing":
        assert len(said) < 12
        make(game, said[-1].move)
        said.append(finish(guide(lesson, game)))
    return said


@each(LESSONS.values())
def test_a_lesson_plays_through(lesson):
    game = start(lesson)
    assert game.from_layout(lesson.game, game.layout()).unknown == 0
    said = played_through(lesson, game)
    assert (said[-1].state, len(said) > 2) == ("done", True)
    assert not any(set(guidance.text.spoken) & set("{♣♦♥♠") for guidance in said)
    game.undo()
    assert finish(guide(lesson, game)) == said[-2]


@each(WALKTHROUGHS)
def test_the_rules_take_any_equal_place_and_no_other_move(lesson):
    game = start(lesson)
    for step in range(1, len(lesson.steps) + 1):
        guidance = finish(guide(lesson, game))
        assert (guidance.step, guidance.pointed) == (step, True)
        taken = []
        for move in game.table.moves(game.position):
            game.make([move])
            taken += [move] * (finish(guide(lesson, game)).state != "wrong")
            game.undo()
        assert {move[0] for move in taken} == {guidance.move[0]}
        game.make([taken[-1]])
    assert finish(guide(lesson, game)).state == "done"


@each(EXERCISES)
def test_plain_habits_fail_an_exercise(lesson):
    game = start(lesson)
    game.make(play(game.table, game.position, "plain").moves)
    assert finish(guide(lesson, game)).state != "done"


@each(EXERCISES)
def test_a_first_move_that_can_be_mended_is_not_called_wrong(lesson):
    game = start(lesson)
    for move in list(gestures(game.table, game.position)):
        tried = game.copy()
        make(tried, move)
        back = {tried.table.after(tried.position, undo) for undo in gestures(tried.table, tried.position)}
        if game.position in back:
            assert played_through(lesson, tried)[-1].state == "done"
        elif move == DRAW:
            assert finish(guide(lesson, tried)).state == "wrong"


@pytest.mark.parametrize("game", ["czarina", "emperor"])
def test_the_rules_come_first_and_habits_lead_to_lessons(game):
    assert [type(lesson) for lesson in lessons_of(game)] == [Walkthrough] + [Problem] * 4
    assert lesson_for_habit(game, "home-too-soon").id == f"{game}-hold"
    assert lesson_for_habit("klondike", "home-too-soon") is None
    assert {habit for lesson in EXERCISES for habit in lesson.habits} <= set(HABITS)
    assert [find_lesson(game, name).id for name in ("", " Hold")] == [f"{game}-rules", f"{game}-hold"]
    with pytest.raises(ValueError, match="no such lesson"):
        find_lesson(game, "nothing")
