"""The rules in words, what is said when cards stay where they are, and what Collect sends home."""

import re

import pytest

from patience.cards import EMPTY
from patience.page.manual import manual
from patience.rules.games import GAMES
from patience.rules.house import with_house_rules
from patience.rules.notation import parse_card, parse_move, parse_pile, pile_name
from patience.rules.refusals import carry_refusal, tap_refusal
from patience.rules.safe import collect_refusal, safe_moves
from patience.rules.table import DRAW, table_of
from patience.site.node import WEB


def arranged(name, *tableau, cells="", waste="", stock="QD", home="", base="AC", **house):
    """A table and a position in its first pass. Piles that are not given hold a king."""

    def cards(text):
        return bytes(map(parse_card, text.split()))

    rules = with_house_rules(GAMES[name], **house)
    table = table_of(rules, parse_card(base) % 13)
    piles = [*map(cards, tableau), *[cards("KS")] * (table.width - len(tableau))]
    piles += [cards(cells)[i : i + 1] for i in reversed(range(rules.cells))]
    tops = cards(home).ljust(4 * rules.decks, bytes([EMPTY]))
    return table, (
        *piles,
        cards(waste),
        cards(stock) if rules.stock else b"",
        tops,
        bytes((rules.passes or 1) - 1),
    )


@pytest.mark.parametrize(
    ("layout", "move", "reason"),
    [
        (arranged("czarina", "5H 4C", "9D"), "t1-t2x2", "The 5♥ is covered by the 4♣."),
        (arranged("czarina", "5H 4C", "6D"), "t1-t2x2", "with no spare space only 1 can go."),
        (arranged("czarina", "5H 4C", "9D", runs=True), "t1-t2x2", "The 5♥ needs a 6."),
        (arranged("czarina", "5H 4C", home="4H"), "t1-f1x2", "Cards go to a foundation one at a time."),
        (
            arranged("czarina", "6D", home="5H", takebacks=False),
            "f1-t1",
            "cannot come back from a foundation.",
        ),
        (arranged("klondike-3", "2S", waste="AH 9D 3C"), "w-t1x3", "The A♥ is covered by the 9♦."),
        (arranged("josephine", "5H 4H 9C", "6H"), "t1-t2x3", "covered by cards that are not a run."),
        (arranged("josephine", "5H 9C 8C", "6H"), "t1-t2x3", "The 5♥ is covered by the 9♣."),
        (arranged("klondike", "5H", ""), "t1-t2", "Only a king can fill a space."),
        (arranged("klondike", "5H 4C", "6C", "", runs=False), "t1-t2x2", "only one card moves at a time."),
        (arranged("indian", "5H", "6H"), "t1-t2", "The 5♥ needs a 6 of another suit."),
        (arranged("emperor", "KH", "AS"), "t1-t2", "The K♥ cannot be built on any card."),
        (arranged("freecell", "5H", cells="9C"), "t1-c1", "A cell holds only one card."),
        (
            arranged("freecell", "5H 4C 3D", "6S", cells="9C 9D 9H"),
            "t1-t2x3",
            "with 1 free cell and no spare space only 2 can go.",
        ),
        (arranged("freecell", home="AH", takebacks=True), "f1-c1", "only from the tableau or another cell."),
        (
            arranged("freecell", "5H 4C 3D", "6S", "", cells="9C 9D 9H", spaces="kings"),
            "t1-t2x3",
            "with 1 free cell only 2 can go.",
        ),
        (arranged("spider", "5H", ""), "t1-f1", "Build it from king to ace, and it goes by itself."),
        (arranged("spider", "5H 4S", "6H"), "t1-t2x2", "only if they are all of one suit."),
        (arranged("spider", "5H 4S", ""), "d", "Fill every space before you deal."),
        (arranged("spider", stock=""), "d", "there are no more deals."),
        (arranged("yukon", "5H 9S", "6H"), "t1-t2x2", "The 5♥ needs a black 6."),
        (arranged("freecell"), "d", "FreeCell has no stock."),
    ],
)
def test_a_drop_is_refused_for_its_true_reason(layout, move, reason):
    table, position = layout
    assert carry_refusal(table, position, parse_move(table.rules, move)).endswith(reason)


