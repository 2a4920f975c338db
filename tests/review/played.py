"""Games for these tests to judge."""

import random
from functools import cache

from patience import Game
from patience.cards import DOWN
from patience.player.fallible import play
from patience.rules.table import HOME, STOCK


@cache
def _line(name, deal, kind, house):
    game = Game(name, deal, **dict(house))
    return play(game.table, game.position, kind).moves


def played(name, deal, kind="plain", moves=None, **house):
    """A game by one of the fallible players, or its first so many moves."""
    game = Game(name, deal, **house)
    for move in _line(name, deal, kind, tuple(house.items()))[:moves]:
        game.make([move])
    return game


@cache
def hinted(name, deal):
    """A game in which every hint was followed. It is shared, so it must not be changed."""
    game = Game(name, deal)
    while hint := game.hint():
        game.make(hint.gesture)
    return game


def before(game, moves):
    """A copy with only so many moves played. Each gesture of the game must be one move."""
    copy = game.copy()
    assert copy.go_to(moves)
    return copy


def with_other_unseen_cards(game, seed):
    """The same moves, on a deal that differs only in the cards that they never show."""
    opening, now = game.positions[0], game.position
    places = [
        (pile, i) for pile in range(game.table.width) for i, card in enumerate(now[pile]) if card >= DOWN
    ]
    if all(position[STOCK] for position in game.positions[: game.played + 1]):
        places += [(STOCK, -1 - i) for i in range(len(now[STOCK]))]
    cards = [opening[pile][i] % DOWN for pile, i in places]
    random.Random(seed).shuffle(cards)
    piles = list(map(bytearray, opening))
    for (pile, i), card in zip(places, cards, strict=True):
        piles[pile][i] = card + (DOWN if pile != STOCK else 0)
    twin = Game.from_position(game.table, tuple(map(bytes, piles)))
    for move in game.moves:
        twin.play(move)
    assert twin.piles() == game.piles()
    assert twin.position[:HOME] != game.position[:HOME]
    return twin
