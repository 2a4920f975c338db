import random
from functools import reduce

import pytest

from benchmarks.desk import Desk
from patience import Game, IllegalMove
from patience.cards import EMPTY
from patience.play.gestures import dropped, tapped
from patience.rules.games import GAMES
from patience.rules.notation import parse_card, write_move
from patience.rules.safe import safe_moves
from patience.rules.table import FOUNDATION, STOCK, WASTE, deal_out
from tests.games import decided, wander, won_game


def arranged(name, *tableau, waste="", stock="", home=""):
    def cards(text):
        return bytes(map(parse_card, text.split()))

    table, opening = deal_out(GAMES[name], bytes(range(52)) * GAMES[name].decks)
    piles = [*map(cards, tableau), *[cards("KS")] * (table.width - len(tableau))]
    tops = cards(home).ljust(4 * table.rules.decks, bytes([EMPTY]))
    return table, (*piles, cards(waste), cards(stock), tops, opening[-1])


@pytest.mark.parametrize("name", GAMES)
def test_lit_targets_drops_and_taps_agree_with_the_rules(name):
    desk, rng = Desk(name, 4), random.Random(4)
    for _ in range(120):
        game = desk.session.game
        lit = {
            f"{pile}-{target}" + (f"x{count}" if count > 1 else "")
            for pile, lifts in desk.view["lifts"].items()
            for count, targets in enumerate(lifts, 1)
            for target in targets
            if count == 1 or game.rules.runs
        }
        legal = game.legal_moves()
        assert lit == set(legal) - {"d"}
        if not legal:
            break
        move, played = rng.choice(legal), game.played
        if move != "d":
            desk.send("tap", **desk.grip(move.partition("-")[0]))
            if game.played > played:
                assert game.moves[-1] in legal
                desk.send("undo")
        desk.play(move)
        assert game.moves[played:] == [move]


@pytest.mark.parametrize("name", [name for name, rules in GAMES.items() if rules.face_down])
def test_a_face_down_card_cannot_be_picked_up(name):
    desk = Desk(name, 1)
    assert len(desk.view["lifts"]["t4"]) == 1
    assert desk.send("tap", **desk.grip("t4", 2))["notice"] == "A face-down card cannot be moved."
    assert "face-down" in desk.play("t4-t1x2")["notice"]


@pytest.mark.parametrize(
    ("name", "run", "host"),
    [
        ("emperor", "9C 8H 7C 6H", "TD"),
        ("forty-thieves", "9C 8C 7C 6C", "TC"),
        ("four-seasons", "2C AH KC QC", "3D"),
        ("czarina", "2C AH KC QC", "3D"),
    ],
)
def test_a_dragged_run_is_shifted_through_spaces_or_told_how_many_can_go(name, run, host):
    table, position = arranged(name, run, host, "", "")
    gesture = dropped(table, position, 0, 4, 1)
    after = position
    for move in gesture:
        assert move in table.moves(after)
        after = table.after(after, move)
    assert after[:4] == (b"", position[1] + position[0], b"", b"")
    table, position = arranged(name, run, host, "")
    with pytest.raises(IllegalMove, match="with 1 spare space only 2 can go"):
        dropped(table, position, 0, 4, 1)


def test_a_tap_prefers_home_then_a_build_then_a_space():
    def tap(*tableau, **rest):
        return write_move(tapped(*arranged("emperor", *tableau, **rest), 0, 1)[0])

    assert tap("9S 2H", "", "3C", home="AH") == "t1-f1"
    assert tap("9S 2H", "", "3C") == "t1-t3"
    assert tap("9S 2H", "") == "t1-t2"
    with pytest.raises(IllegalMove, match=r"no move for the 2♥\. The 2♥ needs a black 3"):
        tap("2H", "")


def test_an_intent_for_a_card_that_has_gone_is_not_applied_to_another():
    desk = Desk("czarina", 1)
    grip = desk.grip("t1")
    desk.send("tap", **grip)
    assert "view" not in desk.send("tap", **grip)
    assert "view" not in desk.send("tap", pile="s", deal=2)
    assert desk.view["moves"] == 1


