"""An attempt in a few words."""

from ..words import session as say
from ..words.games import HOUSE_CHOICES
from ..words.phrase import Words, joined
from .record import GameRecord


def duration(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else minutes
    return f"{hours}:{seconds:02}"


def title(record: GameRecord) -> Words:
    day = ""
    if record["day"]:
        from ..words import formats
        from .days import read_day

        day = formats.day(read_day(record["day"]))
    return say.TITLES[record["kind"]](deal=str(record["deal"] or ""), day=day)


def full_title(record: GameRecord) -> Words:
    return joined(title(record), variant(record["house"]), by=", ")


def variant(house: dict[str, str]) -> Words:
    """How the rules differ from the standard ones; empty if they do not."""
    choices = (HOUSE_CHOICES.get(name, {}).get(value) for name, value in house.items())
    return joined(*(choice() for choice in choices if choice), by=" · ")
