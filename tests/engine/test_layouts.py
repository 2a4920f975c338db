import copy
import json
import random
import re
from itertools import zip_longest
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from patience import Game, IllegalMove, Refusal, UnknownCard
from patience.layouts.write import write_example
from patience.rules.games import GAMES
from patience.rules.house import house_options
from patience.site.languages import codes, speaking
from tests.projects import ROOT


def sample(name):
    return (ROOT / "tests" / "samples" / "layouts" / name).read_text(encoding="utf-8")


def rambled(name, seed, steps):
    """A game under random house rules, some random moves in, and those rules."""
    rng = random.Random(seed)
    house = {rule: rng.choice([None, *values]) for rule, values in house_options(GAMES[name]).items()}
    game = Game(name, seed, **house)
    while game.played < steps and (moves := game.legal_moves()):
        useful = [move for move in moves if move == "d" or "-f" in move]
        game.play(rng.choice(useful if useful and rng.random() < 0.6 else moves))
    return game, house


@pytest.mark.parametrize("name", GAMES)
def test_any_position_is_read_back_from_every_form(name):
    for seed in range(1, 13):
        game, house = rambled(name, seed, 15 * (seed - 1))
        read = Game.from_layout(name, game.layout(), **house)
        assert (read.table, read.position, read.deal, read.moves) == (game.table, game.position, None, [])
        assert Game.from_layout(name, str(game), **house).piles() == game.piles()
        assert re.fullmatch(r"[A-Z\d.-]{,260}", read.opening())
        assert Game.from_layout(name, read.opening().lower(), **house).position == game.position


def test_the_one_line_form_never_changes():
    game = Game.from_layout("czarina", sample("czarina.txt"))
    assert game.opening() == "XX" * 38 + ".JD2C6D.9C.TH9S.4D.8H7D.KSQD.6S.5H...51"
    assert (
        Game("klondike", 7)
        .opening()
        .endswith("..4D.5C-6D.JH4S-JS.3S7HTC-7S.4H9D2H2S-3C.TH2C7CTSQH-8D.KSKD4C9S2D6S-AC.....A1")
    )


@pytest.mark.parametrize("file", ["klondike-3.txt", "klondike-3.json", "klondike-3.board"])
def test_our_form_solvitaire_and_pysol_give_the_same_deal(file):
    assert Game.from_layout("klondike-3", sample(file)).position == Game("klondike-3", 7).position


def test_fc_solve_boards():
    game = Game("freecell", 24)
    assert " ".join(game.piles()["t1"]) == "4C 2C 9C 8C QS 4S 2H"
    game.play("t4-f1", "t7-c1", "t7-c3")
    board = sample("freecell.board")
    for text in (
        board,
        board.replace("Foundations", "Founds").replace("Freecells", "FC").replace("\n: ", "\n"),
    ):
        assert Game.from_layout("freecell", text).position == game.position


def held(text):
    """The piles of a FreeCell board that have cards, other than the foundations."""
    piles = Game.from_layout("freecell", text).piles()
    return " ".join(f"{name}={''.join(cards)}" for name, cards in piles.items() if cards and name[0] != "f")


@pytest.mark.parametrize(
    ("rest", "piles"),
    [
        ("\nKC\n\n\n\n\nKD\nKH\nKS", "t1=KC t6=KD t7=KH t8=KS"),
        ("\nKC\n\n\n\nKD\nKH\nKS\n", "t2=KC t6=KD t7=KH t8=KS"),
        ("\nFC: - KC - -\nKD\n\nKS KH\n\n\n\n\n\n", "c2=KC t1=KD t3=KSKH"),
        ("FC: * KC * KD\nKH\nKS", "c2=KC c4=KD t1=KH t2=KS"),
        ("Freecells:      KC      KD\n: \n: KH\n:\n: KS", "c2=KC c4=KD t2=KH t4=KS"),
        ("Freecells:  KC          KD  \nKH KS", "c1=KC c4=KD t1=KHKS"),
        ("cells:      KC KD\nKH KS", "c1=KC c2=KD t1=KHKS"),
    ],
)
@pytest.mark.parametrize("label", ["Founds", "Found", "Decks"])
def test_empty_piles_and_cells_keep_their_places(label, rest, piles):
    assert held(f"{label}: C-Q D-Q H-Q S-Q\n{rest}") == piles


def test_more_empty_lines_than_there_are_piles_are_not_guessed_at():
    with pytest.raises(Refusal, match="Line 11: With its empty lines"):
        held("Founds: C-Q D-Q H-Q S-Q\n" + "\n\n\n".join(["KC", "KD", "KH", "KS"]))


