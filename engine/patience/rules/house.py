"""House rules: the choices of a game that a player may change, as people type them and as links write them."""

from __future__ import annotations

from typing import Any

from ..words import refusals as say
from ..words.phrase import Refusal
from .choices import Rules
from .games import GAMES
from .notation import letters, quoted

HOUSE_RULES = ("passes", "takebacks", "runs", "spaces")

_YES_OR_NO = {
    "true": "yes",
    "on": "yes",
    "y": "yes",
    "1": "yes",
    "false": "no",
    "off": "no",
    "n": "no",
    "0": "no",
}
_SYNONYMS = {
    "passes": {"one": "1", "two": "2", "three": "3", "unlimited": "any"},
    "takebacks": _YES_OR_NO,
    "runs": _YES_OR_NO,
    "spaces": {"king": "kings"},
}


def standard(rules: Rules) -> Rules:
    """The same game without house rules."""
    return GAMES.get(rules.id, rules)


def house_options(rules: Rules) -> dict[str, tuple[str, ...]]:
    """The house rules that a game offers, and the values of each."""
    if standard(rules).lifts not in ("one", "run"):
        return {}
    options = {
        "passes": ("1", "2", "3", "any") if rules.stock else (),
        "takebacks": ("yes", "no"),
        "runs": ("yes", "no") if rules.builds != "none" else (),
        "spaces": ("any", "stock", "waste") if rules.shape == "cross" else ("any", "kings"),
    }
    return {name: values for name, values in options.items() if values}


def house_values(rules: Rules) -> dict[str, str]:
    """The present value of each house rule that the game offers."""
    values = {
        "passes": str(rules.passes or "any"),
        "takebacks": "yes" if rules.takebacks else "no",
        "runs": "no" if rules.lifts == "one" else "yes",
        "spaces": rules.refill or ("kings" if rules.space_takes == "king" else "any"),
    }
    return {name: values[name] for name in house_options(rules)}


def house_rules(rules: Rules) -> dict[str, str]:
    """How these rules differ from the standard game's, in the one form that links and records use."""
    usual = house_values(standard(rules))
    return {name: value for name, value in house_values(rules).items() if value != usual[name]}


def with_house_rules(rules: Rules, /, **typed: object) -> Rules:
    """The rules with these choices changed. A value of None changes nothing."""
    for typed_name, typed_value in typed.items():
        if typed_value is not None:
            rules = _changed(rules, *_parse(rules, typed_name, typed_value))
    return rules


def _parse(rules: Rules, typed_name: str, typed_value: object) -> tuple[str, str]:
    options, name = house_options(rules), letters(typed_name)
    if not options:
        raise Refusal(say.NO_HOUSE_RULES(game=rules.title))
    if name not in options:
        raise Refusal(
            say.NO_SUCH_HOUSE_RULE(game=rules.title, typed=quoted(typed_name), names=", ".join(options))
        )
    text = typed_value.strip().lower() if isinstance(typed_value, str) else quoted(typed_value).lower()
    value = _SYNONYMS[name].get(text, text)
    if value not in options[name]:
        values = ", ".join(options[name])
        raise Refusal(
            say.BAD_HOUSE_RULE(game=rules.title, name=name, typed=quoted(typed_value), values=values)
        )
    return name, value


def _changed(rules: Rules, name: str, value: str) -> Rules:
    if name == "passes" and rules.stock:
        return rules._replace(stock=rules.stock._replace(passes=None if value == "any" else int(value)))
    if name == "takebacks":
        return rules._replace(takebacks=value == "yes")
    if name == "runs":
        return rules._replace(lifts="run" if value == "yes" else "one")
    refill: Any = value if value in ("stock", "waste") else None
    return rules._replace(space_takes="king" if value == "kings" else "any", refill=refill)
