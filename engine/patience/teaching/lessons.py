"""The lessons, as data: a game's rules, and then each rule of thumb. In a layout, "??" is any card."""

from __future__ import annotations

from typing import NamedTuple

from ..habits.habits import HABITS, find_habit
from ..rules.notation import letters
from ..words import teaching as say
from ..words.phrase import Phrase, Refusal

Step = tuple[str, Phrase]  # gestures, parted by spaces, and what is said before them


class Lesson(NamedTuple):
    id: str
    game: str
    title: Phrase
    layout: str
    steps: tuple[Step, ...]
    ending: Phrase
    pointed: bool  # whether each move is shown without being asked for


def _of_rules(game: str, layout: str, *steps: Step) -> Lesson:
    return Lesson(f"{game}-rules", game, say.RULES, layout, steps, say.RULES_DONE, pointed=True)


def _of_habit(game: str, name: str, layout: str, *steps: Step) -> Lesson:
    habit = next(habit for habit in HABITS[game] if habit.id == name)
    return Lesson(habit.lesson, game, habit.name, layout, steps, habit.rule, pointed=False)


_CZARINA = (
    _of_rules(
        "czarina",
        """
        foundations: 5S
        stock: 8D KD 3C JC 7S 41
        9C
        TH
        5D
        6S
        AH
        """,
        ("t4-f1", say.CZARINA_HOME),
        ("t3-f2", say.CZARINA_BASE),
        ("t1-t2", say.CZARINA_BUILD),
        ("t3-t5", say.CZARINA_WRAP),
        ("d", say.DRAW),
        ("w-f1", say.FROM_THE_WASTE),
        ("f1-t4", say.TAKE_BACK),
    ),
    _of_habit(
        "czarina",
        "lowest",
        """
        base: 5
        foundations: JS 8H TD TC
        stock: 20
        waste: 9H TH
        QD
        3H 2H
        4C
        4H
        3D 2D
        """,
        ("f1-t1 w-t1 w-f2", say.LOWEST_BORROW),
        ("t1-f2 t1-f1", say.LOWEST_REPAY),
    ),
    _of_habit(
        "czarina",
        "empty",
        """
        base: 5
        foundations: JS JH TD TC
        stock: QD 4H 9
        waste: JD QS QH KS AS JC QC 4C
        3S
        4S
        KH
        3H 2H
        3D 2D
        """,
        ("t1-t2", say.EMPTY_EARLY),
        ("d", say.EMPTY_LATE),
    ),
    _of_habit(
        "czarina",
        "home",
        """
        base: 5
        foundations: 7S 5D TC 5H
        stock: 29
        waste: 6H 9H 6D 7D
        QH JH
        3H 2H
        9D 8S
        4C
        4H
        """,
        ("w-t3 w-f2 t3-f2", say.HOME_HOLD),
        ("f3-t1 w-t1 w-f4", say.HOME_BORROW),
    ),
    _of_habit(
        "czarina",
        "build",
        """
        base: 5
        foundations: 6S 6H 5D 5C
        stock: 2D 32
        waste: 7D TD QS
        AC KC
        QH JH
        4D 3C
        TC 9C
        TH 9H
        """,
        ("w-t1", say.BUILD_FREE),
        ("d", say.BUILD_NOT),
        ("w-t3", say.BUILD_TIED),
    ),
    _of_habit(
        "czarina",
        "suit",
        """
        base: 5
        foundations: 6S 6H 6D 6C
        stock: 7H 33
        9C 8H
        TH 9H
        AS KS
        3D 2D
        3C 2C
        """,
        ("t1-t2", say.SUIT_SORT),
        ("d", say.NOW_DRAW),
        ("w-f2 t2-f2 t2-f2", say.SUIT_HOME),
    ),
)

