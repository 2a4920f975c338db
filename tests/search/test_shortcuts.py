"""A shortcut is taken only under rules for which someone has proved it."""

import random
from typing import get_args, get_type_hints

import pytest

from patience.cards import DOWN
from patience.rules import shortcuts
from patience.rules.choices import Rules, Stock
from patience.rules.games import GAMES
from patience.rules.house import house_options, with_house_rules
from patience.rules.shortcuts import NO_EFFECT_ON_PLAY, PROVED_FOR, UNPROVED, shortcuts_for, values_of
from patience.rules.table import Table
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