def test_the_columns_that_fc_solve_prints_by_default():
    """The same position of the same solution, as it is read when printed with -p."""
    expected = (
        "4C2C9C8CQSJD.3D.QC9S6H9H3SKSQH.5D2SJC5CJH.2DKDTHTCTD8D7C6D5S"
        "4D3C.7HJSKHTSKCQD.9D8S.7S6C7D6S..8H..4S.5H.AC.AD.AS.A1"
    )
    for text in (sample("freecell.columns"), sample("freecell.columns").strip()):
        assert Game.from_layout("freecell", text).opening() == expected


def test_a_position_cut_from_a_solution():
    board = sample("freecell.board")
    ruled = f"-=-=-=-=-=-=-=-\n\n{board}\n\n====================\n\nMove a card from stack 6 to freecell 1\n"
    assert held(ruled) == held(f"Move 1 cards from stack 3 to stack 5\n\n{board}") == held(board)


@pytest.mark.parametrize("name", ["freecell", "forty-thieves"])
def test_an_opening_typed_in_rows(name):
    game = Game(name, 617)
    columns = [cards for pile, cards in game.piles().items() if pile[0] == "t"]
    rows = "\n".join(" ".join(row) for row in zip_longest(*columns, fillvalue="  "))
    stock = "stock: 64" if name != "freecell" else ""
    assert Game.from_layout(name, f"1  2  3  4  5  6  7  8\n{rows}\n{stock}").piles() == game.piles()


def test_lonelybot_names_its_foundations_in_the_singular():
    text = sample("klondike-3.json").replace('"waste": []', '"foundation": [[],[],[],[]]')
    assert Game.from_layout("klondike-3", text).position == Game("klondike-3", 7).position


@pytest.mark.parametrize("code", ["en", *codes()])
def test_the_example_of_a_real_table_is_read_in_every_language(code):
    with speaking(code):
        for name in GAMES:
            game = Game(name, 1)
            assert Game.from_layout(name, write_example(game.table, game.position)).piles() == game.piles()


def test_solvitaire_foundations_in_either_shape():
    spades = [f'"{rank}S"' for rank in (1, *range(2, 13))]
    full = [[card.replace("S", suit) for card in (*spades, '"KS"')] for suit in "HDC"]
    flat = ",".join(card for pile in (spades, *full) for card in pile)
    nested = ",".join(f"[{','.join(pile)}]" for pile in (spades, *full))
    for home in (flat, nested):
        text = f'{{"tableau piles": [[]], "cells": ["", "ks", "", ""], "foundations": [{home}]}}'
        game = Game.from_layout("freecell", text)
        game.play("c2-f1")
        assert game.won


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        str.upper,
        lambda text: text.replace("T", "10"),
        lambda text: text.translate(str.maketrans("CDHS", "♣♦♥♠")),
        lambda text: text.replace("H", " ♥\ufe0f"),
        lambda text: text.replace(" ", ", "),
        lambda text: text.replace(" ", "\t").replace(":", ""),
        lambda text: "\ufeff\n" + text.replace("\n", " \r\n\r\n"),
        lambda text: text.replace("<", "(").replace(">", ")").replace(") (", " "),
        lambda text: text.replace("<", "").replace(">", ""),
        lambda text: re.sub(r"(?m)^t(\d):", r"Pile \1:", text).replace("s:", "Stock:"),
        lambda text: re.sub(r"(?m)^t(\d):", r"\1.", text),
        lambda text: "\n".join(reversed(text.splitlines())),
    ],
)
def test_text_as_people_type_it(retype):
    assert (
        Game.from_layout("klondike-3", retype(sample("klondike-3.txt"))).position
        == Game("klondike-3", 7).position
    )


