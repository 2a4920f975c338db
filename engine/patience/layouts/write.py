"""A position as text, one pile to a line."""

from __future__ import annotations

from ..cards import DOWN, RANKS, UNSEEN, code
from ..rules.notation import piles_of
from ..rules.table import REDEALS, STOCK, Position, Table, kind_of
from ..words.cards import card_name
from ..words.layouts import LABELS


def listed_cards(table: Table, position: Position, pile: int) -> bytes:
    """A pile's cards in the order of a layout: bottom first, but the stock in drawing order."""
    return position[STOCK] if pile == STOCK else table.cards(position, pile)


def current_pass(table: Table, position: Position) -> int:
    """Which pass through the stock this is. They are not counted where there may be any number."""
    return (table.rules.passes or 1) - len(position[REDEALS])


def write_layout(table: Table, position: Position) -> str:
    """Every card, with the face-down ones of the tableau in angle brackets."""
    piles = {
        name: " ".join(map(_written, listed_cards(table, position, pile)))
        for name, pile in piles_of(table.rules).items()
    }
    return "".join(f"{name}: {text or '-'}\n" for name, text in (_facts(table, position) | piles).items())


def write_table(table: Table, position: Position) -> str:
    """What a player sees."""
    piles = {
        name: " ".join(map(code, table.cards(position, pile))) for name, pile in piles_of(table.rules).items()
    }
    if position[STOCK]:
        piles["s"] = f"{len(position[STOCK])} face down"
    return "\n".join(f"{name:>4}  {text or '-'}" for name, text in (_facts(table, position) | piles).items())


def write_example(table: Table, opening: Position) -> str:
    """An opening as a player would type it from a real table, in their language."""
    lines = []
    for name, pile in piles_of(table.rules).items():
        cards = table.cards(opening, pile)
        shown = " ".join(card_name(card) if card < UNSEEN else "??" for card in cards)
        if pile == STOCK:
            lines.append(f"{LABELS[name]()}: {len(cards)}")
        elif kind_of(pile) == "tableau":
            lines.append(f"{LABELS[name]() if table.rules.shape == 'cross' else name}: {shown}")
        elif cards:
            lines.append(f"{LABELS['f']()}: {shown}")
    return "\n".join(lines)


def _facts(table: Table, position: Position) -> dict[str, str]:
    """What the cards do not show."""
    facts = {"base": RANKS[table.base]} if table.rules.base == "dealt" else {}
    if (passes := table.rules.passes or 1) > 1:
        facts["pass"] = f"{current_pass(table, position)} of {passes}"
    return facts


def _written(card: int) -> str:
    return f"<{code(card - DOWN)}>" if DOWN <= card < UNSEEN + DOWN else code(card)
