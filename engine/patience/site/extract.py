"""Brings the .po files up to date with the phrases and templates: `python -m patience.site.extract [NEW_LANGUAGE]`."""

import argparse
import ast
import io
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import write_po

from .languages import FOLDER, codes, read
from .node import PACKAGE, WEB

_NOTE = "Translators:"
_HEADER = "# Imperial Patience in {language}. docs/hosting.md says how to translate and correct it."


def _notes(lines: list[str], number: int) -> list[str]:
    """The comment just above a line, if it is for translators."""
    above = takewhile(lambda line: line.lstrip().startswith("#"), reversed(lines[: number - 1]))
    comment = " ".join(line.strip("# ") for line in reversed(list(above)))
    return [comment.partition(_NOTE)[2].strip()] if _NOTE in comment else []


def _phrases(path: Path) -> Iterator[Message]:
    source = path.read_text("utf-8")
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if getattr(call.func, "id", None) == "Phrase" and isinstance(call.args[0], ast.Constant):
            named = {keyword.arg: ast.literal_eval(keyword.value) for keyword in call.keywords}
            texts = (*map(ast.literal_eval, call.args), *filter(None, [named.get("plural")]))
            notes = _notes(source.splitlines(), call.lineno)
            yield Message(texts if texts[1:] else texts[0], auto_comments=notes, context=named.get("context"))


def _marked(path: Path) -> Iterator[Message]:
    options = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
    with path.open("rb") as template:
        for _, text, notes, context in extract(
            "jinja2.ext:babel_extract",
            template,
            comment_tags=[_NOTE],
            options=options,
            strip_comment_tags=True,
        ):
            yield Message(text, auto_comments=notes, context=context)


def wanted() -> Catalog:
    """Every message of the site, with the files that it is in."""
    found = Catalog()
    for top, pattern, messages in ((PACKAGE, "**/*.py", _phrases), (WEB, "pages/**/*.*", _marked)):
        for path in sorted(top.glob(pattern)):
            for message in messages(path):
                places = [(path.relative_to(top).as_posix(), 0)]
                found.add(
                    message.id, None, places, auto_comments=message.auto_comments, context=message.context
                )
    return found


def written(catalogue: Catalog) -> bytes:
    """Without dates, line numbers or guesses at formats, so that a file changes only where its messages do."""
    for message in catalogue:
        message.flags &= {"fuzzy"}
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    locale = Locale.parse(catalogue.locale)
    fields = [
        f"Language: {locale}",
        f"Plural-Forms: {catalogue.plural_forms}",
        "Content-Type: text/plain; charset=utf-8",
    ]
    header = [
        _HEADER.format(language=locale.english_name),
        'msgid ""',
        'msgstr ""',
        *(f'"{f}\\n"' for f in fields),
    ]
    return "\n".join([*header, "", ""]).encode() + body.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "new", nargs="*", metavar="NEW_LANGUAGE", help="a code such as it, to begin a translation"
    )
    new = [code.lower() for code in parser.parse_args().new]
    for code in dict.fromkeys([*new, *codes()]):
        try:
            catalogue = read(code) if code in codes() else Catalog(Locale(code))
        except UnknownLocaleError:
            parser.error(f"{code} is not the code of a language.")
        catalogue.update(wanted())
        (FOLDER / f"{code}.po").write_bytes(written(catalogue))
        left = sum(message.fuzzy or not all(message.string or [""]) for message in catalogue if message.id)
        print(f"{code}.po: {len(catalogue)} messages, {left} to translate")


if __name__ == "__main__":
    main()