@pytest.mark.parametrize(
    ("layout", "pile", "count", "reason"),
    [
        (arranged("czarina", "5H 4C"), "t1", 2, "The 5♥ is covered by the 4♣."),
        (arranged("klondike", "5H 4C", home="4H"), "t1", 2, "The 5♥ is covered by the 4♣."),
        (arranged("klondike", "5H 4C"), "t1", 2, "There is no move for the 5♥. The 5♥ needs a black 6."),
    ],
)
def test_a_tap_is_refused_for_its_true_reason(layout, pile, count, reason):
    table, position = layout
    assert tap_refusal(table, position, parse_pile(table.rules, pile), count) == reason


@pytest.mark.parametrize(
    ("layout", "sources"),
    [
        (arranged("klondike", "5H", home="4H 3C 3S 2D"), ["t1"]),  # the black fours can go home too
        (arranged("klondike", waste="AH"), ["w"]),
        (arranged("klondike-3", waste="AH", passes=1), ["w"]),
        (arranged("emperor", "2H", home="AH AH"), ["t1"]),
        (arranged("freecell", cells="9C AD"), ["c2"]),
        (arranged("czarina", "7D 6H", waste="6S", home="6C", base="6C"), ["w", "t1"]),
    ],
)
def test_what_collect_sends_home(layout, sources):
    assert [pile_name(move[0]) for move in safe_moves(*layout)] == sources


@pytest.mark.parametrize(
    ("layout", "reason"),
    [
        (arranged("klondike", "5H"), "No card can go home now."),
        (arranged("klondike", "5H", home="4H 4C 2S 3D"), "The 5♥ may still be wanted to build on."),
        (arranged("klondike-3", waste="AH"), "Sending the A♥ home could change which cards come up later."),
        (arranged("emperor", "2H", home="AH"), "The other 2♥ may need that foundation first."),
        (arranged("czarina", "6H", home="6C", base="6C"), "Sending the 6♥ home would force a refill."),
        (arranged("czarina", "7D 6H", base="6C", takebacks=False), "The 6♥ may still be wanted to build on."),
        (arranged("czarina", waste="6H", base="6C", spaces="waste"), "Sending the 6♥ home could change"),
    ],
)
def test_collect_says_why_it_sends_nothing(layout, reason):
    assert not safe_moves(*layout)
    assert collect_refusal(*layout).startswith(reason)
    assert ("yourself" in collect_refusal(*layout)) == ("No card" not in reason)


def test_the_last_pass_is_refused_in_plain_words():
    table, position = arranged("forty-and-eight", waste="5H", stock="")
    assert (
        carry_refusal(table, (*position[:-1], b""), DRAW) == "The stock is empty, and that was the last pass."
    )


@pytest.mark.parametrize(
    ("name", "house", "cells", "spaces"),
    [
        ("freecell", {}, True, True),
        ("freecell", {"spaces": "kings"}, True, False),
        ("freecell", {"runs": True}, False, False),
        ("emperor", {}, False, True),
        ("klondike", {"runs": False}, False, False),
    ],
)
def test_the_rules_say_what_helps_to_carry_a_run(name, house, cells, spaces):
    text = str(manual(with_house_rules(GAMES[name], **house))["sections"])
    assert ("free cell adds" in text, "doubles" in text) == (cells, spaces)


@pytest.mark.parametrize("name", GAMES)
def test_the_conditions_of_a_games_tips_hold_under_its_own_rules(name):
    page = (WEB / "pages" / "games" / f"{name}.html").read_text("utf-8")
    needed = {condition for each in re.findall('data-if="(.*?)"', page) for condition in each.split()}
    assert needed - {"house-rules"} <= set(manual(GAMES[name])["holds"])


def test_house_rules_change_the_conditions_of_tips():
    usual = set(manual(GAMES["emperor"])["holds"])
    changed = set(manual(with_house_rules(GAMES["emperor"], takebacks=False, spaces="kings"))["holds"])
    assert (usual - changed, changed - usual) == (
        {"standard", "takebacks", "open-spaces"},
        {"house-rules", "king-spaces"},
    )
