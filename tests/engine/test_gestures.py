"""Taps and drops, and the words for what they did, in every game and under house rules."""

import random
from functools import reduce

import pytest

from benchmarks.desk import Desk
from patience import Game, IllegalMove
from patience.cards import DOWN, EMPTY, UNSEEN, code
from patience.play.gestures import dropped, tapped
from patience.play.speech import _outcome, change, pile_contents
from patience.play.view import face_down, table_view
from patience.rules.games import GAMES
from patience.rules.house import house_options
from patience.rules.naming import line_name, move_advised, move_name
from patience.rules.notation import parse_card, parse_move, piles_of, write_move
from patience.rules.shift import carried
from patience.rules.table import CELL, DRAW, HOME, STOCK, WASTE, deal_out
from patience.words.cards import card_name
from tests.games import won_game


def arranged(name, *tableau, cells="", waste="", stock="", home=""):
    """A table and a position. Piles that are not given hold a king."""

    def cards(text):
        return bytes(map(parse_card, text.split()))

    table, opening = deal_out(GAMES[name], bytes(range(52)) * GAMES[name].decks)
    piles = [*map(cards, tableau), *[cards("KS")] * (table.width - len(tableau))]
    held = [cards(cells)[i : i + 1] for i in reversed(range(len(table.cells)))]
    tops = cards(home).ljust(4 * table.rules.decks, bytes([EMPTY]))
    return table, (*piles, *held, cards(waste), cards(stock), tops, opening[-1])


def games_in_play(name, steps):
    """Random play under the game's own rules, and then under random house rules."""
    rng = random.Random(name)
    options = house_options(GAMES[name])
    for house in ({}, {rule: rng.choice(values) for rule, values in options.items()}):
        game = Game(name, 4, **house)
        while game.played < steps and (moves := game.table.moves(game.position)):
            yield game
            game.make([rng.choice(moves)])


def played(table, position, gesture):
    for move in gesture:
        assert move in table.moves(position)
        position = table.after(position, move)
    return position


@pytest.mark.parametrize("name", GAMES)
def test_lit_targets_drops_and_taps_agree_with_the_rules(name):
    for game in games_in_play(name, 40):
        table, position, piles = game.table, game.position, piles_of(game.rules)
        lit = {
            (piles[pile], piles[target], count)
            for pile, lifts in table_view(game)["lifts"].items()
            for count, targets in enumerate(lifts, 1)
            for target in targets
        }
        assert {move for move in lit if move[2] == 1 or table.runs} == set(table.moves(position)) - {DRAW}
        for source, target, count in lit:
            gesture = dropped(table, position, source, count, target)
            assert played(table, position, gesture) == table.after(position, (source, target, count))
            assert carried(table, position, gesture) == (source, target, count)
        for source in set(piles.values()) - {STOCK}:
            places = [to for pile, to, n in lit if (pile, n) == (source, 1)]
            try:
                gesture, refusal = tapped(table, position, source, 1), ""
            except IllegalMove as refused:
                refusal = refused.words
            if refusal:
                # All that it could do is to go from one empty place to another.
                assert not any(table.cards(position, to) for to in places)
                assert ("can only go" in refusal) == bool(places)
            else:
                assert carried(table, position, gesture) in lit


@pytest.mark.parametrize("name", GAMES)
def test_a_move_and_its_undo_speak_of_each_card_that_they_uncover_and_of_no_hidden_one(name):
    for game in games_in_play(name, 40):
        if not game.played:
            continue
        before, after = game.positions[-2:]
        moved = change(game, game.cursor - 1, undone=False).spoken
        game.undo()
        undone = change(game, game.cursor + 1, undone=True).spoken
        game.redo()
        showing = {
            card
            for pile in piles_of(game.rules).values()
            if pile != STOCK
            for card in game.table.cards(after, pile)
        }
        for said, was, now in ((moved, before, after), (undone, after, before)):
            assert said.endswith(".")
            assert not set(said) & set("♣♦♥♠")
            for old, new in zip(was[:STOCK], now[:STOCK], strict=True):
                assert new == old or not new or card_name(new[-1]).spoken in said or len(new) > len(old) + 1
        view = table_view(game)
        heard = moved + str(view["labels"]) + str(view["names"])
        for card in set(range(UNSEEN)) - showing:
            assert card_name(card).spoken not in heard
            assert code(card) not in view["names"]


@pytest.mark.parametrize("name", [name for name, rules in GAMES.items() if rules.face_down])
def test_a_face_down_card_cannot_be_picked_up(name):
    game = Game(name, 1)
    count = sum(card < DOWN for card in game.position[3]) + 1
    assert len(table_view(game)["lifts"]["t4"]) < count
    with pytest.raises(IllegalMove, match="face-down"):
        tapped(game.table, game.position, 3, count)
    with pytest.raises(IllegalMove, match="face-down"):
        dropped(game.table, game.position, 3, count, 0)


