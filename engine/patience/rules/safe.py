"""Sending cards home where that cannot turn a winnable game into a lost one."""

from collections.abc import Collection

from ..cards import DOWN, UNSEEN, suit
from .table import FOUNDATION, HOME, REDEALS, STOCK, WASTE, Move, Position, Table


def _home_moves(table: Table, position: Position) -> list[Move]:
    return [move for move in table.moves(position) if move[1] >= FOUNDATION]


def all_face_up(position: Position) -> bool:
    """Whether the tableau has no face-down card."""
    return not any(pile and pile[0] >= DOWN for pile in position[:WASTE])


def straight_home(table: Table, position: Position) -> list[Move]:
    """Moves that win by sending every card home, if all are face up and nothing more is needed."""
    if position[STOCK] or not all_face_up(position):
        return []
    line = []
    while moves := _home_moves(table, position):
        line.append(min(moves, key=lambda move: table.height[position[move[0]][-1]]))
        position = table.after(position, line[-1])
    return line if table.won(position) else []


def safe_moves(table: Table, position: Position, held: Collection[int] = ()) -> list[Move]:
    """Every safe move home, one after another. The held cards stay where they are."""
    line: list[Move] = []
    while held or not (rest := straight_home(table, position)):
        for move in _home_moves(table, position):
            if position[move[0]][-1] not in held and _is_safe(table, position, move[0]):
                line.append(move)
                position = table.after(position, move)
                break
        else:
            return line
    return line + rest


def _is_safe(table: Table, position: Position, source: int) -> bool:
    rules, pile = table.rules, position[source]
    card = pile[-1]
    if source == WASTE:
        # With another pass to come, a missing card changes what is drawn or what refills a space.
        if (rules.draw > 1 or rules.refills) and (position[REDEALS] or not rules.passes):
            return False
    elif rules.refills and position[STOCK] and len(pile) == 1:
        return False
    if rules.wraps and rules.builds != "none":
        # Ranks wrap, so any card may yet be wanted to build on: it must be able to come back.
        can_return = table.height[card] == 1 if source == WASTE else table.takes(pile[:-1], card)
        if not can_return:
            return False
    return not _is_needed(table, position, card)


def _is_needed(table: Table, position: Position, card: int) -> bool:
    """Whether a card that is still out could want this one, or its place on the foundation."""

    def all_home(other: int) -> bool:
        height = table.height[other]
        tops = [top for top in position[HOME] if table.height[top] >= height and suit(top) == suit(other)]
        return len(tops) == table.rules.decks

    def guests(host: int) -> list[int]:
        lower = (other for other in range(UNSEEN) if 1 < table.height[other] < table.height[host])
        return [other for other in lower if table.takes(bytes([host]), other)]

    if table.height[card] > 1 and not all_home(table.follows[card]):
        return True
    # A guest could itself be taken back to hold another card, so look two deep.
    return not all(all_home(guest) and all(map(all_home, guests(guest))) for guest in guests(card))
