"""A shortcut is taken only under rules for which someone has proved it."""

import random
from typing import get_args, get_type_hints

import pytest

from patience.cards import ACE, CODES, DOWN, EMPTY
from patience.rules import shortcuts
from patience.rules.choices import Rules, Stock
from patience.rules.games import GAMES
from patience.rules.house import house_options, with_house_rules
from patience.rules.shortcuts import NO_EFFECT_ON_PLAY, PROVED_FOR, UNPROVED, shortcuts_for, values_of
from patience.rules.table import Table, table_of
from patience.solver.steps import Steps
from tests.search.helpers import any_ending
from tests.search.test_any_rules import check_solver, winnable


def is_classified(rule, value):
    return any(value in values.get(rule, ()) for values in [*PROVED_FOR.values(), UNPROVED])


def named_values(kind):
    """The values that a type lists. A number has none."""
    if kind is bool:
        return [False, True]
    return [
        value
        for part in get_args(kind)
        for value in ([part] if isinstance(part, str | int) else named_values(part))
    ]


def test_every_rule_and_every_value_is_classified():
    kinds = get_type_hints(Rules) | get_type_hints(Stock)
    met = {(rule, value) for rule, kind in kinds.items() for value in named_values(kind)}
    for game in GAMES.values():
        houses = [{name: value} for name, values in house_options(game).items() for value in values]
        met |= {
            each for house in [{}, *houses] for each in values_of(with_house_rules(game, **house)).items()
        }
    assert {rule for rule, _ in met} | {"stock", *NO_EFFECT_ON_PLAY} == set(kinds)
    unclassified = [each for each in met if each[0] not in NO_EFFECT_ON_PLAY and not is_classified(*each)]
    assert unclassified == [], "List each in rules/shortcuts.py."


@pytest.mark.parametrize("change", [{"lifts": "new"}, {"decks": 3}, {"stock": Stock(2, None)}], ids=str)
def test_a_value_that_is_not_listed_gets_no_shortcut(change):
    assert any(shortcuts_for(GAMES["klondike"]))
    assert not any(shortcuts_for(GAMES["klondike"]._replace(**change)))


def test_a_rule_that_is_not_listed_gets_no_shortcut(monkeypatch):
    monkeypatch.setattr(shortcuts, "NO_EFFECT_ON_PLAY", ("id", "name", "tableau"))
    assert not any(shortcuts_for.__wrapped__(GAMES["klondike"]))


def test_a_new_way_of_lifting_needs_only_its_obstacle_for_verdicts_to_hold(monkeypatch):
    def any_two_cards(table, position, source, count):
        if source in range(table.width) and count == 2 <= len(position[source]):
            return "face down" if position[source][-2] >= DOWN else None
        return usual(table, position, source, count)

    usual = Table.lift_obstacle
    monkeypatch.setattr(Table, "lift_obstacle", any_two_cards)
    rules, truths = GAMES["klondike"]._replace(lifts="pairs", tableau=(5, 5, 5), stock=None), []
    for seed in range(40):
        table, position = any_ending(rules, random.Random(seed))
        assert Steps(table).children(position) == [
            table.after(position, move) for move in table.moves(position)
        ]
        if (truth := winnable(table, position)) is not None and check_solver(table, position, truth):
            truths.append(truth)
    assert min(truths.count(True), truths.count(False)) > 3


RUNS = Rules("runs", "Runs", (), "any-suit", lifts="run", takebacks=False, stock=None)
REFILLS = RUNS._replace(refill="stock", stock=Stock(passes=2))

# Endings that can be won, but not by a search that drops one guard: the rules, the piles, the waste and the stock.
GUARDED = {
    "whole runs, by other suit": (
        RUNS._replace(builds="other-suit"),
        "QS QC TS 8C TC QH JS / KD 9C KS JC KH JH KC / TD TH 9S JD QD / /",
    ),
    "whole runs, where ranks wrap": (
        RUNS._replace(wraps=True),
        "7S 6H / 9H KH 5H 8H TH JH 4H QH 3H AS 6S 5S 4S 3S 2S AH KS QS JS TS 9S 8S 7H / 2H / /",
    ),
    "whole runs, with a cell": (
        RUNS._replace(builds="other-colour", cells=1),
        "QC KD KS 8C 9C QD / TC KC JC QS / / /",
    ),
    "whole runs, with refills": (REFILLS._replace(builds="other-colour"), "QH JS / / QS TH TS KS 9S JH KH /"),
    "safe cards, with a refill to come after a redeal": (
        REFILLS._replace(builds="same-suit", lifts="one", takebacks=True),
        "8S / JS / QH TD QD KC JH QS TS 9D KS TH 9S KH JD KD /",
    ),
    "safe cards, where any card lifts": (
        RUNS._replace(builds="other-colour", lifts="any", space_takes="king"),
        "QH QS QD TH KS / KH TD JH JC TC / KD QC KC JD / /",
    ),
    "like piles, before a deal": (
        GAMES["spider-1"],
        "9S 8S JS 7S 6S 5S 4S 3S 2S AS 3S 2S AS TS TS 9S 8S / 7S 6S / 5S 4S KS QS / / JS KS QS",
    ),
}


@pytest.mark.parametrize("guard", GUARDED)
def test_an_ending_that_needs_a_guard_is_won(guard):
    rules, written = GUARDED[guard]
    piles = [bytes(map(CODES.index, pile.split())) for pile in written.split("/")]
    table, left = (
        table_of(rules._replace(tableau=(1,) * (len(piles) - 2 - rules.cells)), ACE),
        b"".join(piles),
    )
    if rules.goes_home == "suits":
        home = [CODES.index("KS")] * 6 + [EMPTY] * 2
    else:
        gone = [[card for card in range(ace, ace + 13) if card not in left] for ace in range(0, 52, 13)]
        home = [max(cards, default=EMPTY) for cards in gone]
    position = (*piles, bytes(home), bytes(rules.passes - 1))
    assert check_solver(table, position, True, 100_000)
