"""What the page is given to draw."""

from patience import Game
from patience.play.view import frames, table_view
from tests.games import wander, won_game

KING_TO_ACE = "KQJT98765432A"


def test_spider_counts_its_stock_in_deals():
    game = Game("spider", 1)
    game.play("d")
    assert table_view(game)["stock"]["draws"] == 4


def test_only_spider_shades_the_cards_under_a_movable_run():
    for game in wander("spider-2", 1, 40):
        view = table_view(game)
        for pile, shaded in view["shaded"].items():
            assert shaded + len(view["lifts"][pile]) == len(view["piles"][pile])
    assert any(view["shaded"].values())
    assert table_view(Game("yukon", 1))["shaded"] == {}


def test_a_completed_suit_is_shown_on_its_pile_before_it_goes_home():
    deal, moves = won_game("spider-2")
    game, shown = Game("spider-2", deal), 0
    for move in moves:
        game.play(move)
        for piles in frames(game, game.played - 1):
            assert sum(map(len, piles.values())) == 104
            columns = [cards for pile, cards in piles.items() if pile.startswith("t")]
            shown += sum("".join(card[0] for card in cards).endswith(KING_TO_ACE) for cards in columns)
    assert shown == 8


def test_each_single_move_of_a_gesture_but_the_last_has_a_frame():
    game, expected = Game("emperor", 1), []
    for _ in range(3):
        game.play("d")
        expected.append(game.piles())
    assert frames(game, 0) == expected[:-1]
