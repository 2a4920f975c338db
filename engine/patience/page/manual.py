"""The rules in words, for a game's page and for whatever house rules are in play."""

from typing import TypedDict

from ..rules.choices import Rules
from ..rules.house import house_options, house_values, standard
from ..words import manual as say
from ..words.games import HOUSE_CHOICES, HOUSE_LABELS
from ..words.phrase import Words, joined


class HouseRule(TypedDict):
    name: str
    label: str
    choices: list[tuple[str, str]]
    standard: str


class Manual(TypedDict):
    reminder: str  # the rules in a line
    sections: list[tuple[str, str]]
    house: dict[str, str]  # the value of each house rule
    holds: list[str]  # the conditions that hold, of those that a page's tips name in `data-if`


def manual(rules: Rules) -> Manual:
    builds, building = say.BUILDS[rules.builds](), rules.builds != "none"
    moving = say.LIFTS[rules.lifts]() if building else ""
    whole_suits = say.WHOLE_SUITS() if rules.goes_home == "suits" else ""
    foundations = joined(
        whole_suits or say.BASE[rules.base](), say.FILL_ALL(), say.TAKEBACKS[rules.takebacks]()
    )
    tableau = joined(
        builds,
        say.WRAPS() if building and rules.wraps else "",
        moving,
        _shifting(rules) if building and rules.lifts == "one" else "",
        say.TURNS_OVER() if rules.face_down else "",
        say.SPACES[rules.refill or rules.space_takes](),
    )
    sections: list[tuple[str, str]] = [(say.FOUNDATIONS(), foundations), (say.TABLEAU(), tableau)]
    if rules.cells:
        sections.append((say.CELLS(), say.CELL()))
    if rules.deals:
        sections.append((say.STOCK(), say.DEALS()))
    if rules.has_waste:
        draws = say.DRAWS_ONE() if rules.draw == 1 else say.DRAWS(cards=rules.draw)
        sections.append((say.STOCK_AND_WASTE(), joined(draws, say.WASTE(), _passes(rules.passes))))
    reminder = joined(builds, "" if rules.lifts == "run" else moving, whole_suits or say.GOAL[rules.base]())
    return {
        "reminder": reminder,
        "sections": sections,
        "house": house_values(rules),
        "holds": _conditions(rules),
    }


def _shifting(rules: Rules) -> str:
    """How long a run can be carried a card at a time. A space that takes only kings is no help."""
    if rules.space_takes != "any":
        return joined(say.SHIFTS(), say.CELLS_ADD()) if rules.cells else ""
    return joined(say.SHIFTS(), say.CELLS_AND_SPACES() if rules.cells else say.SPACES_DOUBLE())


def _conditions(rules: Rules) -> list[str]:
    conditions = {
        "standard": rules == standard(rules),
        "takebacks": rules.takebacks,
        "house-rules": rules != standard(rules),
        "open-spaces": rules.space_takes == "any" and not rules.refills,
        "king-spaces": rules.space_takes == "king",
        "stock-refills": rules.refill == "stock",
        "single-cards": rules.lifts == "one",
        "redeals": rules.passes != 1,
    }
    return [name for name, holds in conditions.items() if holds]


def _passes(passes: int | None) -> Words:
    if passes is None:
        return say.ANY_PASSES()
    return say.ONE_PASS() if passes == 1 else say.PASSES(passes=passes)


def house_menu(rules: Rules) -> list[HouseRule]:
    usual = house_values(standard(rules))
    return [
        {
            "name": name,
            "label": HOUSE_LABELS[name](),
            "choices": [(value, HOUSE_CHOICES[name][value]()) for value in values],
            "standard": usual[name],
        }
        for name, values in house_options(rules).items()
    ]
