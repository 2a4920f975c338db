"""Everything that the page draws for a position."""

from typing import TypedDict

from ..cards import RANKS
from ..game import Game, written_piles
from ..rules.notation import pile_name, piles_of
from ..rules.refusals import lift_refusal
from ..rules.table import REDEALS, STOCK, WASTE, Position, Table
from .gestures import ways
from .speech import pile_contents, pile_title

_MOST_FRAMES = 300


class StockView(TypedDict):
    passes: str
    empty: str


class TableView(TypedDict):
    deal: int | None
    cross: bool
    base: str
    fan: int
    piles: dict[str, list[str]]
    labels: dict[str, str]
    lifts: dict[str, list[list[str]]]
    stock: StockView


def table_view(game: Game) -> TableView:
    table, position, rules = game.table, game.position, game.rules
    stock = _stock(table, position)
    labels = {
        name: f"{pile_title(rules, pile).capitalize()}: {pile_contents(table, position, pile)}"
        for name, pile in piles_of(rules).items()
    }
    labels["s"] += "".join(f", {part}" for part in (stock["passes"], stock["empty"]) if part)
    return {
        "deal": game.deal,
        "cross": rules.shape == "cross",
        "base": RANKS[table.base],
        "fan": rules.draw,
        "piles": game.piles(),
        "labels": labels,
        "lifts": _lifts(table, position),
        "stock": stock,
    }


def frames(game: Game, since: int) -> list[dict[str, list[str]]]:
    """The piles after each move between an earlier count of moves and now, so that each can be shown."""
    between = game.positions[since + 1 : game.played][:_MOST_FRAMES]
    return [written_piles(game.table, position) for position in between]


def face_down(view: TableView) -> TableView:
    """The same table with no card known, to show until Python is up."""
    return {
        **view,
        "deal": None,
        "base": "",
        "piles": {name: ["??"] * len(cards) for name, cards in view["piles"].items()},
        "labels": {name: label.partition(":")[0] for name, label in view["labels"].items()},
        "lifts": {name: [] for name in view["piles"]},
    }


def _lifts(table: Table, position: Position) -> dict[str, list[list[str]]]:
    """For each pile, where its top 1, 2, ... cards may go. A longer run cannot be picked up."""
    found = ways(table, position)
    lifts: dict[str, list[list[str]]] = {}
    for name, pile in piles_of(table.rules).items():
        runs = lifts[name] = []
        while not lift_refusal(table, position, pile, len(runs) + 1):
            runs.append([pile_name(target) for target in found.get((pile, len(runs) + 1), ())])
    return lifts


def _stock(table: Table, position: Position) -> StockView:
    passes = table.rules.passes
    empty = "redeal" if table.can_draw(position) else "no redeal" if position[WASTE] else ""
    return {
        "passes": f"pass {passes - len(position[REDEALS])} of {passes}" if passes and passes > 1 else "",
        "empty": "" if position[STOCK] else empty,
    }
