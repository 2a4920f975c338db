"""Piles and moves in words, to be read on the page or spoken."""

from functools import reduce

from ..cards import DOWN
from ..game import Game
from ..rules.notation import pile_name, piles_of
from ..rules.table import DRAW, STOCK, WASTE, Move, Position, Table
from ..words import table as say
from ..words.cards import A_RANK, card_name
from ..words.phrase import Words, joined
from .gestures import carried

WASTE_READ = 3  # cards of the waste that are read out, unless the player asks for all


def pile_contents(table: Table, position: Position, pile: int, whole: bool = False) -> Words:
    """A pile from its top card down."""
    cards, kind = table.cards(position, pile), pile_name(pile)[0]
    if not cards:
        return say.STARTS_WITH(rank=A_RANK[table.base]()) if kind == "f" else say.EMPTY()
    if kind == "s":
        return say.CARDS(n=len(cards))
    if kind == "f":
        return card_name(cards[-1])
    read = cards[-WASTE_READ:] if kind == "w" and not whole else cards
    parts = [card_name(card) for card in reversed(read) if card < DOWN]
    if unread := len(cards) - len(parts):
        parts.append((say.MORE if kind == "w" else say.FACE_DOWN)(n=unread))
    return reduce(lambda upper, lower: say.ON(upper=upper, lower=lower), parts)


def gesture_phrase(table: Table, position: Position, gesture: list[Move]) -> Words:
    """A gesture as a noun: "the 7♥ to the 8♠"."""
    source, target, count = move = carried(table, position, gesture)
    if move == DRAW:
        return say.A_DRAW() if position[STOCK] else say.A_REDEAL()
    card, kind = card_name(table.cards(position, source)[-count]), pile_name(target)[0]
    if kind != "t":
        return (say.TO_FOUNDATION if kind == "f" else say.TO_CELL)(card=card)
    if position[target]:
        return say.TO_CARD(card=card, n=count, host=card_name(position[target][-1]))
    return say.TO_SPACE(card=card, n=count)


def change(game: Game, cursor: int, undone: bool) -> Words:
    """What has happened since the game stood at this cursor: a gesture, an undo, a jump or nothing."""
    table, now = game.table, game.position
    if game.cursor == cursor:
        return Words()
    if game.cursor == cursor + 1:
        return _outcome(table, game.positions[game.stops[cursor]], now, game.gesture(cursor))
    if undone and game.cursor == cursor - 1:
        taken_back = say.TOOK_BACK(move=gesture_phrase(table, now, game.gesture(game.cursor)))
        return joined(taken_back, *_tops_that_differ(table, game.positions[game.stops[cursor]], now).values())
    return say.AT_MOVE(number=game.played)


def _outcome(table: Table, before: Position, after: Position, gesture: list[Move]) -> Words:
    """What a gesture did, with every card that it brought into view."""
    move = carried(table, before, gesture)
    target, moved = move[1], table.after(before, move)
    said = [_moved(table, before, move)]
    if (more := table.cards_home(after) - table.cards_home(moved)) > 0:
        said.append(say.WENT_HOME(n=more))
    if not table.won(after):
        tops = _tops_that_differ(table, before, after)
        if table.cards(after, target) == table.cards(moved, target):
            tops.pop(target, None)
        said += tops.values()
        if before[STOCK] and not after[STOCK]:
            said.append(say.STOCK_IS_EMPTY())
    return joined(*said)


def _moved(table: Table, position: Position, move: Move) -> Words:
    source, target, count = move
    if move == DRAW:
        drawn = table.after(position, DRAW)[WASTE]
        return say.DREW(card=card_name(drawn[-1])) if drawn else say.REDEALT()
    card, name = card_name(table.cards(position, source)[-count]), pile_name(target)
    place = say.place(table.rules.shape, name)
    if name[0] != "t":
        return say.MOVED_TO_PLACE(card=card, place=place)
    if position[target]:
        return say.MOVED_TO_CARD(card=card, n=count, host=card_name(position[target][-1]), place=place)
    return say.MOVED_TO_SPACE(card=card, n=count, place=place)


def _tops_that_differ(table: Table, before: Position, after: Position) -> dict[int, Words]:
    """What each changed pile now shows. The stock and the foundations hold no news."""
    said = {}
    for name, pile in piles_of(table.rules).items():
        cards = table.cards(after, pile)
        if name[0] not in "sf" and cards != table.cards(before, pile):
            place = say.title(table.rules.shape, name)
            said[pile] = (
                say.SHOWS(place=place, card=card_name(cards[-1])) if cards else say.IS_EMPTY(place=place)
            )
    return said
