import random

import pytest

from patience import Game
from patience.cards import CODES
from patience.rules.games import GAMES
from patience.rules.house import with_house_rules
from patience.score.features import AT_BOTTOM, FEATURES, IN_WASTE, Weights, each_weight
from patience.score.score import Score, waits
from patience.score.tuned import is_tuned, tuned
from tests.search.helpers import ramble

ONES = Weights._make(each_weight(lambda _: 1, blank) for blank in Weights())


@pytest.mark.parametrize("name", GAMES)
def test_the_parts_of_a_cost_add_up_to_it(name):
    game = ramble(Game(name, 2), random.Random(name), 80)
    score = Score(game.table, tuned(game.rules)["solver"][1], waits(game.table, game.positions[0]))
    for position in game.positions[::8]:
        parts = score.parts(position)
        assert tuple(parts) == FEATURES
        assert sum(parts.values()) == score.cost(position)


def test_features_count_what_their_names_say():
    dealt = ["AS", "9H", "8C", "3C", "KD", "2D", "2H", "QH"]  # the cross, the base card, and two to draw
    game = Game("four-seasons", deck=dealt + [code for code in CODES if code not in dealt])
    game.play("t3-t2", "d", "d")
    counts = Score(game.table, ONES).parts(game.position)
    assert counts["card"] == 7
    assert counts["near_host"] == 1  # the 8♣ on the 9♥
    assert counts["blocks"] == 1  # the Q♥ on the 2♥
    assert counts["takes_free_card"] == 1  # the Q♥ on the K♦
    assert counts["takes_under_waste"] == 1  # the 2♥ on the 3♣
    assert counts["takes_run"] == 1  # the K♦ on the A♠
    assert counts["wanted_on_top"] == counts["cells_in_use"] == 0


def test_a_weight_applies_to_its_own_row_and_column():
    game = Game("czarina", 1)  # the base card is the 5♠, so the 7♦ has height 3 and the J♦, drawn first, 7
    game.play("d")
    card = each_weight(lambda _: 0, Weights().card)
    card[AT_BOTTOM][3], card[IN_WASTE][7] = 10, 200
    assert Score(game.table, Weights(card=card)).cost(game.position) == 210


def test_cards_in_cells_are_counted():
    game = Game("freecell", 1)
    game.play("t1-c1", "t2-c3")
    weights = Weights(cells_in_use=[0, 1, 20, 300, 4000], card_in_cell=[100] * 14)
    assert Score(game.table, weights).cost(game.position) == 220


@pytest.mark.parametrize(
    ("name", "house", "lender"),
    [
        ("czarina", {"takebacks": "no"}, "czarina"),
        ("czarina", {"spaces": "any"}, "four-seasons"),
        ("emperor", {"runs": "yes"}, "rank-and-file"),
        ("klondike-3", {"spaces": "any"}, "klondike-3"),
        ("freecell", {"runs": "yes"}, "freecell"),
    ],
)
def test_house_rules_borrow_the_weights_of_the_game_most_like_them(name, house, lender):
    rules = with_house_rules(GAMES[name], **house)
    assert tuned(rules) == tuned(GAMES[lender])
    assert not is_tuned(rules)
    assert is_tuned(GAMES[name])
