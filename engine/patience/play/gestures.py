"""What a tap or a drop means: where cards can be carried, best first, and the moves that take them there."""

from ..cards import DOWN, KING, rank, suit
from ..rules.notation import piles_of
from ..rules.refusals import IllegalMove, carry_refusal, refusal, tap_refusal
from ..rules.shift import carry
from ..rules.table import DRAW, STOCK, Move, Position, Table, kind_of


def targets(table: Table, position: Position, source: int, count: int) -> list[int]:
    """The piles that the top cards of a pile can be carried to, the most sensible first."""
    found = (to for to in piles_of(table.rules).values() if table.can_carry(position, (source, to, count)))
    return sorted(found, key=lambda target: _preference(table, position, (source, target, count)))


def _preference(table: Table, position: Position, move: Move) -> tuple[int, ...]:
    """Home, then a build (in suit, for choice), then a cell, then a space.

    A king, which could not leave a cell, prefers the space.
    """
    source, target, count = move
    card, kind = table.card(position, source, count), kind_of(target)
    if kind == "foundation":
        return (0, target)
    if kind == "cell":
        return (3, -target)
    pile = position[target]
    if not pile:
        return (2 if rank(card) == KING else 4, target)
    # Further taps on a card take it round the piles to its right.
    along = (target - source) % table.width if kind_of(source) == "tableau" else target
    off_suit = suit(pile[-1]) != suit(card) and table.rules.builds == "any-suit"
    joins = table.lift_length(pile) if table.rules.lifts == "run-in-suit" and not off_suit else 0
    return (1, off_suit, -joins, pile[0] >= DOWN, along)


def _changes_nothing(position: Position, move: Move) -> bool:
    """Whether a whole pile only goes to an empty place of its own kind."""
    source, target, count = move
    return kind_of(source) == kind_of(target) and not position[target] and count == len(position[source])


def tapped(table: Table, position: Position, source: int, count: int) -> list[Move]:
    """The gesture for a tap on a card, or on the stock."""
    if source == STOCK:
        if not table.is_legal(position, DRAW):
            raise IllegalMove(refusal(table, position, DRAW))
        return [DRAW]
    for target in targets(table, position, source, count):
        if not _changes_nothing(position, (source, target, count)):
            return carry(table, position, (source, target, count))
    raise IllegalMove(tap_refusal(table, position, source, count))


def dropped(table: Table, position: Position, source: int, count: int | None, target: int) -> list[Move]:
    """The gesture that carries cards to a pile. Without a count, as many as fit."""
    count = count or _as_many_as_fit(table, position, source, target)
    if reason := carry_refusal(table, position, (source, target, count)):
        raise IllegalMove(reason)
    return carry(table, position, (source, target, count))


def _as_many_as_fit(table: Table, position: Position, source: int, target: int) -> int:
    """The longest run that can go; else one that would fit if there were room to carry it; else one card."""
    counts = range(len(table.cards(position, source)), 0, -1)
    can_go = (n for n in counts if table.can_carry(position, (source, target, n)))
    fits = (n for n in counts if table.obstacle(position, (source, target, n)) == "one at a time")
    return next(can_go, 0) or (next(fits, 1) if kind_of(target) == "tableau" else 1)
