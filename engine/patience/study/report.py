"""Measured odds, as a person reads them."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..rules.games import GAMES

_SHARE = "{share:>7.1%}  ({low:.1%} to {high:.1%})"
_DIFFERENCE = "{share:>+7.1%}  ({low:+.1%} to {high:+.1%})"
_ROWS = {
    "player": f"Won by player   {_SHARE}",
    "hints": f"Won by hints    {_SHARE}",
    "difference": f"Player − hints  {_DIFFERENCE}, paired by deal",
    "won": f"Proved winnable {_SHARE}",
    "lost": f"Proved lost     {_SHARE}",
}
_PAIRED_ROWS = {
    "player": f"Won by player   {_DIFFERENCE}",
    "hints": f"Won by hints    {_DIFFERENCE}",
    "won": f"Winnable        {_DIFFERENCE}, among the {{of}} decided under both",
}


class Odds(dict[str, Any]):
    """What `patience odds --json` gives. It prints as the command's table."""

    def __repr__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        numbers = [result["deal"] for result in self["results"]]
        first, last, count = min(numbers), max(numbers), len(numbers)
        deals = f"deals {first} to {last}" if last - first + 1 == count else f"{count} deals"
        yield f"{self._title(self)}, {deals} (95% intervals)"
        yield from _rows(_ROWS, self)
        if "against" in self:
            yield f"\nAgainst {self._title(self['against'])}"
            yield from _rows(_ROWS, self["against"])
            yield "\nThe first less the second, paired by deal"
            yield from list(_rows(_PAIRED_ROWS, self["paired"])) or ["No deal was decided under both."]

    def _title(self, side: Mapping[str, Any]) -> str:
        return ", ".join([GAMES[self["game"]].name, *map("=".join, side["rules"].items())])


def _rows(rows: Mapping[str, str], figures: Mapping[str, Any]) -> Iterator[str]:
    return (row.format_map(figures[key]) for key, row in rows.items() if key in figures)
