"""What a tap or a drop means: the ways that cards can be carried, best first."""

from functools import reduce
from itertools import takewhile

from ..cards import DOWN, label, suit
from ..rules.refusals import IllegalMove, lift_refusal, refusal, what_it_needs
from ..rules.shift import shift, spare_spaces
from ..rules.table import DRAW, FOUNDATION, STOCK, WASTE, Move, Position, Table

Lift = tuple[int, int]  # a pile, and how many of its cards are picked up
Ways = dict[int, list[Move]]  # the moves that carry them to each target


def ways(table: Table, position: Position) -> dict[Lift, Ways]:
    """Every gesture but the draw. The targets of a lift come in order, the most sensible first."""
    found: dict[Lift, Ways] = {}
    for move in table.moves(position):
        if move != DRAW:
            found.setdefault((move[0], move[2]), {})[move[1]] = [move]
    if not table.rules.runs and b"" in position[:WASTE]:
        for source, pile in enumerate(position[:WASTE]):
            for count in range(2, table.run_length(pile) + 1):
                for target in range(table.width):
                    if table.allows(position, (source, target, count)):
                        spaces = spare_spaces(position, target)
                        found.setdefault((source, count), {})[target] = shift(source, target, count, spaces)
    return {
        lift: {to: targets[to] for to in sorted(targets, key=lambda to: _cost(table, position, lift, to))}
        for lift, targets in found.items()
    }


def _cost(table: Table, position: Position, lift: Lift, target: int) -> tuple[int, ...]:
    source, count = lift
    if target >= FOUNDATION:
        return (0, target)
    pile = position[target]
    if not pile:
        return (2, target)
    card = table.cards(position, source)[-count]
    # Further taps on a card take it round the piles to its right.
    along = (target - source) % table.width if 0 <= source < FOUNDATION else target
    return (1, suit(pile[-1]) != suit(card) and table.rules.builds == "any-suit", pile[0] >= DOWN, along)


def tapped(table: Table, position: Position, source: int, count: int) -> list[Move]:
    """The gesture for a tap on a card, or on the stock."""
    if source == STOCK:
        if not table.can_draw(position):
            raise IllegalMove(refusal(table, position, DRAW))
        return [DRAW]
    if reason := lift_refusal(table, position, source, count):
        raise IllegalMove(reason)
    pile = table.cards(position, source)
    card = pile[-count]
    for target, gesture in ways(table, position).get((source, count), {}).items():
        if target >= FOUNDATION or position[target] or not (0 <= source < FOUNDATION and count == len(pile)):
            return gesture
    hosts = (
        i for i, other in enumerate(position[:WASTE]) if other and i != source and table.takes(other, card)
    )
    if (host := next(hosts, None)) is not None:
        raise IllegalMove(_too_long(table, position, host))
    raise IllegalMove(f"There is no move for the {label(card)}. {what_it_needs(table, card)}")


def dropped(table: Table, position: Position, source: int, count: int | None, target: int) -> list[Move]:
    """The gesture that carries cards to a pile. Without a count, as many as fit."""
    fits = {
        n: to[target] for (pile, n), to in ways(table, position).items() if pile == source and target in to
    }
    count = count or max(fits, default=1)
    if count in fits:
        return fits[count]
    if (
        count > 1
        and 0 <= target < FOUNDATION
        and target != source
        and not lift_refusal(table, position, source, count)
        and table.takes(position[target], position[source][-count])
    ):
        raise IllegalMove(_too_long(table, position, target))
    raise IllegalMove(refusal(table, position, (source, target, count)))


def _too_long(table: Table, position: Position, target: int) -> str:
    spaces = len(spare_spaces(position, target))
    if not spaces:
        return "Cards move one at a time, and with no spare space only 1 can go."
    plural = "s" if spaces > 1 else ""
    return f"Cards move one at a time, and with {spaces} spare space{plural} only {2**spaces} can go."


def carried(table: Table, position: Position, gesture: list[Move]) -> Move:
    """A shift through spaces as the one move that it amounts to; any other gesture's first move."""
    moves = list(takewhile(lambda move: all(0 <= pile < FOUNDATION for pile in move[:2]), gesture))
    if len(moves) > 1:
        source, target = moves[0][0], moves[-1][1]
        pile = reduce(table.after, moves, position)[target]
        count = len(pile) - len(position[target])
        if count > 0 and pile[-count:] == position[source][-count:]:
            return source, target, count
    return gesture[0]
