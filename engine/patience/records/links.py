"""Links to a deal, with or without its moves."""

from typing import NamedTuple

from ..game import Game
from ..rules.notation import parse_deal
from .record import write_line


class Link(NamedTuple):
    deal: int | None = None
    moves: str = ""


def read_link(deal: str | None, moves: str | None) -> Link:
    """From the address's "deal" parameter and the "moves" after its "#"."""
    line = "".join((moves or "").split()).lower().strip(".")
    if deal is None and line:
        raise ValueError("This link has moves but no deal number.")
    return Link(None if deal is None else parse_deal(deal), line)


def write_link(game: Game, with_moves: bool) -> str:
    """The address after the game's page. Moves go after "#", which no server sees or limits."""
    moves = f"#moves={write_line(game, game.cursor)}" if with_moves and game.cursor else ""
    return f"?deal={game.deal}{moves}"
