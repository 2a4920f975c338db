"""Why a move is illegal, in a player's words. The table names the obstacle; this only explains it."""

from ..cards import EMPTY, is_red, rank, suit
from ..words import refusals as say
from ..words.cards import A_RANK, RANKS, SUITS, card_name
from ..words.phrase import Refusal, Words, joined
from .table import FOUNDATION, WASTE, Move, Position, Table, kind_of


class IllegalMove(Refusal):
    """A move that the rules do not allow. The message says why."""


def refusal(table: Table, position: Position, move: Move) -> Words:
    """Why an illegal move is illegal."""
    source, target, count = move
    obstacle, rules = table.obstacle(position, move), table.rules
    if obstacle in say.OBSTACLES:
        return say.OBSTACLES[obstacle]()
    if obstacle == "no pass left":
        return say.NO_REDEAL() if rules.passes == 1 else say.NO_MORE_PASSES()
    if obstacle == "nothing to draw":
        if not rules.stock:
            return say.NO_STOCK(game=rules.title)
        return say.NOTHING_TO_DEAL() if rules.deals else say.NOTHING_TO_DRAW()
    if obstacle == "too few cards":
        if table.cards(position, source):
            return say.TOO_FEW_CARDS(count=count)
        return say.EMPTY_WASTE() if source == WASTE else say.EMPTY_PILE()
    if obstacle == "covered":
        pile = table.cards(position, source)
        if table.runs and kind_of(source) == "tableau" and table.run_length(pile) < count - 1:
            return say.COVERED_BY_NO_RUN(card=card_name(pile[-count]))
        return _covered(pile, count)
    card, kind = table.card(position, source, count), kind_of(target)
    if obstacle == "same pile":
        return say.ALREADY_THERE(card=card_name(card))
    if obstacle == "wrong way":
        return say.WRONG_WAY[kind]()
    if obstacle == "one at a time" or kind == "cell":
        return say.ONE_AT_A_TIME[kind]()
    if kind == "foundation":
        return _what_it_wants(table, table.card(position, target), card)
    return _what_it_needs(table, card) if position[target] else say.ONLY_A_KING()


def carry_refusal(table: Table, position: Position, move: Move) -> Words | None:
    """Why cards cannot be carried to a pile, even one at a time through cells and spaces, if they cannot."""
    if table.can_carry(position, move):
        return None
    source, target, count = move
    obstacle = table.obstacle(position, move)
    if obstacle == "does not fit" and count > 1 and not _could_go(table, position, count):
        return _covered(position[source], count)
    if obstacle != "one at a time" or kind_of(target) != "tableau":
        return refusal(table, position, move)
    return _little_room(table, *table.room(position, target))


def _little_room(table: Table, cells: int, spaces: int) -> Words:
    """How many cards the free cells and spare spaces can carry. A space that takes only kings is no help."""
    free = say.FREE_CELLS(n=cells) if cells else say.NO_FREE_CELL()
    spare = say.SPARE_SPACES(n=spaces) if spaces else say.NO_SPARE_SPACE()
    most = table.longest_carry(cells, spaces)
    if table.rules.space_takes != "any":
        return say.LITTLE_ROOM(room=free, most=most) if table.cells else say.ONE_AT_A_TIME["tableau"]()
    room = say.CELLS_AND_SPACES(cells=free, spaces=spare) if table.cells else spare
    return say.LITTLE_ROOM(room=room, most=most)


def tap_refusal(table: Table, position: Position, source: int, count: int) -> Words:
    """Why the top cards of a pile, which have nowhere better to go, stay where they are."""
    if table.lift_obstacle(position, source, count):
        return refusal(table, position, (source, source, count))
    card = table.card(position, source, count)
    for target, pile in enumerate(table.tableau(position)):
        fits = pile and target != source and table.takes(pile, card)
        if fits and (reason := carry_refusal(table, position, (source, target, count))):
            return reason
    for empty in (*range(table.width), *table.cells):
        if table.can_carry(position, (source, empty, count)):
            phrase = say.ONLY_TO_A_CELL if kind_of(empty) == "cell" else say.ONLY_TO_A_SPACE
            return phrase(card=card_name(card))
    if count > 1 and (table.foundation_for(position, card) or not _could_go(table, position, count)):
        return _covered(position[source], count)
    return joined(say.NO_MOVE(card=card_name(card)), _what_it_needs(table, card))


def _what_it_needs(table: Table, card: int) -> Words:
    """What the card can be built on."""
    builds, name = table.rules.builds, card_name(card)
    if builds == "none":
        return say.NO_BUILDING(game=table.rules.title)
    if not table.hosts[card]:
        return say.NO_HOST(card=name)
    host = table.hosts[card][0]
    if builds == "same-suit":
        return say.NEEDS_CARD(card=name, host=card_name(host))
    if builds == "other-colour":
        return (say.NEEDS_RED if is_red(host) else say.NEEDS_BLACK)(card=name, rank=RANKS[rank(host)]())
    phrase = say.NEEDS_OTHER_SUIT if builds == "other-suit" else say.NEEDS_RANK
    return phrase(card=name, a_rank=A_RANK[rank(host)]())


def _could_go(table: Table, position: Position, count: int) -> bool:
    """Whether a run this long could be carried, if some card took it."""
    return count <= table.longest_carry(*table.room(position, FOUNDATION))


def _covered(pile: bytes, count: int) -> Words:
    return say.COVERED(card=card_name(pile[-count]), cover=card_name(pile[1 - count]))


def _what_it_wants(table: Table, top: int, card: int) -> Words:
    """What a foundation with this top wants, in place of the card."""
    if top == EMPTY:
        return say.FOUNDATION_STARTS(a_rank=A_RANK[table.base]())
    if table.height[top] == 13:
        return say.FOUNDATION_FULL()
    wanted = card_name(table.follows.index(top))
    if suit(card) != suit(top):
        return say.FOUNDATION_SUIT(suit=SUITS[suit(top)](), card=wanted)
    return say.FOUNDATION_NEEDS(card=wanted)