_EMPEROR = (
    _of_rules(
        "emperor",
        """
        stock: 8C 66
        ?? <5D> <9H> AH
        ?? ?? ?? TS
        2H
        ?? ?? <3C> KC
        ?? ?? ?? 7C
        ?? ?? ?? KH
        ?? ?? ?? 5S
        ?? ?? ?? JS
        ?? ?? ?? KD
        ?? ?? ?? 5H
        """,
        ("t1-f1", say.EMPEROR_HOME),
        ("t1-t2", say.EMPEROR_BUILD),
        ("t3-f1", say.EMPEROR_UP),
        ("t4-t3", say.EMPEROR_SPACE),
        ("d", say.DRAW),
        ("w-t2", say.FROM_THE_WASTE),
        ("f1-t4", say.TAKE_BACK),
    ),
    _of_habit(
        "emperor",
        "space",
        """
        foundations: 3H 2S AC 2D
        stock: 65
        waste: KD 7D
        <5S> KH
        ?? ?? ?? JD
        8S
        ?? ?? JS
        ?? ?? ?? 9H
        ?? ?? KC
        ?? ?? JC
        ?? ?? 5S
        ?? ?? 5D
        ?? ?? 5C
        """,
        ("t3-t5 w-t5", say.SPACE_MAKE),
        ("t1-t3", say.SPACE_SPEND),
    ),
    _of_habit(
        "emperor",
        "turn",
        """
        foundations: 5S 2H AC 2D
        stock: 63
        ?? ?? ?? 8S
        <KS> 8C
        ?? ?? ?? 9H
        ?? ?? 6H
        ?? ?? 4D
        ?? ?? KH
        ?? ?? JD
        ?? ?? JS
        ?? ?? KC
        ?? ?? JC
        """,
        ("t2-t3", say.TURN_FEWEST),
        ("f1-t4 t5-t4", say.TURN_BORROW),
    ),
    _of_habit(
        "emperor",
        "dig",
        """
        foundations: AS AH AC AD
        stock: 7H 78
        waste: KS 3C 4D
        KH QS
        KS QH
        KC QD
        KD QC
        6H 5S
        -
        TH 9S
        TS 9H
        TC 9D
        TD 9C
        """,
        ("w-t5 w-t5", say.DIG_DOWN),
        ("d", say.DIG_STOP),
    ),
    _of_habit(
        "emperor",
        "join",
        """
        foundations: AS AH AC AD
        stock: KS 81
        KH QS
        KS QH
        KC QD
        KD QC
        6H 5S
        4D 3C
        -
        TH 9S
        TS 9H
        TC 9D
        """,
        ("t6-t5x2", say.JOIN_CARRY),
        ("d", say.NOW_DRAW),
        ("w-t6", say.JOIN_SPEND),
    ),
    _of_habit(
        "emperor",
        "home",
        """
        foundations: 5S 3H 4C AD
        stock: 68
        waste: 3D 4H 5H
        KH QS
        KS QH
        KC QD
        KD QC
        7D 6S
        6C 5D
        TH 9S
        TS 9H
        TC 9D
        TD 9C
        """,
        ("w-t5 w-f2 t5-f2", say.HOME_HOLD),
        ("f3-t6 w-t6", say.HOME_BORROW),
        ("t5-f1", say.HOME_NOW),
    ),
    _of_habit(
        "emperor",
        "clear",
        """
        foundations: AS AH AC AD
        stock: 75
        waste: 8S
        KH QS
        KS QH
        KC QD
        KD QC
        ?? ?? TC 9H
        TS 9D
        ?? ?? 6H 5S
        7C 6D
        KH QC
        KD QS
        """,
        ("w-t6", say.CLEAR_CHOOSE),
        ("t7-t8", say.CLEAR_MOVE),
    ),
)

LESSONS = {lesson.id: lesson for lesson in (*_CZARINA, *_EMPEROR)}
# The lessons that links from release 2.1 name, and the habit that each mended.
_FORMER = {
    "hold": "home-too-soon",
    "takeback": "missed-takeback",
    "dig": "missed-dig",
    "shift": "missed-shift",
}


def lessons_of(game: str) -> list[Lesson]:
    """A game's lessons in order, the rules first. Most games have none."""
    return [lesson for lesson in LESSONS.values() if lesson.game == game]


def find_lesson(game: str, name: str) -> Lesson:
    """A game's lesson, by its id with or without the game's. No name means the first."""
    for lesson in lessons_of(game):
        if letters(name) in ("", letters(lesson.id), letters(lesson.id.removeprefix(game))):
            return lesson
    if habit := find_habit(game, _FORMER.get(letters(name).removeprefix(game), "")):
        return LESSONS[habit.lesson]
    raise Refusal(say.NO_SUCH_LESSON())
