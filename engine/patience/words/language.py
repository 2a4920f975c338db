"""The language that phrases are spoken in. It is English until `speak` is given a catalogue."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])


class Language(NamedTuple):
    """The build makes one from each .po file. A browser gets it as JSON."""

    code: str = "en"
    # Each message's translation by `key_of`, one for each plural form.
    messages: dict[str, list[str]] = {}  # noqa: RUF012
    # The plural form of each count below 200. Larger counts go by their last two digits.
    plurals: str = "10" + "1" * 198
    thousands: str = ","
    point: str = "."

    def translation(self, key: str, n: int = 1) -> str | None:
        forms = self.messages.get(key)
        if not forms or len(forms) == 1:
            return forms[0] if forms else None
        return forms[int(self.plurals[n if n < 200 else 100 + n % 100])]


current = Language()
_caches: list[Any] = []


def key_of(text: str, context: str | None = None) -> str:
    return f"{context}\x04{text}" if context else text


def adopt(language: Language) -> None:
    global current
    current = language
    for cached in _caches:
        cached.cache_clear()


def speak(catalogue: str) -> None:
    adopt(Language(**json.loads(catalogue)))


def cache_words(function: _Function) -> _Function:
    """Like `functools.cache`, for results that hold only until the language changes."""
    _caches.append(cache(function))
    return cast(_Function, _caches[-1])
