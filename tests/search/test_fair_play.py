import pytest
from mypy import api

from patience import Game
from patience.cards import UNSEEN
from patience.player.fallible import KINDS, plain_move, play
from patience.player.seen import views_of
from patience.rules.notation import write_move
from patience.rules.table import FOUNDATION, STOCK
from tests.search.helpers import replay

PEEK = """
from patience.player.plan import Player
from patience.player.seen import as_seen
from patience.rules.table import Position

def ask(player: Player, position: Position) -> None:
    player.plan(as_seen(position, False))
    player.plan(position)
"""


def test_the_type_checker_rejects_a_peek(tmp_path):
    (tmp_path / "peek.py").write_text(PEEK, encoding="utf-8")
    report, _, _ = api.run(["--follow-imports=silent", str(tmp_path / "peek.py")])
    errors = [line for line in report.splitlines() if ": error:" in line]
    assert len(errors) == 1
    assert "peek.py:8:" in errors[0]
    assert 'expected "Seen"' in errors[0]


def test_the_stock_is_known_once_it_has_been_drawn():
    game = Game("klondike-3", 1)
    game.play(*["d"] * 9)
    unseen = [view[STOCK].count(UNSEEN) for view in views_of(game.table, game.positions)]
    assert unseen == [24, 21, 18, 15, 12, 9, 6, 3, 0, 0]


@pytest.mark.parametrize("name", ["czarina", "klondike-3", "freecell"])
@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "hints"])
def test_every_kind_of_player_plays_legal_moves_and_repeats_for_a_seed(name, kind):
    game = Game(name, 3)
    played = play(game.table, game.position, kind, seed=5, shorten=False)
    assert replay(game.table, game.position, played.moves) == played.position
    assert played.won == game.table.won(played.position)
    assert played == play(game.table, game.position, kind, seed=5, shorten=False)


def test_careless_players_differ_by_seed_and_take_no_card_back():
    game = Game("emperor", 1)
    lines = {tuple(play(game.table, game.position, "careless", seed).moves) for seed in range(1, 6)}
    assert len(lines) == 5
    assert all(source < FOUNDATION for line in lines for source, _, _ in line)


def test_plain_habits_send_a_card_home_first():
    game = Game("czarina", 9)
    game.play("d", "w-t1", "d", "d", "w-f1", "t5-t2")
    move = plain_move(game.table, views_of(game.table, game.positions)[-1])
    assert "-f" in write_move(move)


def test_playing_out_makes_the_same_moves_as_following_hints():
    game = Game("four-seasons", 2)
    played = play(game.table, game.position, "hints")
    while hint := game.hint():
        game.play(*hint.moves)
    assert game.line == played.moves
