"""Cards and moves in words. A card whose twin could be taken for it is named with its pile: "the 7♥ (pile 3)"."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import groupby

from ..words import table as say
from ..words.cards import card_name
from ..words.phrase import Phrase, Words, joined
from .notation import pile_name
from .shift import carried
from .table import DRAW, FOUNDATION, FOUNDATIONS, STOCK, WASTE, Move, Position, Table, kind_of

MOST_NAMED = 3  # gestures of a line


def place_name(table: Table, pile: int) -> Words:
    return say.place(table.rules.shape, pile_name(pile))


def twin_place(table: Table, position: Position, pile: int, card: int, as_host: bool = False) -> str:
    """The name of a card's pile if its twin could be moved too or, for a host, built on. Otherwise nothing."""
    if pile in FOUNDATIONS or card not in position[pile]:
        return ""
    most = 1 if as_host else table.longest_carry(*table.room(position, FOUNDATION))
    in_reach = {} if as_host else {other: position[other][-1:] for other in (WASTE, *table.cells)}
    for other, cards in enumerate(table.tableau(position)):
        in_reach[other] = cards[-min(table.lift_length(cards), most) :]
    has_twin = any(card in cards for other, cards in in_reach.items() if other != pile)
    return place_name(table, pile) if has_twin else ""


def move_name(table: Table, position: Position, gesture: list[Move]) -> Words:
    """A gesture as a noun: "the 7♥ to the 8♠"."""
    return _worded(say.NAMES, table, position, carried(table, position, gesture))


def move_advised(table: Table, position: Position, gesture: list[Move]) -> Words:
    """A gesture as advice: "Move the 7♥ to the 8♠." Spoken, it also names its two piles; the eye gets an arrow."""
    source, target, _ = move = carried(table, position, gesture)
    words = _worded(say.ADVICE, table, position, move)
    route = say.ROUTE(source=place_name(table, source), target=place_name(table, target))
    return words if move == DRAW else Words(words, f"{words.spoken} {route}")


def move_made(table: Table, position: Position, move: Move) -> Words:
    """A move as news: "Moved the 7♥ to the 8♠, pile 3." It names the pile, which is enough to tell twins apart."""
    sort = _sort_of(table, position, move)
    if sort == "deal":
        return say.MADE[sort](cards=joined(*map(card_name, position[STOCK][: table.width]), by=", "))
    if sort == "draw":
        return say.MADE[sort](card=card_name(table.after(position, DRAW)[WASTE][-1]))
    return _worded(say.MADE, table, position, move, twins=False)


def move_undone(table: Table, position: Position, move: Move) -> Words:
    """The undoing of a move that was made in this position."""
    source, _, count = move
    if move == DRAW:
        return say.UNDID[_sort_of(table, position, move)]()
    card = card_name(table.card(position, source, count))
    return say.UNDID_MOVE(card=card, n=_run_size(table, count), place=place_name(table, source))


def line_name(table: Table, position: Position, line: Sequence[list[Move]]) -> Words:
    """A line as a noun: its gestures or, if they are many, the first few and how many moves follow."""
    parts: list[tuple[Words, int]] = []  # each with the moves that it stands for
    for draws, group in groupby(line, key=lambda gesture: gesture == [DRAW] and table.rules.has_waste):
        names = []
        for gesture in group:
            names.append((move_name(table, position, gesture), len(gesture)))
            position = reduce(table.after, gesture, position)
        parts += [(say.DRAWS(n=len(names)), len(names))] if draws and len(names) > 1 else names
    most = MOST_NAMED if len(parts) <= MOST_NAMED else MOST_NAMED - 1
    words = reduce(
        lambda first, second: say.THEN(first=first, second=second), [name for name, _ in parts[:most]]
    )
    return say.AND_MORE(moves=words, n=sum(moves for _, moves in parts[most:])) if parts[most:] else words


def _worded(
    phrases: Mapping[say.Sort, Phrase], table: Table, position: Position, move: Move, twins: bool = True
) -> Words:
    source, target, count = move
    phrase = phrases[_sort_of(table, position, move)]
    if move == DRAW:
        return phrase()

    def name(pile: int, depth: int) -> Words:
        card = table.card(position, pile, depth)
        return card_name(card, twin_place(table, position, pile, card, pile == target) if twins else "")

    host = name(target, 1) if table.cards(position, target) else ""
    return phrase(
        card=name(source, count), host=host, n=_run_size(table, count), place=place_name(table, target)
    )


def _run_size(table: Table, count: int) -> int:
    """Where a card brings along whatever lies on it, that is no run, and naming the card says all."""
    return 1 if table.rules.lifts == "any" else count


def _sort_of(table: Table, position: Position, move: Move) -> say.Sort:
    source, target, _ = move
    if move == DRAW:
        return "deal" if table.rules.deals else "draw" if position[STOCK] else "redeal"
    if kind_of(target) != "tableau":
        return "to cell" if kind_of(target) == "cell" else "home"
    if kind_of(source) == "foundation":
        return "back to card" if position[target] else "back to space"
    return "to card" if position[target] else "to space"
