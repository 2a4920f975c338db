"""The customary scores."""

import pytest

from benchmarks.desk import Desk
from patience import Game
from patience.records.points import points
from tests.games import won_game


def after(name, deal, *moves):
    game = Game(name, deal)
    game.play(*moves)
    return game


def test_klondike_scores_each_kind_of_move():
    deal, moves = won_game("klondike")
    game, seen = Game("klondike", deal), set()
    for move in moves:
        before, down = points(game), sum(game.piles()[f"t{n}"].count("??") for n in range(1, 8))
        redeal = move == "d" and not game.piles()["s"]
        game.play(move)
        turned = down - sum(game.piles()[f"t{n}"].count("??") for n in range(1, 8))
        kind = "redeal" if redeal else "".join(part[0] for part in move.split("-"))
        worth = {"d": 0, "tt": 0, "wt": 5, "wf": 10, "tf": 10, "ft": -15, "redeal": -100}[kind]
        assert points(game) == max(0, before + worth + 5 * turned)
        seen |= {kind, turned}
    assert seen >= {"d", "tt", "wt", "wf", "tf", 1}
    game.play(next(move for move in game.legal_moves() if move.startswith("f")))
    assert points(game) == before + 10 - 15


@pytest.mark.parametrize(("name", "costs"), [("klondike", [100, 100, 0]), ("klondike-3", [0, 0, 20])])
def test_klondike_charges_for_redeals_down_to_nothing(name, costs):
    waste = " ".join(rank + suit for rank in "KQJT98" for suit in "SHDC")
    game = Game.from_layout(name, f"waste: {waste}\nfoundations: 7C 7D 7H 7S")
    game.play(*["w-f1", "w-f2", "w-f3", "w-f4"] * 5)
    assert points(game) == 200
    for cost in costs:
        before = points(game)
        game.play("d")
        assert before - points(game) == cost
        while game.piles()["s"]:
            game.play("d")


def test_spider_starts_at_500_and_pays_for_moves_and_suits():
    deal, moves = won_game("spider-1")
    assert [points(after("spider-1", deal, *moves[:count])) for count in (0, 3, len(moves))] == [
        500,
        497,
        1300 - len(moves),
    ]


def test_the_view_has_the_score_and_undo_takes_it_back():
    desk = Desk("spider-2", 1)
    assert desk.play("d")["view"]["score"] == "Score 499"
    assert desk.send("undo")["view"]["score"] == "Score 500"
    assert Desk("czarina", 1).view["score"] == ""
