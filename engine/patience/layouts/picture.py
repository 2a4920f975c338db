"""A position as an SVG picture, for notebooks."""

from __future__ import annotations

from ..cards import DOWN, UNSEEN, is_red, label
from ..rules.notation import pile_name
from ..rules.table import STOCK, TABLEAU, WASTE, Position, Table, groups_of

WIDTH, HEIGHT, GAP = 46, 64, 10  # of a card, and between piles
CAPTION = 16  # the height of a line of text
FACE_UP_STEP, FACE_DOWN_STEP = 20, 7
WASTE_SHOWN = 3


def draw(table: Table, position: Position, title: str) -> str:
    """The tableau in columns, under a row of the other piles. It shows only what a player sees."""
    groups = groups_of(table.rules)
    upper = [pile for kind, piles in groups.items() if kind != "tableau" for pile in piles]
    parts, top = [_text(GAP, GAP + 12, title, "#fff")], GAP + CAPTION
    for row in (upper, list(groups["tableau"])):
        bottom = top
        for column, pile in enumerate(row):
            x, y = GAP + column * (WIDTH + GAP), top + CAPTION + 4
            cards = table.cards(position, pile)
            count = f" ({len(cards)})" if pile in (STOCK, WASTE) else ""
            parts += [_text(x, y - 5, pile_name(pile) + count, "#cfe5d8"), _box(x, y, "#0003")]
            for card in _shown(pile, cards):
                parts.append(_card(x, y, card))
                bottom = max(bottom, y + HEIGHT)
                y += FACE_UP_STEP if card < UNSEEN else FACE_DOWN_STEP
        top = max(bottom, top + CAPTION + 4 + HEIGHT)
    size = f'width="{GAP + max(len(upper), table.width, 7) * (WIDTH + GAP)}" height="{top + GAP}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13" role="img">'
        f'<title>{title}</title><rect {size} rx="8" fill="#17603f"/>{"".join(parts)}</svg>'
    )


def _shown(pile: int, cards: bytes) -> bytes:
    if pile == STOCK:
        return bytes([DOWN]) if cards else b""
    return cards if pile in TABLEAU else cards[-WASTE_SHOWN if pile == WASTE else -1 :]


def _card(x: int, y: int, card: int) -> str:
    if card >= UNSEEN:
        return _box(x, y, "#8c2f39")
    ink = "#c01824" if is_red(card) else "#111"
    return _box(x, y, "#fff") + _text(
        x + 4, y + 16, f"{label(card)}\ufe0e", ink, 'font-size="16" font-weight="bold"'
    )


def _box(x: int, y: int, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{WIDTH}" height="{HEIGHT}" rx="4" fill="{fill}" stroke="#0008"/>'


def _text(x: int, y: int, text: str, fill: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" fill="{fill}" {style}>{text}</text>'
