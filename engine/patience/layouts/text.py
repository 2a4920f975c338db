"""Reading a layout with one pile to a line: our own form, and the boards of fc-solve and PySolFC."""

from __future__ import annotations

import re

from ..rules.notation import piles_of, quoted
from ..words import layouts as words
from .draft import Draft, Pile, card_on, refusal_on

_LABELS = {
    "s": "s stock talon",
    "w": "w waste",
    "t": "t tableau pile column",
    "f": "f foundation foundations founds home",
    "c": "c cell cells fc freecell freecells",
    "base": "base baserank",
    "pass": "pass",
}
_LETTERS = {name: letter for letter, names in _LABELS.items() for name in names.split()}
_CROSS = {"top": "t1", "left": "t2", "centre": "t3", "center": "t3", "right": "t4", "bottom": "t5"}
_GAPS = r"[\s,;|\"']+"
_COUNT = re.compile(r"(?i)(?<![\w-])(\d{1,3})( cards?)?( face.down)?\s*$")
_NO_CARD = re.compile(r"(?i)[-–—_]+|empty|none|[CDHS]-0")


def read_text(draft: Draft, text: str) -> None:
    rows: list[Pile] = []  # lines with no label, which are the tableau in order
    lines = text.splitlines()
    for number, whole in enumerate(lines, 1):
        line = re.sub(f"^{_GAPS}|{_GAPS}$", "", whole.partition("#")[0])
        if line.partition(",")[0].lower() == draft.rules.name.lower():
            continue  # the title of a printed game
        label, rest = _split_label(line)
        if label:
            _read_labelled(draft, number, label, rest)
        elif line or (not whole.strip() and (rows or draft.piles)):
            rows.append(Pile(number if line else 0, read_cards(number, rest)))
    # PySolFC writes a space as a blank line. People leave blank lines for no reason.
    written = [row for row in rows if row.line]
    while rows and not rows[-1].line:
        rows.pop()
    draft.put_in_order("tableau", rows if len(rows) <= len(draft.rules.tableau) else written)


def _split_label(line: str) -> tuple[str, str]:
    """A line's label, such as "t3" for "Pile 3:", and the rest. A label that we know needs no colon."""
    match = re.fullmatch(r"(?i)([a-z ]*?) *(\d*)\s*[:=.)](.*)", line)
    bare = re.fullmatch(rf"(?i)([a-z]+)(\d*)(?:{_GAPS}(.*))?", line)
    if not match and bare and bare[1].lower() in _LETTERS | _CROSS:
        match = bare
    if not match:
        return "", line
    name, number = match[1].lower().replace(" ", ""), match[2]
    letter = _CROSS.get(name) or _LETTERS.get(name, name) or ("t" if number else "")
    return letter + number, match[3] or ""


def _read_labelled(draft: Draft, line: int, label: str, text: str) -> None:
    piles = piles_of(draft.rules)
    if label == "base":
        draft.set_base(line, text.strip())
    elif label == "pass":
        draft.set_pass(line, text.strip())
    elif label == "f":
        draft.put_home(read_cards(line, text), in_full=False)
    elif label == "c":
        cells = re.split(_GAPS, text.strip())
        draft.put_in_order("cell", (Pile(line, read_cards(line, cell)) for cell in cells))
    elif label in piles:
        draft.put(piles[label], Pile(line, read_cards(line, text, counted=label == "s")))
    else:
        raise refusal_on(line, words.NO_SUCH_PILE(game=draft.rules.title, text=quoted(label)))


def read_cards(line: int, text: str, counted: bool = False) -> list[tuple[int, int]]:
    """The cards of one pile. If it is `counted`, a number at the end stands for so many unseen cards."""
    text = re.sub(r"(?<=\w) (?=[♠-♧])", "", text)
    if counted:
        text = _COUNT.sub(lambda count: "?? " * int(count[1]), text, count=1)
    cards, face_down = [], False
    for word in re.split(f"{_GAPS}|([<>()\\[\\]])", text):
        if word in ("<", "(", "[", ">", ")", "]"):
            face_down = word in "<(["
        elif word and not _NO_CARD.fullmatch(word):
            rank_first = re.sub(r"(?i)^([CDHS](?=-)|[♠-♧])-?(\w\w?)$", r"\2\1", word)  # H-5 is fc-solve's
            cards.append(card_on(line, rank_first, face_down))
    return cards
