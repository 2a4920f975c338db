from collections import Counter
from itertools import product

import pytest

from patience import Game, IllegalMove
from patience.cards import CODES, DOWN, shuffled
from patience.rules.games import GAMES
from patience.rules.house import house_options, house_rules, house_values, standard, with_house_rules
from patience.rules.notation import piles_of, split_moves, write_move
from patience.rules.shift import moves_to_shift, shift
from patience.rules.table import deal_out, deck_of
from patience.words.games import HOUSE_CHOICES
from patience.words.phrase import Refusal
from tests.games import wander

# The sequences of legal moves from deals 1, 2 and 3, as counted by a separate implementation of the rules.
PERFT = [
    ("czarina", {}, 5, (1455, 1179, 216)),
    ("emperor", {}, 5, (1051592, 74341, 9446)),
    ("four-seasons", {}, 5, (22615, 9692, 437)),
    ("corners", {}, 50, (141, 13145, 548)),  # deep enough for a redeal, since at first it has only draws
    ("forty-thieves", {}, 5, (1135066, 25203, 6151)),
    ("rank-and-file", {}, 5, (1123512, 96665, 9452)),
    ("klondike", {}, 5, (223, 3, 681)),
    ("klondike-3", {}, 5, (281, 1, 1045)),
    ("czarina", {"spaces": "waste"}, 5, (1119, 1225, 216)),
    ("czarina", {"runs": True}, 5, (2593, 1949, 219)),
    ("czarina", {"takebacks": False}, 5, (622, 76, 2)),
    ("klondike", {"spaces": "any"}, 5, (508, 3, 29445)),
    ("streets", {}, 3, (8255, 1004, 453)),
    ("josephine", {}, 3, (9874, 560, 309)),
    ("maria", {}, 3, (896, 513, 527)),
    ("number-ten", {}, 3, (8287, 1448, 453)),
    ("indian", {}, 3, (285, 415, 268)),
    ("forty-and-eight", {}, 3, (197, 154, 25)),
    ("freecell", {}, 3, (19840, 30672, 34213)),
    ("spider-1", {}, 4, (4581, 5193, 4812)),
    ("spider-2", {}, 4, (3960, 4239, 4026)),
    ("spider", {}, 4, (3399, 3530, 3657)),
    ("yukon", {}, 4, (2358, 2360, 3215)),
]


def dealt(name, deal, **house):
    rules = with_house_rules(GAMES[name], **house)
    return deal_out(rules, deck_of(rules, deal))


def perft(table, start, depth):
    ways = Counter([start])
    for _ in range(depth - 1):
        before, ways = ways, Counter()
        for position, count in before.items():
            for move in table.moves(position):
                ways[table.after(position, move)] += count
    return sum(count * len(table.moves(position)) for position, count in ways.items())


@pytest.mark.parametrize(
    ("decks", "deal", "cards"),
    [
        (1, 1, "7D 9C 4D 8H 8D 5S JD 6D 9S JC 5D KD"),
        (1, 2**53 - 1, "4H 5H 3C 2S 9C 6D 5D 8C 6C 7S 4S JS"),
        (2, 1, "6H 7H JC 8C KS 7D 6S 8C 6C 9C 5C TH"),
        (2, 2**53 - 1, "2H QD TD JC 5S KH QD 7C 9H 5D AC AH"),
    ],
)
def test_known_shuffles(decks, deal, cards):
    assert [CODES[card] for card in shuffled(decks, deal)[:12]] == cards.split()


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("spider-1", "6S 7S JS 8S KS 7S 6S 8S"),
        ("spider-2", "6H 7H JH 8H KS 7S 6S 8H"),
        ("spider", "6H 7H JC 8C KS 7D 6S 8C"),
        ("yukon", "7D 9C 4D 8H 8D 5S JD 6D"),
    ],
)
def test_known_decks(name, cards):
    assert [CODES[card] for card in deck_of(GAMES[name], 1)[:8]] == cards.split()


def test_known_opening():
    assert Game("czarina", 1).legal_moves() == ["d", "t1-t4", "t1-t5", "t4-t2", "t5-t2"]


def test_freecell_has_microsofts_deals():
    rules = GAMES["freecell"]
    assert [CODES[card] for card in deck_of(rules, 1)[:8]] == ["JD", "2D", "9H", "JC", "5D", "7H", "7C", "5H"]
    assert deck_of(rules, 2**31 - 1) != shuffled(1, 2**31 - 1)
    assert deck_of(rules, 2**31) == shuffled(1, 2**31)


@pytest.mark.parametrize(("name", "house", "depth", "counts"), PERFT)
def test_perft(name, house, depth, counts):
    assert tuple(perft(*dealt(name, deal, **house), depth) for deal in (1, 2, 3)) == counts


@pytest.mark.parametrize("name", GAMES)
def test_no_card_is_lost_or_doubled(name):
    for deal in range(1, 9):
        for game in wander(name, deal, 200):
            piles = [game.table.cards(game.position, pile) for pile in piles_of(game.rules).values()]
            assert Counter(card % DOWN for card in b"".join(piles)) == Counter(deck_of(game.rules, deal))


@pytest.mark.parametrize("name", GAMES)
def test_undo_and_redo_are_exact(name):
    seen = [Game(name, 7).piles()]
    for game in wander(name, 7, 150):
        seen.append(game.piles())
    for piles in seen[-2::-1]:
        assert game.undo()
        assert game.piles() == piles
    assert not game.undo()
    assert game.moves == []
    for piles in seen[1:]:
        assert game.redo()
        assert game.piles() == piles
    assert not game.redo()