def test_tugging_at_a_covered_card_says_what_covers_it():
    table, position = arranged("emperor", "5H 9C", "6S", waste="AH 3C")
    with pytest.raises(IllegalMove, match="The 5♥ is covered by the 9♣"):
        dropped(table, position, 0, 2, 0)
    with pytest.raises(IllegalMove, match="The A♥ is covered by the 3♣"):
        tapped(table, position, WASTE, 2)


@pytest.mark.parametrize(
    ("name", "run", "host"),
    [
        ("emperor", "9C 8H 7C 6H", "TD"),
        ("forty-thieves", "9C 8C 7C 6C", "TC"),
        ("four-seasons", "2C AH KC QC", "3D"),
        ("czarina", "2C AH KC QC", "3D"),
    ],
)
@pytest.mark.parametrize("count", [4, None])
def test_a_run_is_shifted_through_spaces_or_told_how_many_can_go(name, run, host, count):
    table, position = arranged(name, run, host, "", "")
    after = played(table, position, dropped(table, position, 0, count, 1))
    assert after[:4] == (b"", position[1] + position[0], b"", b"")
    table, position = arranged(name, run, host, "")
    with pytest.raises(IllegalMove, match="with 1 spare space only 2 can go"):
        dropped(table, position, 0, count, 1)


def test_a_run_goes_through_cells_as_one_gesture():
    table, position = arranged("freecell", "9C 8H 7C 6H", "TD", "", cells="KH KD KC")
    gesture = dropped(table, position, 0, 4, 1)
    assert reduce(table.after, gesture, position)[1] == position[1] + position[0]
    assert move_name(table, position, gesture) == "the 9♣ and its run to the 10♦"
    table, position = arranged("freecell", "9C 8H 7C 6H", "TD", cells="KH KD")
    with pytest.raises(IllegalMove, match="with 2 free cells and no spare space only 3 can go"):
        dropped(table, position, 0, 4, 1)


def tap(name, *tableau, source=0, **rest):
    return write_move(tapped(*arranged(name, *tableau, **rest), source, 1)[0])


def test_a_tap_prefers_home_then_a_build_then_a_space():
    assert tap("emperor", "9S 2H", "", "3C", home="AH") == "t1-f1"
    assert tap("emperor", "9S 2H", "", "3C") == "t1-t3"
    assert tap("emperor", "9S 2H", "") == "t1-t2"
    with pytest.raises(IllegalMove, match=r"no move for the 2♥\. The 2♥ needs a black 3"):
        tap("emperor", "2H")
    with pytest.raises(IllegalMove, match="The 2♥ can only go to a space, which would gain nothing"):
        tap("emperor", "2H", "")


def test_a_tap_uses_a_cell_when_there_is_no_build():
    assert tap("freecell", "9S 2H", "", "3C") == "t1-t3"
    assert tap("freecell", "9S 2H", "", cells="5D") == "t1-c2"
    assert tap("freecell", "9S KH", "") == "t1-t2"
    assert tap("freecell", "", cells="5D", source=CELL) == "c1-t1"
    with pytest.raises(IllegalMove, match="The 5♦ can only go to another cell"):
        tap("freecell", cells="5D", source=CELL)


def test_a_move_says_which_pile_or_space_and_an_undo_what_shows():
    def heard(game, move):
        game.make([parse_move(game.rules, move)])
        return change(game, game.cursor - 1, undone=False).spoken

    game = Game("czarina", 1)
    assert heard(game, "t1-t4") == (
        "Moved the 7 of diamonds to the 8 of hearts, right pile. Top pile shows the jack of diamonds."
    )
    game.undo()
    assert change(game, 1, undone=True).spoken == (
        "Undone: the 7 of diamonds went back to top pile. Right pile shows the 8 of hearts."
    )
    game = Game("four-seasons", 1)
    assert heard(game, "t1-t4").endswith("Top pile is empty.")
    assert heard(game, "t2-t1") == "Moved the 9 of clubs to a space, top pile. Left pile is empty."
    game.go_to(0)
    assert change(game, 2, undone=False) == "At move 0."
    assert " to cell 2. Pile 1 shows the " in heard(Game("freecell", 1), "t1-c2")


def test_a_deal_names_its_cards_and_a_whole_suit_is_heard_to_go_home():
    suit = " ".join(f"{rank}S" for rank in "KQJT98765432")
    table, position = arranged("spider", f"4H {suit}", "9D AS", stock="AS 2H 3H 4H 5H 6H 7H 8H 9H TH")

    def heard(move):
        return _outcome(table, position, table.after(position, move), [move])

    assert heard((1, 0, 1)) == (
        "Moved the A♠ to the 2♠, pile 1. A whole suit went home. Pile 1 shows the 4♥. Pile 2 shows the 9♦."
    )
    assert heard(DRAW) == (
        "Dealt, from pile 1 on: A♠, 2♥, 3♥, 4♥, 5♥, 6♥, 7♥, 8♥, 9♥, 10♥. "
        "A whole suit went home. Pile 1 shows the 4♥. The stock is empty."
    )
    assert pile_contents(table, position, STOCK) == "1 deal left"