@pytest.mark.parametrize("name", GAMES)
def test_one_undo_takes_back_a_gesture_with_its_automatic_moves(name):
    deal, moves = won_game(name)
    desk = Desk(name, deal)
    longest = 0
    for move in moves:
        before = desk.view
        desk.settings["auto"] = True
        reply = desk.play(move)
        after = desk.view
        assert len(reply["frames"]) == after["moves"] - before["moves"] - 1
        longest = max(longest, len(reply["frames"]))
        assert desk.send("undo")["view"]["piles"] == before["piles"]
        assert desk.send("redo")["view"]["piles"] == after["piles"]
        desk.send("undo")
        desk.settings["auto"] = False
        desk.play(move)
    assert longest > 0


@pytest.mark.parametrize("name", GAMES)
def test_automatic_play_is_off_at_first_and_leaves_a_card_that_was_taken_back(name):
    deal, moves = won_game(name)
    desk = Desk(name, deal)
    desk.play(*moves)
    assert desk.view["moves"] == len(moves)
    back = next(move for move in desk.session.game.legal_moves() if move[0] == "f")
    desk.settings["auto"] = True
    desk.play(back)
    assert desk.view["moves"] == len(moves) + 1
    assert desk.send("collect")["view"]["won"]


@pytest.mark.parametrize("name", GAMES)
def test_safe_moves_never_lose_a_game_or_force_a_refill(name):
    deal, moves = won_game(name)
    game, rng, checked = Game(name, deal), random.Random(1), 0
    for move in moves:
        game.play(move)
        for side_step in rng.sample(game.legal_moves(), min(2, len(game.legal_moves()))):
            game.play(side_step)
            if line := safe_moves(game.table, game.position):
                assert all(target >= FOUNDATION for _, target, _ in line)
                assert reduce(game.table.after, line, game.position)[STOCK] == game.position[STOCK]
                game.make(line)
                after = decided(game, 1000)
                game.undo()
                if after and after.verdict == "lost":
                    before = decided(game, 20_000)
                    assert not before or before.verdict == "lost"
                checked += 1
            game.undo()
    assert checked > 3


def test_what_is_not_safe():
    def safe(name, *tableau, **rest):
        return [move[0] for move in safe_moves(*arranged(name, *tableau, stock="QD", **rest))]

    assert safe("klondike", "5H", home="4H 4C 4S 3D") == [0]
    assert safe("klondike", "5H", home="4H 4C 3S 3D") == []  # the 4♠ may want it
    assert safe("klondike", waste="AH") == [WASTE]
    assert safe("klondike-3", waste="AH") == []  # it would change the next pass
    assert safe("emperor", "2H", home="AH") == []  # its twin may need the place
    assert safe("emperor", "2H", home="AH AH") == [0]
    assert safe("czarina", "6H", home="6C") == []  # it would force a refill
    assert safe("czarina", "7D 6H", waste="6S", home="6C") == [WASTE, 0]


def test_the_stock_tells_its_cards_and_passes():
    desk = Desk("corners", 1)
    assert desk.view["labels"]["s"] == "Stock: 46 cards, pass 1 of 3"
    desk.play(*["d"] * 46)
    assert desk.view["stock"] == {"passes": "pass 1 of 3", "empty": "redeal"}
    desk.play(*["d"] * 94)
    assert desk.view["stock"] == {"passes": "pass 3 of 3", "empty": "no redeal"}


@pytest.mark.parametrize("name", GAMES)
def test_every_result_is_put_into_words_and_no_reply_shows_a_hidden_card(name):
    desk = Desk(name, 2)
    for game in wander(name, 2, 60):
        reply = desk.play(game.moves[-1])
        assert reply["say"].endswith(".")
        assert not set(reply["say"]) & set("♣♦♥♠")
        assert reply["view"]["piles"] == game.piles()
    assert Desk("czarina", 1).play("t1-t4")["say"] == (
        "Moved the 7 of diamonds to the 8 of hearts. Top pile shows the jack of diamonds."
    )


def test_the_whole_waste_can_be_read():
    desk = Desk("czarina", 1)
    desk.play(*["d"] * 5)
    assert desk.view["labels"]["w"].endswith("2 more")
    assert desk.send("look", pile="w")["say"].count(" of ") == 5


def test_automatic_play_stops_at_the_limit_on_moves(monkeypatch):
    deal, moves = won_game("czarina")
    desk = Desk("czarina", deal)
    desk.play(*moves[:-2])
    for module in ("game", "play.attempt"):
        monkeypatch.setattr(f"patience.{module}.MOST_MOVES", len(moves) - 1)
    desk.settings["auto"] = True
    assert desk.play(moves[-2])["view"]["moves"] == len(moves) - 1