ENDING = "f1: KC\nf2: KD\nf3: JH\nf4: TS\nt1: KS QH JS\nt2: KH QS\n"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "klondike",
            ENDING.replace("QS", "QH"),
            "Line 6: The Q♥ is already on line 5. A card is missing: Q♠.",
        ),
        ("klondike", ENDING.replace(" JS", ""), "A card is missing: J♠."),
        ("klondike", ENDING + "w: 3C", "Line 7: The 3♣ is already on line 1."),
        (
            "klondike",
            ENDING.replace("KH QS", "QS KH"),
            "Line 6: The K♥ cannot lie on the Q♠. Write a face-down",
        ),
        ("klondike", ENDING.replace("KH QS", "KH <QS>"), "Line 6: QS cannot be face down"),
        ("klondike", ENDING.replace("KS QH", "KS ??"), "Line 5: ?? cannot be face down"),
        ("freecell", ENDING.replace("KS", "??"), "Line 5: ?? cannot be face down"),
        ("freecell", ENDING.replace("t2", "c1"), "Line 6: The Q♠ cannot lie on the K♥."),
        ("klondike", ENDING.replace("f3: JH", "f3: AH 3H"), "Line 3: The 3♥ cannot lie on the A♥."),
        ("klondike", ENDING.replace("JS", "JX"), "Line 5: 'JX' is not a card."),
        ("klondike", ENDING.replace("t2", "t8"), "Line 6: Klondike has no pile 't8'."),
        ("klondike", ENDING.replace("t2", "t1"), "Line 6: This pile is already on line 5."),
        ("klondike", ENDING + "s: ??", "Klondike has 52 cards, and this layout has 53."),
        ("klondike", ENDING + "base: 5", "Line 7: '5' cannot be the base rank"),
        ("emperor", "pass: 2", "Line 1: '2' is not a pass"),
        ("emperor", "w: 7H\nt1: 7H\n\nt2: 7H", "Line 4: The 7♥ is already on line 1 and on line 2."),
        ("czarina", ENDING, "give the base rank"),
        ("czarina", "f1: 5H\nt1: 2C\nt2:\ns: 50", "Line 3: Pile t2 cannot be empty"),
        ("czarina", "2C\n3C\n4C\n5C\n6C\n7C", "Line 6: Czarina has no room for another pile"),
        ("emperor", Game("czarina", 1).opening(), "This is not a layout of Emperor."),
        ("klondike", '{"tableau piles": [\n["AS"],\n["As", "2H"]]}', "Line 3: The A♠ is already on line 2."),
        ("klondike", '{"stock":\n["AS",]}', "Line 2: This is not a deal in Solvitaire"),
        ("klondike", '{"hole": ["AS"]}', "Line 1: Klondike has no pile 'hole'."),
        ("klondike", '{"stock":' + "[" * 5000, "not a deal in Solvitaire"),
        ("klondike", "AS " * 4000, "at most 10,000 characters"),
        ("klondike", None, "A layout is text"),
    ],
)
def test_a_wrong_layout_names_the_line_and_the_card(name, text, message):
    with pytest.raises(Refusal, match=re.escape(message)):
        Game.from_layout(name, text)


@given(
    st.sampled_from(
        ["czarina.txt", "klondike-3.txt", "klondike-3.json", "freecell.board", "freecell.columns"]
    ),
    st.data(),
)
def test_a_damaged_layout_is_refused_or_is_a_whole_deck(file, data):
    name, text = file.partition(".")[0], sample(file)
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(text)))
        typed = data.draw(st.text('?<>[]{}",:-\n 019ATHSfcw²♥', max_size=3))
        text = text[:at] + typed + text[at + data.draw(st.integers(0, 3)) :]
    try:
        game = Game.from_layout(name, text)
    except Refusal:
        return
    assert sum(map(len, game.piles().values())) == 52
    assert Game.from_layout(name, game.layout()).position == game.position


def test_a_card_that_is_not_given_is_asked_for_and_never_invented():
    game = Game.from_layout("czarina", sample("czarina.txt"))
    before = game.layout()
    assert (game.unknown, game.piles()["f1"]) == (38, ["5S", "6S"])
    with pytest.raises(UnknownCard, match="Which card turns up"):
        game.play("d")
    for wrong, why in (
        ("5S", "elsewhere"),
        ("9C", "elsewhere"),
        ("??", "is not a card"),
        ("AH AS", "Which card"),
    ):
        with pytest.raises(Refusal, match=why):
            game.play("d", turns_up=wrong)
    with pytest.raises(IllegalMove):
        game.play("d", "t1-t3", turns_up="AH")
    with pytest.raises(Refusal, match="needs every card"):
        game.solve()
    assert (game.layout(), game.moves) == (before, [])
    twin = copy.copy(game)
    game.play("d", turns_up="a♥")
    assert (game.piles()["w"][-1], game.unknown, twin.layout()) == ("AH", 37, before)
    game.undo()
    game.play("d")
    assert game.piles()["w"][-1] == "AH"


def on_a_table(*cards):
    game = Game.from_layout("czarina", sample("czarina.txt"))
    for card in cards:
        game.play("d", turns_up=card)
    return game


