"""What a game's page is given, so that it can draw a table and give the rules before Python is up."""

from typing import Any

from ..habits.habits import habits_of
from ..layouts.write import write_example
from ..page.manual import house_menu, manual
from ..page.status import View, view
from ..play.view import face_down, table_view
from ..records.attempt import Attempt, Start
from ..records.choosing import graded_deals
from ..records.importing import APP, MOST_BYTES
from ..records.record import FORMAT
from ..rules.games import GAMES
from ..teaching.lessons import lessons_of
from ..teaching.puzzles import PUZZLE_GAMES
from ..words.session import DEALING

OPENINGS = 8


def _opening(game: str, deal: int, kind: str) -> View:
    attempt = Attempt.new(Start(game, {}, deal), kind)
    return {**view(attempt, attempt.game), "id": ""}


def site_facts(game: str, feedback: str) -> dict[str, Any]:
    """A new player starts on an easy deal. They are spread over the list, and the same in every build."""
    easy = graded_deals(game, "easy")
    openings = [_opening(game, deal, "easy") for deal in easy[:: len(easy) // OPENINGS + 1]]
    first = Start(game, {}, 1).dealt()
    any_table = face_down(table_view(first))
    return {
        "game": game,
        "feedback": feedback,
        "backup": {"app": APP, "format": FORMAT, "limit": MOST_BYTES},
        "openings": openings,
        "backs": {**_opening(game, 1, "random"), **any_table, "title": DEALING()},
        "manual": manual(GAMES[game]),
        "houseRules": house_menu(GAMES[game]),
        "lessons": [{"id": lesson.id, "title": lesson.title()} for lesson in lessons_of(game)],
        "sampleLayout": write_example(first.table, first.position),
        "hasPuzzles": game in PUZZLE_GAMES,
        "hasPractice": bool(habits_of(GAMES[game])),
    }
