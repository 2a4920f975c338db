import random

import pytest

from patience import Game
from patience.cards import code
from patience.score.crowding import crowding_of

CARDS = {code(card): card for card in range(52)}


def piles_needed(table, cards):
    return crowding_of(table).piles_needed(bytes(cards))


def fewest_runs(table, cards):
    """Build as many cards as can be on others, by augmenting paths. Each card left over starts a run."""
    covered = {}

    def build(i, tried):
        for j, under in enumerate(cards):
            if table.needs[cards[i]] == table.offers[under] and j not in tried:
                tried.add(j)
                if j not in covered or build(covered[j], tried):
                    covered[j] = i
                    return True
        return False

    return sum(not build(i, set()) for i in range(len(cards)))


@pytest.mark.parametrize(
    ("buried", "piles"),
    [("", 0), ("KS KS", 0), ("AS", 1), ("AS AS", 2), ("AS AS 7S", 3), ("AS AS 7S 7S 2H", 5)],
)
def test_buried_cards_break_the_runs_of_forty_thieves(buried, piles):
    assert piles_needed(Game("forty-thieves", 1).table, map(CARDS.get, buried.split())) == piles


def savings(name):
    """For many sets of buried cards, how many fewer piles are needed than there are runs."""
    table, rng = Game(name, 1).table, random.Random(name)
    for _ in range(200):
        deck = sorted(list(range(52)) * table.rules.decks, key=table.height.__getitem__)
        buried, home, left = rng.sample(deck, rng.randrange(25)), [], []
        for card in buried:
            deck.remove(card)
        for card in deck:
            goes = table.height[card] == 1 or home.count(table.follows[card]) > home.count(card)
            (home if goes else left).append(card)
        yield fewest_runs(table, left) - piles_needed(table, buried)


@pytest.mark.parametrize("name", ["emperor", "forty-thieves"])
def test_it_counts_the_fewest_runs(name):
    assert set(savings(name)) == {0}


def test_in_czarina_cards_taken_back_can_save_a_pile():
    assert min(savings("czarina")) == 0 < max(savings("czarina"))
