"""The lessons, as data. In their layouts "??" is a card that does not matter."""

from __future__ import annotations

from typing import NamedTuple

from ..rules.notation import letters
from ..words import teaching as say
from ..words.phrase import Phrase, Refusal


class Walkthrough(NamedTuple):
    """The rules, one move at a time."""

    id: str
    game: str
    title: Phrase
    layout: str
    steps: tuple[tuple[str, Phrase], ...]  # a move, and what is said before it
    habits: tuple[str, ...] = ()


class Idea(NamedTuple):
    """What a problem says."""

    title: Phrase
    start: Phrase
    clue: Phrase  # once a try has gone wrong
    done: Phrase


class Problem(NamedTuple):
    """A card to get home without drawing, by any moves, which plain habits do not manage."""

    id: str
    game: str
    idea: Idea
    habits: tuple[str, ...]  # of the review, which this lesson mends
    goal: str
    layout: str

    @property
    def title(self) -> Phrase:
        return self.idea.title


Lesson = Walkthrough | Problem

_HOLD = Idea(say.HOLD, say.HOLD_START, say.HOLD_CLUE, say.HOLD_DONE)
_TAKEBACK = Idea(say.TAKEBACK, say.TAKEBACK_START, say.TAKEBACK_CLUE, say.TAKEBACK_DONE)
_DIG = Idea(say.DIG, say.DIG_START, say.DIG_CLUE, say.DIG_DONE)
_SPACE = Idea(say.SPACE, say.SPACE_START, say.SPACE_CLUE, say.SPACE_DONE)
_SHIFT = Idea(say.SHIFT, say.SHIFT_START, say.SHIFT_CLUE, say.SHIFT_DONE)

_CZARINA: tuple[Lesson, ...] = (
    Walkthrough(
        "czarina-rules",
        "czarina",
        say.RULES,
        """
        foundations: 5S
        stock: 8D KD 3C JC 7S 41
        9C
        TH
        5D
        6S
        AH
        """,
        (
            ("t4-f1", say.CZARINA_HOME),
            ("t3-f2", say.CZARINA_BASE),
            ("t1-t2", say.CZARINA_BUILD),
            ("t3-t5", say.CZARINA_WRAP),
            ("d", say.DRAW),
            ("w-f1", say.FROM_THE_WASTE),
            ("f1-t4", say.TAKE_BACK),
        ),
    ),
    Problem(
        "czarina-hold",
        "czarina",
        _HOLD,
        ("home-too-soon",),
        "6D",
        """
        base: 5
        foundations: 7S 5D
        stock: QH 37
        waste: 6D 7D
        KC QD
        3H 2C
        8S
        JS TH
        4H
        """,
    ),
    Problem(
        "czarina-takeback",
        "czarina",
        _TAKEBACK,
        ("missed-takeback",),
        "6H",
        """
        base: 5
        foundations: 9S 5H
        stock: 36
        waste: 6H 8D
        KC QD
        3H 2C
        4C
        JS TH
        4H
        """,
    ),
    Problem(
        "czarina-dig",
        "czarina",
        _DIG,
        ("missed-dig", "missed-home", "poor-build"),
        "6C",
        """
        base: 5
        foundations: 7S 5C
        stock: 35
        waste: 6C 7C 8C
        KC QD
        9C 8S 7D
        4H
        9H 8H
        3H 2C
        """,
    ),
    Problem(
        "czarina-shift",
        "czarina",
        _SHIFT,
        ("missed-shift", "missed-space", "spent-space"),
        "KS",
        """
        base: 5
        foundations: QS 7H JD 4C
        waste: 3D 8H 3H 4S AS 3S AD 4D KH 2H AH QD 2D 2S
        -
        KS QH JH TH 9H
        4H
        KD
        -
        """,
    ),
)

_EMPEROR: tuple[Lesson, ...] = (
    Walkthrough(
        "emperor-rules",
        "emperor",
        say.RULES,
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
        (
            ("t1-f1", say.EMPEROR_HOME),
            ("t1-t2", say.EMPEROR_BUILD),
            ("t3-f1", say.EMPEROR_UP),
            ("t4-t3", say.EMPEROR_SPACE),
            ("d", say.DRAW),
            ("w-t2", say.FROM_THE_WASTE),
            ("f1-t4", say.TAKE_BACK),
        ),
    ),
    Problem(
        "emperor-hold",
        "emperor",
        _HOLD,
        ("home-too-soon",),
        "4H",
        """
        foundations: 5S 3H AC 2D
        stock: 60
        waste: 4H 5H
        ?? ?? KH
        ?? ?? ?? JD
        ?? ?? 9S
        ?? <9C> 6S
        ?? KC
        ?? ?? ?? 9H
        ?? ?? JS
        ?? ?? 7C
        ?? ?? KD
        ?? ?? JC
        """,
    ),
    Problem(
        "emperor-takeback",
        "emperor",
        _TAKEBACK,
        ("missed-takeback",),
        "3C",
        """
        foundations: 6S 2C AH 2D
        stock: 60
        waste: 3C 5H
        ?? ?? JS
        ?? KH
        ?? ?? ?? 9H
        ?? ?? KC
        ?? ?? JD
        ?? ?? 7D
        ?? ?? ?? 9S
        ?? ?? KD
        ?? ?? JC
        ?? ?? 9C
        """,
    ),
    Problem(
        "emperor-space",
        "emperor",
        _SPACE,
        ("missed-space", "spent-space", "missed-dig", "poor-build"),
        "4H",
        """
        foundations: 3H 2S AC 2D
        stock: 63
        waste: 4H KD 7D
        ?? <5S> KH
        ?? ?? <5C> JD
        8S
        ?? <KS> JS
        ?? ?? <5D> 9H
        ?? <JH> KC
        ?? <5H> JC
        ?? <KS> 5S
        ?? <JH> 5D
        ?? <KH> 5C
        """,
    ),
    Problem(
        "emperor-shift",
        "emperor",
        _SHIFT,
        ("missed-shift", "missed-flip"),
        "7S",
        """
        foundations: 6S 2H AC 2D
        stock: 67
        ?? <9D> KH
        -
        ?? ?? 7S 6H 5C 4D 3S
        ?? <JH> JS
        ?? <KS> 9H
        -
        ?? <9C> 7C
        ?? <JC> KC
        <KD> JD
        <JH> 9S
        """,
    ),
)

LESSONS = {lesson.id: lesson for lesson in (*_CZARINA, *_EMPEROR)}


def lessons_of(game: str) -> list[Lesson]:
    """A game's lessons in order, the rules first. Most games have none."""
    return [lesson for lesson in LESSONS.values() if lesson.game == game]


def find_lesson(game: str, name: str) -> Lesson:
    """A game's lesson, by its id with or without the game's. No name means the first."""
    for lesson in lessons_of(game):
        if letters(name) in ("", letters(lesson.id), letters(lesson.id.removeprefix(game))):
            return lesson
    raise Refusal(say.NO_SUCH_LESSON())


def lesson_for_habit(game: str, habit: str) -> Lesson | None:
    return next((lesson for lesson in lessons_of(game) if habit in lesson.habits), None)