def test_a_named_card_can_be_corrected_after_play_undo_and_restart():
    game = on_a_table("AH", "3C", "KD")
    assert game.named == (("AH", "s", 1), ("3C", "s", 2), ("KD", "s", 3))
    assert (len(game.unnamed()), "3C" in game.unnamed(), "3S" in game.unnamed()) == (35, False, True)
    game.undo()
    game.correct(1, "3♠")
    assert (game.redo(), game.piles()["w"][-3:], "3C" in game.unnamed()) == (True, ["AH", "3S", "KD"], True)
    again = Game.from_layout("czarina", game.opening().lower())
    assert again.named == game.named
    assert again.opening().partition("_")[0] == on_a_table().opening()
    again.correct(0, "KD")
    again.play("d", "d", "d")
    assert again.piles()["w"][-3:] == ["KD", "3S", "AH"]


def test_a_correction_that_a_move_does_not_fit_is_refused_until_that_is_undone():
    game = on_a_table("AH", "3C")
    game.play("w-t3")
    game.play("d", turns_up="KD")
    before = game.opening(), game.moves, game.piles()
    for index, card, why in ((1, "8C", "move 3 could not"), (1, "9C", "elsewhere"), (3, "8C", "3 have been")):
        with pytest.raises(Refusal, match=why):
            game.correct(index, card)
    assert (game.opening(), game.moves, game.piles()) == before
    game.go_to(1)
    game.correct(1, "8C")
    assert (game.redo(), game.redo(), game.piles()["w"][-1]) == (True, False, "8C")
    game.play("d")
    assert game.piles()["w"][-1] == "KD"


@pytest.mark.parametrize("name", ["_9C-S-1", "_AH-S-39", "_AH-T1-1", "_AH-S-1_AC-S-1", "_ZZ-S-1", "_AH-T9-1"])
def test_a_name_that_cannot_be_is_refused(name):
    with pytest.raises(Refusal):
        Game.from_layout("czarina", on_a_table().opening() + name)


@pytest.mark.parametrize("name", GAMES)
def test_a_sample_looks_the_same_and_owes_nothing_to_the_unseen_cards(name):
    for seed in range(1, 9):
        game, house = rambled(name, seed, 12 * (seed - 1))
        other = game.sample(random.Random(seed))
        assert (other.piles(), other.moves, other.deal, other.unknown) == (game.piles(), game.moves, None, 0)
        assert other.sample(random.Random(0)).opening() == game.sample(random.Random(0)).opening()
        told = Game.from_layout(name, str(game), **house).sample(random.Random(seed))
        assert Game.from_layout(name, told.layout(), **house).piles() == game.piles()
        assert told.unknown == 0


def test_a_sample_shuffles_the_stock_until_it_has_been_seen():
    game = Game("klondike-3", 7)
    game.play(*"d" * 7)
    assert len({game.sample(random.Random(seed)).layout().splitlines()[0] for seed in range(9)}) == 9
    game.play("d", "d")
    assert game.sample(random.Random(1)).layout().splitlines()[0] == game.layout().splitlines()[0]


@pytest.mark.parametrize("typed", ["10 s, q ♥ 2c", "TS D♥\ufe0f 2C", "10sQH2C"])
def test_cards_are_named_as_people_type_them(typed):
    game = Game.from_layout("klondike-3", str(Game("klondike-3", 7)))
    game.play("d", turns_up=typed)
    assert game.piles()["w"] == ["TS", "QH", "2C"]


@pytest.mark.parametrize("name", ["czarina", "emperor", "klondike-3", "corners"])
def test_the_printed_table_is_a_layout_that_follows_the_real_game(name):
    real = Game(name, 5)
    told = Game.from_layout(name, str(real))
    while real.played < 40 and (hint := told.hint()):
        assert hint.moves == real.hint().moves
        for move in hint.moves:
            before = real.piles()
            real.play(move)
            try:
                told.play(move)
            except UnknownCard as question:
                pile = "w" if move == "d" else move.partition("-")[0]
                assert real.piles()[pile] != before[pile]
                told.play(move, turns_up=" ".join(real.piles()[pile][-question.count :]))
            assert told.piles() == real.piles()
    saved = Game.from_layout(name, told.opening())
    saved.play(*told.moves)
    assert (saved.piles(), real.played > 20) == (real.piles(), True)


