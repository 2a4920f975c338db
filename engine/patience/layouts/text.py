"""Reading a layout with one pile to a line: our own form, and the boards of fc-solve and PySolFC."""

from __future__ import annotations

import re

from ..rules.notation import letters, piles_of, quoted
from ..rules.table import kind_of
from ..words import layouts as words
from ..words.phrase import cache_words
from .draft import Draft, Pile, card_on, refusal_on

# Other names for a line's label, besides those of `words.LABELS`.
_SYNONYMS = {
    "s": "s talon",
    "w": "w",
    "t": "t tableau pile column",
    "t3": "center",
    "f": "f foundation found founds deck decks home",
    "c": "c cell fc freecell freecells",
    "base": "baserank",
    "pass": "pass",
}
_GAPS = r"[\s,;|\"']+"
_COUNT = re.compile(r"(?i)(?<![\w-])(\d{1,3})( cards?)?( face.down)?\s*$")
_NO_CARD = re.compile(r"(?i)[-–—_*]+|empty|none|[CDHS]-0")
# Ruled lines, the numbers of columns, and what fc-solve says between the positions of a solution.
_NO_PILE = re.compile(r"(?i)[-=]{9,}|===+|1\s+2\s+3[\s\d]*|(move .* to|this game|this scan|total number) .*")
_PADDED_CELLS = re.compile(r"(?i)freecells:( [ 1]\w\w| {4})+")  # fc-solve prints an empty cell as four spaces


def read_text(draft: Draft, text: str) -> None:
    unlabelled: list[Pile | None] = []  # None for an empty line
    has_heading = False
    for number, whole in enumerate(text.splitlines(), 1):
        line = re.sub(f"^{_GAPS}|{_GAPS}$", "", whole.partition("#")[0])
        is_title = line.partition(",")[0].lower() == draft.rules.name.lower()
        if is_title or _NO_PILE.fullmatch(line):
            continue
        label, rest = _split_label(line.replace("    ", " -") if _PADDED_CELLS.fullmatch(line) else line)
        if label:
            _read_labelled(draft, number, label, rest)
            if not any(unlabelled):
                unlabelled, has_heading = [], True
        elif line:
            unlabelled.append(Pile(number, read_cards(number, rest)))
        elif not whole.strip() and (unlabelled or has_heading):
            unlabelled.append(None)
    if written := [line for line in unlabelled if line]:
        tableau = _from_rows(draft, written) or _with_spaces(len(draft.rules.tableau), written, unlabelled)
        draft.put_in_order("tableau", tableau)


def _from_rows(draft: Draft, lines: list[Pile]) -> list[Pile]:
    """The piles of an opening that is typed in rows, as it looks on a screen; or none, if it is not one."""
    sizes = draft.rules.tableau
    rows = [[pile for pile, size in enumerate(sizes) if size > depth] for depth in range(max(sizes))]
    has_begun = any(kind_of(pile) == "foundation" for pile in draft.piles)
    if has_begun or [len(line.cards) for line in lines] != list(map(len, rows)):
        return []
    piles = [Pile(lines[0].line, []) for _ in sizes]
    for row, line in zip(rows, lines, strict=True):
        for pile, card in zip(row, line.cards, strict=True):
            piles[pile].cards.append(card)
    return piles


def _with_spaces(width: int, written: list[Pile], lines: list[Pile | None]) -> list[Pile]:
    """An empty line is an empty pile, unless there is no pile left for it to be."""
    if len(written) >= width:
        return written
    lines = lines[: lines.index(written[-1]) + 1]
    if any(lines[:-width]):
        raise refusal_on(written[-1].line, words.WHICH_SPACES(n=width))
    return [line or Pile(written[-1].line, []) for line in lines[-width:]]


@cache_words
def _labels() -> dict[str, str]:
    """What each label stands for, in English and in the reader's language."""
    labels = {name: label for label, names in _SYNONYMS.items() for name in names.split()}
    labels |= {phrase.text: label for label, phrase in words.LABELS.items()}
    return labels | {letters(phrase()): label for label, phrase in words.LABELS.items()}


def _split_label(line: str) -> tuple[str, str]:
    """A line's label, such as "t3" for "Pile 3:", and the rest. A label that we know needs no colon."""
    match = re.fullmatch(r"((?:[^\W\d]| )*?) *(\d*)\s*[:=.)](.*)", line)
    bare = re.fullmatch(rf"([^\W\d]+)(\d*)(?:{_GAPS}(.*))?", line)
    if not match and bare and bare[1].lower() in _labels():
        match = bare
    if not match:
        return "", line
    name, number = letters(match[1]), match[2]
    letter = _labels().get(name, name) or ("t" if number else "")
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
