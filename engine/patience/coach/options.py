"""The settings that bear on play."""

from collections.abc import Mapping
from typing import NamedTuple, Self


class Options(NamedTuple):
    auto: bool = False  # safe moves follow by themselves
    coach: bool = True  # a host page may turn the coach off
    live: bool = False  # always show whether the game can be won
    chance: bool = False  # always show the chance
    warn: bool = False  # speak up after a costly move

    @classmethod
    def of(cls, settings: Mapping[str, object]) -> Self:
        coach = settings.get("coach") is not False
        helps = (coach and settings.get(name) is True for name in ("live", "chance", "warn"))
        return cls(settings.get("auto") is True, coach, *helps)
