"""Addresses of games. The page splits an address into named fields, and these give them their meaning."""

from typing import NamedTuple

from ..rules.house import HOUSE_RULES, house_rules, with_house_rules
from ..rules.notation import parse_deal, parse_game, quoted
from ..words import session as say
from ..words.phrase import Refusal
from .record import GameRecord, Rival

_NAMING = ("deal", "layout", "daily", "puzzle", "lesson", "practice")


class Link(NamedTuple):
    house: dict[str, str] | None = None  # None if the link names no rule
    deal: int | None = None
    layout: str = ""
    moves: str = ""
    rival: Rival | None = None
    what: str = ""  # the one field of _NAMING that it has, if any
    name: str = ""  # its value, which is empty for today, the first lesson or every habit

    @property
    def names_a_game(self) -> bool:
        return bool(self.deal or self.layout) or self.what in ("daily", "puzzle", "lesson")

    @property
    def says_today(self) -> bool:
        return self.what in ("daily", "puzzle") and not self.name


def read_house(game: str, typed: dict[str, str]) -> dict[str, str]:
    return house_rules(with_house_rules(parse_game(game), **typed))


def read_link(game: str, fields: dict[str, str]) -> Link:
    moves, beat = (_line(fields.get(name, "")) for name in ("moves", "beat"))
    named = [name for name in _NAMING if name in fields]
    if len(named) > 1:
        raise Refusal(say.LINK_NAMES_TWO(one=named[0], other=named[1]))
    what = named[0] if named else ""
    if (moves and what not in ("deal", "layout")) or (beat and what not in ("deal", "layout", "puzzle")):
        raise Refusal(say.LINK_WITHOUT_DEAL())
    typed = {name: fields[name] for name in HOUSE_RULES if name in fields}
    house = read_house(game, typed) if typed else None
    if house and what not in ("", "deal", "layout"):
        raise Refusal(say.STANDARD_RULES_ONLY())
    return Link(
        house,
        parse_deal(fields["deal"]) if "deal" in fields else None,
        fields.get("layout", ""),
        moves,
        {"moves": beat, "ms": 1000 * _seconds(fields), "aided": "helped" in fields} if beat else None,
        what,
        fields[what] if what else "",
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
    query = ({"deal": record["deal"]} if record["deal"] else {}) | record["house"]
    layout = [f"layout={record['layout']}"] if record["layout"] else []
    return _address([f"{name}={value}" for name, value in query.items()], [*layout, *more])


def address_of(record: GameRecord, *more: str) -> str:
    """What the address bar shows, and so what a browser shares: the deal, by its day or name if it has one."""
    if record["kind"] in ("daily", "puzzle", "lesson"):
        return _address([f"{record['kind']}={record['day'] or record['lesson']}"], list(more))
    return write_link(record, *more)


def _address(query: list[str], fragment: list[str]) -> str:
    return "".join(mark + "&".join(fields) for mark, fields in (("?", query), ("#", fragment)) if fields)
