"""Messages with arguments and plurals, each in a written and a spoken form."""

from __future__ import annotations


class Words(str):
    """Text as it is written, such as "Q♠", which also knows how it is spoken: "queen of spades"."""

    spoken: str

    def __new__(cls, written: str = "", spoken: str | None = None) -> Words:
        words = super().__new__(cls, written)
        words.spoken = written if spoken is None else spoken
        return words


class Phrase:
    """A whole message with named arguments. If it has a plural, the argument `n` chooses the form."""

    def __init__(self, text: str, plural: str | None = None) -> None:
        self.text, self.plural = text, plural or text

    def __call__(self, **arguments: str | int) -> Words:
        form = self.text if arguments.get("n", 1) == 1 else self.plural
        written = {
            name: value if isinstance(value, str) else f"{value:,}" for name, value in arguments.items()
        }
        return Words(
            form.format_map(written), form.format_map({name: aloud(text) for name, text in written.items()})
        )


def aloud(text: str) -> str:
    return text.spoken if isinstance(text, Words) else text


def joined(*parts: str, by: str = " ") -> Words:
    """Whole sentences, or the items of a list, one after another. Empty ones are left out."""
    kept = [part for part in parts if part]
    return Words(by.join(kept), by.join(map(aloud, kept)))


class Refusal(ValueError):
    """Input that cannot be taken, and why. Any other error is a fault of ours."""

    @property
    def words(self) -> Words:
        return joined(*self.args)
