"""The translations in web/languages/, checked and made ready for the engine and the pages."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from gettext import c2py
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from ..words import language
from ..words.language import Language, key_of
from .node import WEB, BuildError

FOLDER = WEB / "languages"

_FORM = re.compile(r"\n@(\w+): ")
_TEMPLATE_PARTS = re.compile(r"%\(\w+\)s|%%?|<[^>]*>")


def codes() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.po"))


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        try:
            return read_po(file, code, abort_invalid=True)
        except (PoFileError, UnicodeError) as error:
            raise BuildError(f"{code}.po cannot be read: {error}") from error


def texts(held: str | list[str] | tuple[str, ...] | None) -> list[str]:
    """A message's text or its translation, as one text for each plural form."""
    return [held or ""] if held is None or isinstance(held, str) else list(held)


def _fields(text: str) -> list[tuple[str, str]]:
    """A phrase's arguments, each with the form that is asked of it."""
    return [(name, (form or "").lower()) for _, name, form, _ in Formatter().parse(text) if name is not None]


def fault_in(message: Message, forms: set[str]) -> str | None:
    """What is wrong with a translation, given the forms that its language defines."""
    english, translations = texts(message.id), texts(message.string)
    places = [place for place, _ in message.locations]
    if any(place.startswith("pages/") for place in places):
        parts = [set(_TEMPLATE_PARTS.findall(text)) - {"%%"} for text in (english[-1], *translations)]
    else:
        try:
            fields = [
                _fields(text) for whole in (english[-1], *translations) for text in _FORM.split(whole)[::2]
            ]
        except ValueError:
            return "has a bracket without its partner"
        parts = [{f"{{{name}}}" for name, _ in each} for each in fields]
        if any("\n@" in _FORM.sub("", text) for text in translations):
            return 'has a form that is not written as "@name: text"'
        # The scripts and the pages get plain text.
        known = {""} if any("/scripts/" in place for place in places) else {"", "plain", *forms}
        if unknown := {form for each in fields for _, form in each} - known:
            return f"asks for the form {min(unknown)}, which its argument cannot have"
    counts = {"{n}", "%(n)s", "%(num)s"} if message.pluralizable else set()
    for found in parts[1:]:
        if extra := found - parts[0] - (counts & {"{n}"}):
            return f"has {min(extra)}, which the English has not"
        if lost := parts[0] - found - counts:
            return f"lacks {min(lost)}"
    return None


@cache
def _compiled(code: str) -> tuple[Language, Language]:
    """A whole language, and the engine's part of it. A message that is empty or fuzzy stays in English."""
    catalogue = read(code)
    done = [
        message for message in catalogue if message.id and all(texts(message.string)) and not message.fuzzy
    ]
    forms = {form for message in done for text in texts(message.string) for form in _FORM.findall(text)}
    messages, of_engine = {}, []
    for message in done:
        english = texts(message.id)[0]
        if fault := fault_in(message, forms):
            raise BuildError(f'{code}.po: the translation of "{english}" {fault}.')
        key = key_of(english, message.context)
        messages[key] = texts(message.string)
        if any(not place.startswith(("pages/", "words/scripts/")) for place, _ in message.locations):
            of_engine.append(key)
    plurals = "".join(str(form) for form in map(c2py(catalogue.plural_expr), range(200)))
    whole = Language(code, messages, plurals, get_group_symbol(code), get_decimal_symbol(code))
    return whole, whole._replace(messages={key: messages[key] for key in of_engine})


def engine_catalogue(code: str) -> bytes:
    """What the browser's Python is given to speak."""
    _, part = _compiled(code)
    return json.dumps(part._asdict(), ensure_ascii=False, separators=(",", ":")).encode()


@contextmanager
def speaking(code: str) -> Iterator[Language]:
    """Have every phrase and template come out in a language."""
    before = language.current
    language.adopt(Language() if code == "en" else _compiled(code)[0])
    try:
        yield language.current
    finally:
        language.adopt(before)
