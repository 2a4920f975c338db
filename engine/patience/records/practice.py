"""The stored form of a game's progress in practice. `teaching/progress.py` says what it holds, and merges it."""

from typing import Any

from ..rules.games import GAMES
from ..teaching.progress import Progress, is_progress
from ..words import session as say
from ..words.phrase import Refusal
from .record import FORMAT, PRACTICE, FromLaterRelease, PracticeRecord, check_release


def practice_id(game: str) -> str:
    return f"{PRACTICE}-{game}"


def game_of(record: dict[str, Any]) -> str:
    return str(record.get("id")).removeprefix(f"{PRACTICE}-")


def practice_record(game: str, progress: Progress, rev: int) -> PracticeRecord:
    return PracticeRecord(
        format=FORMAT, id=practice_id(game), rev=rev, game=PRACTICE, updated=0, progress=progress
    )


def read_practice(value: Any) -> PracticeRecord:
    check_release(value)
    game, rev = game_of(value), value.get("rev")
    if game not in GAMES:
        raise FromLaterRelease(say.FROM_LATER_RELEASE())
    if type(rev) is not int or not is_progress(game, value.get("progress")):
        raise Refusal(say.BAD_FIELD(field="progress"))
    return practice_record(game, value["progress"], rev)