@pytest.mark.parametrize("name", GAMES)
def test_every_other_move_is_refused_with_a_reason(name):
    for game in wander(name, 3, 120):
        if game.played % 20:
            continue
        before, legal, piles = game.piles(), game.legal_moves(), piles_of(game.rules).values()
        for move in {write_move((a, b, n)) for a in piles for b in piles for n in (1, 2, 5)} - set(legal):
            with pytest.raises(IllegalMove, match=r"^[A-Z].+\.$"):
                game.play(move)
        assert game.piles() == before


def test_refusals_use_a_players_words():
    with pytest.raises(IllegalMove, match="The 9♣ needs a 10"):
        Game("czarina", 1).play("t2-t1")
    with pytest.raises(IllegalMove, match=r"needs a (red|black) "):
        Game("klondike", 2).play("t1-t2")
    with pytest.raises(IllegalMove, match="face-down"):
        Game("rank-and-file", 1).play("t1-t2x2")


def test_a_gesture_with_an_illegal_move_changes_nothing():
    game = Game("czarina", 1)
    with pytest.raises(IllegalMove):
        game.play("d", "t2-t1")
    assert game.moves == []


def test_czarina_refills_from_the_stock():
    game = Game("czarina", 1)
    game.play("d")
    game.play("t1-t4")
    assert (game.piles()["w"], game.piles()["t1"]) == (["JD"], ["6D"])


def test_corners_stops_after_three_passes():
    game = Game("corners", 1)
    game.play(*["d"] * (46 * 3 + 2))
    with pytest.raises(IllegalMove, match="the last pass"):
        game.play("d")


def test_draw_three_takes_the_last_one_or_two_cards():
    game = Game("klondike-3", 1)
    while not (plays := [move for move in game.legal_moves() if move.startswith("w")]):
        game.play("d")
    game.play(plays[0])
    while game.piles()["w"]:
        game.play("d")
    game.play(*["d"] * 7)
    assert len(game.piles()["s"]) == 2
    game.play("d")
    assert len(game.piles()["w"]) == 23


@pytest.mark.parametrize(
    ("cells", "spaces"), [(0, 0), (0, 1), (0, 2), (0, 4), (1, 2), (4, 0), (3, 1), (2, 2)]
)
def test_a_run_is_carried_through_cells_and_spaces(cells, spaces):
    table, _ = dealt("freecell", 1)
    for count in range(1, table.longest_carry(cells, spaces) + 1):
        piles = {0: list(range(count, 0, -1)), 1: [count + 1]}
        moves = shift(0, 1, count, list(range(2, 2 + spaces)), list(table.cells[:cells]))
        for source, target, _ in moves:
            pile = piles.setdefault(target, [])
            assert not pile or (target >= 0 and pile[-1] == piles[source][-1] + 1)
            pile.append(piles[source].pop())
        assert piles[1] == list(range(count + 1, 0, -1))
        assert len(moves) == moves_to_shift(count, cells, spaces)


def test_a_space_refills_from_the_waste_and_failing_that_the_stock():
    game = Game("czarina", 1, spaces="waste")
    game.play("t1-t4")
    assert game.piles()["t1"] == ["JD"]
    game.undo()
    game.play("d", "d", "t1-t4")
    assert (game.piles()["w"], game.piles()["t1"]) == (["JD"], ["6D"])


def test_cells_are_written_and_read():
    game = Game("freecell", 1)
    game.play(*split_moves("T1 - C2 c2-c4, t2-c1"))
    assert game.moves == ["t1-c2", "c2-c4", "t2-c1"]
    assert [game.piles()[cell] for cell in ("c1", "c2", "c3", "c4")] == [["9C"], [], [], ["6S"]]
    with pytest.raises(IllegalMove, match="Its piles are c1–c4, t1–t8, f1–f4"):
        game.play("w-t1")


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_house_rules_come_back_as_their_differences_from_the_standard(rules):
    assert rules.title == rules.name
    options, usual = house_options(rules), house_values(rules)
    for values in product(*options.values()):
        chosen = dict(zip(options, values, strict=True))
        variant = with_house_rules(rules, **chosen)
        assert house_values(variant) == chosen
        assert house_rules(variant) == dict(chosen.items() - usual.items())
        assert with_house_rules(variant, **usual) == standard(variant) == rules
        assert all(HOUSE_CHOICES[name][value]() for name, value in chosen.items())


def test_house_rules_as_people_type_them():
    typed = {"Passes": " Unlimited", "take-backs": "NO", "runs": True, "spaces": None}
    variant = with_house_rules(GAMES["czarina"], **typed)
    assert house_rules(variant) == {"passes": "any", "takebacks": "no", "runs": "yes"}


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("freecell", {"passes": 2}, "FreeCell has no house rule 'passes'"),
        ("corners", {"runs": "yes"}, "Its house rules are passes, takebacks, spaces"),
        ("czarina", {"spaces": "kings"}, "one of any, stock, waste"),
        ("emperor", {"passes": True}, "passes cannot be True"),
        ("emperor", {"passes": 10**5000}, "one of 1, 2, 3, any"),
        ("emperor", {"runs": [1]}, "one of yes, no"),
    ],
    ids=range(6),
)
def test_bad_house_rules(name, typed, cause):
    with pytest.raises(Refusal, match=cause):
        with_house_rules(GAMES[name], **typed)