@pytest.mark.parametrize("name", GAMES)
def test_a_notebook_draws_only_the_cards_that_show(name):
    game = Game(name, 3)
    texts = [
        text.text.rstrip("\ufe0e") for text in ElementTree.fromstring(game._repr_svg_()).findall("{*}text")
    ]
    drawn = [
        text.replace("10", "T").translate(str.maketrans("♣♦♥♠", "CDHS"))
        for text in texts
        if text[-1] in "♣♦♥♠"
    ]
    assert sorted(drawn) == sorted(card for pile in game.piles().values() for card in pile if card != "??")


KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
# A deal puts the next card on the 2♠. Under that run lies a card that is not given.
SPIDER_ENDING = f"""
    foundations: KS KS KS KS KS
    t1: ?? {KING_TO_TWO}
    t2: KS QS JS TS 9S 8S 7S 6S
    stock: 10
""" + "\n".join(f"t{pile}: {rank}S" for pile, rank in enumerate("5432KQJT", 3))
DEALT = "9S 8S 7S 6S 5S 4S 3S 2S AS"


def test_a_deal_asks_for_ten_cards_and_then_for_the_one_under_a_suit_that_they_complete():
    game = Game.from_layout("spider-1", SPIDER_ENDING)
    for typed, count in (("", 10), (f"AS {DEALT}", 11)):
        with pytest.raises(UnknownCard) as question:
            game.play("d", turns_up=typed)
        assert (question.value.count, game.named, game.moves) == (count, (), [])
    game.play("d", turns_up=f"AS {DEALT} AS")
    piles = game.piles()
    assert (piles["t1"], piles["f6"][-1], piles["t2"][-1], game.unknown) == (["AS"], "KS", "9S", 0)


def test_a_correction_may_not_turn_up_a_card_that_has_no_name():
    game = Game.from_layout("spider-1", SPIDER_ENDING)
    game.play("d", turns_up=f"{DEALT} AS")
    with pytest.raises(Refusal, match="move 1 could not"):
        game.correct(0, "AS")
    game.undo()
    game.correct(0, "AS")
    assert (game.named[0].card, game.redo()) == ("AS", False)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("t3: 5S", "t3: 5H", "Line 6: Spider .one suit. is played without the 5♥"),
        ("t3: 5S", "t3: KS", "already in this layout 8 times"),
        ("foundations: KS", "foundations: QS", "Line 2: A suit goes to a foundation whole"),
        (f"?? {KING_TO_TWO}", f"{KING_TO_TWO} AS", "Line 3: A suit goes to a foundation whole"),
    ],
)
def test_a_spider_layout_that_cannot_be(old, new, message):
    stock = "stock: 11" if "QS" in new[-2:] else "stock: 10"
    with pytest.raises(Refusal, match=message):
        Game.from_layout("spider-1", SPIDER_ENDING.replace(old, new).replace("stock: 10", stock))


@pytest.mark.parametrize("name", ["spider", "spider-2", "yukon"])
@pytest.mark.parametrize("hidden", [str.lower, str.upper])
def test_solvitaire_deals_of_spider_and_yukon(name, hidden):
    """Its stock is dealt from the end of the list, and it may or may not mark the face-down cards."""
    game = Game(name, 11)
    piles = {line.split(":")[0]: line.split()[1:] for line in game.layout().replace("T", "10").splitlines()}
    tableau = [cards for pile, cards in piles.items() if pile[0] == "t"]
    deal = {
        "tableau piles": [[hidden(c[1:-1]) if c[0] == "<" else c for c in cards] for cards in tableau],
        "stock": piles.get("s", [])[::-1],
    }
    assert Game.from_layout(name, json.dumps(deal)).position == game.position


def test_a_deck_for_spider_has_its_own_suits():
    spades = [f"{rank}S" for rank in "A23456789TJQK"] * 8
    assert Game("spider-1", deck=spades).piles()["t1"][-1] == "QS"
    with pytest.raises(Refusal, match="too many of AS and too few of AH"):
        Game("spider-2", deck=spades)


def test_one_gesture_may_turn_up_a_card_and_play_it():
    game = Game.from_layout("czarina", str(Game("czarina", 1)))
    assert game.compare("d", "w-t1") == game.compare("d")
    with pytest.raises(UnknownCard):
        game.play("d", "w-t1")
    with pytest.raises(ValueError, match="The 9♥ needs a 10"):
        game.play("d", "w-t1", turns_up="9H")
    assert (game.moves, game.named) == ([], ())
    game.play("d", "w-t1", "d", turns_up="6H 2C")
    assert (game.piles()["t1"], game.piles()["w"]) == (["7D", "6H"], ["2C"])
