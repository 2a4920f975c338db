"""Taking in records and settings from elsewhere: a backup, a link, or what a page could not save in time."""

from typing import Any, Literal, TypedDict

from ..words import session as say
from ..words.phrase import Refusal
from .attempt import Attempt, Save
from .record import FromLaterRelease, GameRecord, first_id, is_practice, read_record
from .shelf import Shelf
from .versions import merged

APP = "imperial-patience"
MOST_BYTES = 100_000_000  # in one file; a larger export is written as several

Outcome = Literal["new", "known", "untouched", "practice", "later", "damaged"]


class Intake(TypedDict):
    saves: list[Save]
    outcomes: list[Outcome]  # for each value
    ids: list[str]  # and the record that now holds it, or ""


class Chosen(TypedDict):
    """Settings, and when each was last changed."""

    values: dict[str, str | bool]
    changed: dict[str, int]


def take_in(shelf: Shelf, values: list[Any]) -> Intake:
    """Merge these values with the stored games. None is trusted until it has been replayed."""
    read = [_read(shelf, value) for value in values]
    stored = shelf.versions({first_id(record) for record in read if not isinstance(record, str)})
    saves: dict[str, Save] = {}
    intake: Intake = {"saves": [], "outcomes": [], "ids": []}
    for value, record in zip(values, read, strict=True):
        if isinstance(record, str):
            outcome, name = record, value["id"] if record == "practice" else ""
        else:
            outcome, name = _add(shelf, stored, saves, record)
            if name and not record["touched"]:
                outcome = "untouched"
        intake["outcomes"].append(outcome)
        intake["ids"].append(name)
    intake["saves"] = [*saves.values(), *shelf.practice_saves.values()]
    shelf.practice_saves.clear()
    return intake


def _read(shelf: Shelf, value: Any) -> GameRecord | Outcome:
    """A game to be merged. Progress in practice is merged at once."""
    try:
        if type(value) is not dict or not is_practice(value.get("id")):
            return read_record(value)
        from .practice import game_of, read_practice

        shelf.keep_progress(game_of(value), read_practice(value)["progress"])
        return "later" if value["id"] in shelf.left_alone else "practice"
    except FromLaterRelease:
        return "later"
    except Refusal:
        return "damaged"


def _add(
    shelf: Shelf, stored: dict[str, list[GameRecord]], saves: dict[str, Save], incoming: GameRecord
) -> tuple[Outcome, str]:
    versions = stored[first_id(incoming)]
    if incoming["id"] in shelf.left_alone:
        incoming["id"] = f"{first_id(incoming)}~earlier"
    record, replaced = merged(versions, incoming)
    if record == replaced:
        return "known", record["id"]
    try:
        Attempt(record)
    except Refusal:
        return "damaged", ""
    versions[:] = [record, *(version for version in versions if version is not replaced)]
    earlier = saves.get(record["id"])
    base = earlier["base"] if earlier else replaced["rev"] if replaced else None
    saves[record["id"]] = {"record": record, "base": base}
    return "new", record["id"]


def settings_from(head: Any, ours: Chosen) -> Chosen:
    """Check what a backup says of itself. Of each setting, its value or ours, whichever was chosen last."""
    if type(head) is not dict or head.get("app") != APP or type(head.get("format")) is not int:
        raise Refusal(say.NOT_AN_EXPORT())
    values, changed = dict(ours["values"]), dict(ours["changed"])
    theirs, dates = (part if type(part) is dict else {} for part in map(head.get, ("settings", "changed")))
    for name, value in theirs.items():
        when = dates.get(name, 0)  # format 1 has no dates, so it gives way to any choice made here
        if type(value) not in (str, bool) or type(when) is not int:
            continue
        if name not in changed or (when, str(value)) > (changed[name], str(values.get(name))):
            values[name], changed[name] = value, when
    return {"values": values, "changed": changed}
