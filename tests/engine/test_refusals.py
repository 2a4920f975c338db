"""What is said when cards stay where they are, and what Collect sends home."""

import pytest

from patience.cards import EMPTY
from patience.rules.games import GAMES
from patience.rules.house import with_house_rules
from patience.rules.notation import parse_card, parse_move, parse_pile, pile_name
from patience.rules.refusals import carry_refusal, tap_refusal
from patience.rules.safe import collect_refusal, safe_moves
from patience.rules.table import table_of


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
        (arranged("klondike", "5H", ""), "t1-t2", "Only a king can fill a space."),
        (arranged("klondike", "5H 4C", "6C", "", runs=False), "t1-t2x2", "room to carry only 1."),
        (arranged("indian", "5H", "6H"), "t1-t2", "The 5♥ needs a 6 of another suit."),
        (arranged("emperor", "KH", "AS"), "t1-t2", "The K♥ cannot be built on any card."),
        (arranged("freecell", "5H", cells="9C"), "t1-c1", "A cell holds only one card."),
        (arranged("freecell", "5H 4C 3D", "6S", cells="9C 9D 9H"), "t1-t2x3", "room to carry only 2."),
        (arranged("freecell", home="AH", takebacks=True), "f1-c1", "only from the tableau or another cell."),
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
