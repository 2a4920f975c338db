"""Messages with arguments and plurals, each in a written and a spoken form."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from . import language
from .language import cache_words as cache_words


class Words(str):
    """Text as it is written, such as "Q♠", which also knows how it is spoken: "queen of spades"."""

    spoken: str
    # Other forms that a translation gives it, by name, such as with an article or in another case.
    forms: Mapping[str, Words] = {}

    def __new__(cls, written: str = "", spoken: str | None = None) -> Words:
        words = super().__new__(cls, written)
        words.spoken = written if spoken is None else spoken
        return words


class Phrase:
    """A whole message with named arguments. If it has a plural, the argument `n` chooses the form.

    A context tells apart two messages that read the same in English.
    """

    def __init__(self, text: str, plural: str | None = None, *, context: str | None = None) -> None:
        self.text, self.plural, self.key = text, plural or text, language.key_of(text, context)

    def __call__(self, **arguments: str | int) -> Words:
        n = arguments.get("n", 1)
        written = {
            name: value if isinstance(value, str) else number(value) for name, value in arguments.items()
        }
        if translation := language.current.translation(self.key, abs(n) if isinstance(n, int) else 2):
            return _translated(translation, written)
        text = self.text if n == 1 else self.plural
        return Words(text.format_map(written), text.format_map({k: aloud(v) for k, v in written.items()}))


class _Argument:
    """In a translation, `{card:den}` asks for the form "den" of an argument, and `{card:Den}` adds a capital."""

    def __init__(self, text: str, manner: Callable[[str], str]) -> None:
        self.text, self.manner = text, manner

    def __format__(self, form: str) -> str:
        text = self.manner(forms_of(self.text).get(form.lower(), self.text))
        return text[:1].upper() + text[1:] if form[:1].isupper() else text


def _translated(translation: str, arguments: dict[str, str]) -> Words:
    """After its text, a translation may define forms, a line each: "@den: den {card}"."""
    written, spoken = ({k: _Argument(v, manner) for k, v in arguments.items()} for manner in (str, aloud))

    def filled(text: str) -> Words:
        return Words(text.format_map(written), text.format_map(spoken))

    plain, *others = translation.split("\n@")
    words = filled(plain)
    words.forms = {name: filled(text) for name, text in (form.split(": ", 1) for form in others)}
    return words


def number(value: int) -> str:
    return f"{value:,}".replace(",", language.current.thousands)


def aloud(text: str) -> str:
    return text.spoken if isinstance(text, Words) else text


def forms_of(text: str) -> Mapping[str, Words]:
    return text.forms if isinstance(text, Words) else {}


def in_every_form(put_together: Callable[..., Words], *parts: str) -> Words:
    """A list of things, which has each form that all of them have."""
    words = put_together(*parts)
    if parts and (shared := [name for name in forms_of(parts[0]) if all(name in forms_of(p) for p in parts)]):
        words.forms = {name: put_together(*(forms_of(part)[name] for part in parts)) for name in shared}
    return words


def joined(*parts: str, by: str = " ") -> Words:
    """Whole sentences, or the items of a list, one after another. Empty ones are left out."""
    return in_every_form(lambda *kept: Words(by.join(kept), by.join(map(aloud, kept))), *filter(None, parts))


class Refusal(ValueError):
    """Input that cannot be taken, and why. Any other error is a fault of ours."""

    @property
    def words(self) -> Words:
        return joined(*self.args)
