"""Piles and moves in words, to be read on the page or spoken."""

from functools import reduce
from math import ceil

from ..cards import DOWN
from ..game import Game
from ..rules.naming import move_made, move_undone
from ..rules.notation import piles_of
from ..rules.shift import carried
from ..rules.table import DRAW, STOCK, Move, Position, Table, kind_of
from ..words import table as say
from ..words.cards import A_RANK, card_name
from ..words.phrase import Words, joined

WASTE_READ = 3  # cards of the waste that are read out, unless the player asks for all


def pile_contents(table: Table, position: Position, pile: int, whole: bool = False) -> Words:
    """A pile from its top card down."""
    cards, kind = table.cards(position, pile), kind_of(pile)
    if not cards:
        takes_cards = kind == "foundation" and table.rules.goes_home == "cards"
        return say.STARTS_WITH(rank=A_RANK[table.base]()) if takes_cards else say.EMPTY()
    if kind == "stock":
        return say.DEALS(n=ceil(len(cards) / table.width)) if table.rules.deals else say.CARDS(n=len(cards))
    if kind == "foundation":
        top = card_name(cards[-1])
        return say.STARTED_WITH(card=top, rank=A_RANK[table.base]()) if table.rules.base == "dealt" else top
    read = cards[-WASTE_READ:] if kind == "waste" and not whole else cards
    parts = [card_name(card) for card in reversed(read) if card < DOWN]
    if unread := len(cards) - len(parts):
        parts.append((say.MORE if kind == "waste" else say.FACE_DOWN)(n=unread))
    return reduce(lambda upper, lower: say.ON(upper=upper, lower=lower), parts)


def change(game: Game, cursor: int, undone: bool) -> Words:
    """What has happened since the game stood at this cursor: a gesture, an undo, a jump or nothing."""
    table, now = game.table, game.position
    if game.cursor == cursor:
        return Words()
    if game.cursor == cursor + 1:
        return _outcome(table, game.positions[game.stops[cursor]], now, game.gesture(cursor))
    if undone and game.cursor == cursor - 1:
        return _undoing(table, now, game.positions[game.stops[cursor]], game.gesture(game.cursor))
    return say.AT_MOVE(number=game.played)


def _outcome(table: Table, before: Position, after: Position, gesture: list[Move]) -> Words:
    """What a gesture did, with every card that it brought into view."""
    move = carried(table, before, gesture)
    target, moved = move[1], table.after(before, move)
    said = [move_made(table, before, move)]
    suits = table.rules.goes_home == "suits" and (table.cards_home(after) - table.cards_home(before)) // 13
    if suits:
        said.append(say.SUIT_WENT_HOME(n=suits))
    if (more := table.cards_home(after) - table.cards_home(moved)) > 0:
        said.append(say.WENT_HOME(n=more))
    if not table.won(after):
        tops = _tops_that_differ(table, before, after)
        # The cards that were laid down have been named already.
        for pile in range(table.width) if move == DRAW and table.rules.deals else [target]:
            replaced = suits and len(after[pile]) <= len(before[pile])
            if table.cards(after, pile) == table.cards(moved, pile) and not replaced:
                tops.pop(pile, None)
        said += tops.values()
        if before[STOCK] and not after[STOCK]:
            said.append(say.STOCK_IS_EMPTY())
    return joined(*said)


def _undoing(table: Table, before: Position, after: Position, gesture: list[Move]) -> Words:
    """What undoing a gesture did, with every card that it brought back into view."""
    source, _, count = move = carried(table, before, gesture)
    tops = _tops_that_differ(table, after, before)
    if count == 1:
        tops.pop(source, None)
    return joined(move_undone(table, before, move), *tops.values())


def _tops_that_differ(table: Table, before: Position, after: Position) -> dict[int, Words]:
    """What each changed pile now shows. The stock and the foundations hold no news."""
    said = {}
    for name, pile in piles_of(table.rules).items():
        cards = table.cards(after, pile)
        if kind_of(pile) not in ("stock", "foundation") and cards != table.cards(before, pile):
            place = say.title(table.rules.shape, name)
            said[pile] = (
                say.SHOWS(place=place, card=card_name(cards[-1])) if cards else say.IS_EMPTY(place=place)
            )
    return said