def test_in_spider_a_tap_prefers_the_longest_run_in_suit():
    table, position = arranged("spider", "5H", "6S", "6H", "7H 6H")
    assert tapped(table, position, 0, 1) == [(0, 3, 1)]


def test_an_undone_move_home_says_where_the_card_is_now():
    game = Game("emperor", 17969)
    game.play("t7-f1")
    game.undo()
    assert change(game, 1, undone=True).spoken == "Undone: the ace of hearts went back to pile 7."


def test_a_started_foundation_names_the_base_rank_where_it_is_dealt():
    assert table_view(Game("czarina", 1))["labels"]["f1"] == "Foundation 1: 5 of spades, started with a 5"
    game = Game("emperor", 17969)
    game.play("t7-f1")
    assert table_view(game)["labels"]["f1"] == "Foundation 1: ace of hearts"


def test_a_twin_is_named_with_its_pile():
    table, position = arranged("emperor", "9S 7H", "8S", "2C 7H", "3C 8S", "8C", "7D 9D", waste="7D")
    assert move_name(table, position, [(2, 3, 1)]) == "the 7♥ (pile 3) to the 8♠ (pile 4)"
    assert move_advised(table, position, [(WASTE, 4, 1)]) == "Move the 7♦ to the 8♣."
    assert line_name(table, position, [[(0, 4, 1)], [(2, 1, 1)]]).spoken == (
        "the 7 of hearts (pile 1) to the 8 of clubs, then the 7 of hearts (pile 3) to the 8 of spades (pile 2)"
    )


@pytest.mark.parametrize("name", [name for name, rules in GAMES.items() if rules.decks == 2])
def test_moves_that_read_the_same_do_the_same(name):
    for game in games_in_play(name, 80):
        table, position, outcomes = game.table, game.position, {}
        for move in table.moves(position):
            after = table.after(position, move)
            outcome = sorted(after[:WASTE]), after[WASTE], sorted(after[HOME])
            assert outcomes.setdefault(move_name(table, position, [move]), outcome) == outcome


def test_the_stock_tells_its_cards_and_passes():
    game = Game("corners", 1)
    assert table_view(game)["labels"]["s"] == "Stock: 46 cards, pass 1 of 3"
    game.play(*["d"] * 46)
    assert table_view(game)["stock"]["state"] == "redeal"
    game.play(*["d"] * 94)
    assert table_view(game)["stock"]["state"] == "spent"
    assert table_view(game)["labels"]["s"] == "Stock: empty, pass 3 of 3, no redeal"


def test_the_whole_waste_can_be_read():
    game = Game("czarina", 1)
    game.play(*["d"] * 5)
    assert table_view(game)["labels"]["w"].endswith("2 more")
    assert pile_contents(game.table, game.position, WASTE, whole=True).spoken.count(" of ") == 5


@pytest.mark.parametrize("name", ["czarina", "freecell"])
def test_a_table_dealt_face_down_gives_away_no_card(name):
    first, second = (face_down(table_view(Game(name, deal))) for deal in (1, 2))
    assert first == second


def test_an_intent_for_a_card_that_has_gone_is_not_applied_to_another():
    desk = Desk("czarina", 1)
    grip = desk.grip("t1")
    desk.send("tap", **grip)
    assert "view" not in desk.send("tap", **grip)
    assert "view" not in desk.send("tap", pile="s", deal=2)
    assert desk.view["moves"] == 1


@pytest.mark.parametrize("name", ["czarina", "emperor", "klondike"])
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


@pytest.mark.parametrize("name", ["czarina", "emperor", "klondike"])
def test_automatic_play_is_off_at_first_and_leaves_a_card_that_was_taken_back(name):
    deal, moves = won_game(name)
    desk = Desk(name, deal)
    desk.play(*moves[:-1])
    assert desk.view["moves"] == len(moves) - 1
    back = next(move for move in desk.game.legal_moves() if move[0] == "f")
    card = desk.view["piles"][back[:2]][-1]
    desk.settings["auto"] = True
    desk.play(back)
    assert card in desk.view["piles"][back[3:]]
    assert desk.send("collect")["view"]["won"]


def test_automatic_play_stops_at_the_limit_on_moves(monkeypatch):
    deal, moves = won_game("czarina")
    desk = Desk("czarina", deal)
    desk.play(*moves[:-2])
    for module in ("game", "records.attempt"):
        monkeypatch.setattr(f"patience.{module}.MOST_MOVES", len(moves) - 1)
    desk.settings["auto"] = True
    assert desk.play(moves[-2])["view"]["moves"] == len(moves) - 1
