"""Addresses of games. The page splits an address into named fields, and these give them their meaning."""

from typing import NamedTuple

from ..rules.house import HOUSE_RULES, house_rules, with_house_rules
from ..rules.notation import parse_deal, parse_game, quoted
from ..words import session as say
from ..words.phrase import Refusal
from .attempt import Start
from .record import GameRecord, Rival

_NAMING = ("deal", "layout", "daily", "puzzle", "lesson", "practice")


class Link(NamedTuple):
    house: dict[str, str] | None = None  # None if the link names no rule
    deal: int | None = None
    layout: str = ""
    moves: str = ""
    rival: Rival | None = None
    daily: str | None = None  # a date, or "" for today
    puzzle: str | None = None
    lesson: str | None = None
    practice: str | None = None  # a habit, or "" for all

    @property
    def names_a_game(self) -> bool:
        return bool(self.deal or self.layout) or (self.daily, self.puzzle, self.lesson) != (None,) * 3

    @property
    def says_more(self) -> bool:
        """Whether the deal's own address would leave out something that this one asks for."""
        return bool(self.moves or self.rival) or "" in (self.daily, self.puzzle)


def read_house(game: str, typed: dict[str, str]) -> dict[str, str]:
    return house_rules(with_house_rules(parse_game(game), **typed))


def read_link(game: str, fields: dict[str, str]) -> Link:
    moves, beat = (_line(fields.get(name, "")) for name in ("moves", "beat"))
    named = [name for name in _NAMING if name in fields]
    if len(named) > 1:
        raise Refusal(say.LINK_NAMES_TWO(one=named[0], other=named[1]))
    if (moves or beat) and named not in (["deal"], ["layout"]) and (moves or named != ["puzzle"]):
        raise Refusal(say.LINK_WITHOUT_DEAL())
    typed = {name: fields[name] for name in HOUSE_RULES if name in fields}
    house = read_house(game, typed) if typed else None
    if house and named and named[0] not in ("deal", "layout"):
        raise Refusal(say.STANDARD_RULES_ONLY())
    return Link(
        house,
        parse_deal(fields["deal"]) if "deal" in fields else None,
        fields.get("layout", ""),
        moves,
        {"moves": beat, "ms": 1000 * _seconds(fields), "aided": "helped" in fields} if beat else None,
        fields.get("daily"),
        fields.get("puzzle"),
        fields.get("lesson"),
        fields["practice"].lower() if "practice" in fields else None,
    )


def _line(text: str) -> str:
    return "".join(text.split()).lower().strip(".")


def _seconds(fields: dict[str, str]) -> int:
    text = fields.get("seconds", "0")
    if not (text.isdecimal() and len(text) < 10):
        raise Refusal(say.NOT_A_TIME(typed=quoted(text)))
    return int(text)


def write_link(record: GameRecord, *more: str) -> str:
    """The deal's address after the game's page. What may be long goes after "#", which no server sees."""
    start = Start.of(record)
    query = [f"deal={start.deal}"] * bool(start.deal) + [
        f"{rule}={value}" for rule, value in start.house.items()
    ]
    return _address(query, [f"layout={start.layout}"] * bool(start.layout) + list(more))


def address_of(record: GameRecord, *more: str) -> str:
    """What the address bar shows, and so what a browser shares: the deal, by its day or name if it has one."""
    if record["kind"] in ("daily", "puzzle", "lesson"):
        return _address([f"{record['kind']}={record['day'] or record['lesson']}"], list(more))
    return write_link(record, *more)


def _address(query: list[str], fragment: list[str]) -> str:
    return "".join(mark + "&".join(fields) for mark, fields in (("?", query), ("#", fragment)) if fields)
