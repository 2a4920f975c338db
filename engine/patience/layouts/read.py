"""Reading a layout in any of the forms that we know."""

from __future__ import annotations

import re

from ..rules.choices import Rules
from ..rules.table import Position, Table
from ..words import layouts as words
from ..words.phrase import Refusal
from .check import check
from .columns import COLUMN_HEADS, read_columns
from .draft import Draft
from .one_line import ONE_LINE, read_one_line
from .solvitaire import read_solvitaire
from .text import read_text
from .unknown import NamedCard

MOST_CHARACTERS = 10_000


def read_layout(rules: Rules, text: object) -> tuple[Table, Position, list[NamedCard]]:
    """The position as it is given, and the cards that have been named for any "??" in it."""
    if not isinstance(text, str) or len(text) > MOST_CHARACTERS or not text.strip():
        raise Refusal(words.NO_LAYOUT(n=MOST_CHARACTERS))
    text = re.sub(r"(?m)^\ufeff|^```.*", "", text)  # a byte order mark, and the fence of a forum post
    draft, named = Draft(rules), []
    if text.lstrip().startswith("{"):
        read_solvitaire(draft, text)
    elif ONE_LINE.fullmatch(text.strip()):
        named = read_one_line(draft, text.strip())
    elif COLUMN_HEADS.search(text):
        read_columns(draft, text)
    else:
        read_text(draft, text)
    return *check(draft), named
