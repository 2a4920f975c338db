"""Everything that the page draws for a position, and what a screen reader finds there."""

from math import ceil
from typing import Literal, TypedDict

from ..cards import RANKS, code
from ..game import Game, written_piles
from ..rules.notation import pile_name, piles_of
from ..rules.table import REDEALS, STOCK, WASTE, Kind, Position, Table, kind_of
from ..words import table as say
from ..words.cards import card_name
from ..words.phrase import joined
from .gestures import targets
from .speech import pile_contents

_MOST_FRAMES = 300


class StockView(TypedDict):
    # It has cards; it is empty and can be redealt; its passes are spent; or there is nothing to redeal.
    state: Literal["cards", "redeal", "spent", "empty"]
    draws: int  # how many more empty it
    passes: str  # "pass 1 of 3", where passes are counted


class TableView(TypedDict):
    deal: int | None
    shape: Literal["columns", "cross"]
    base: str  # the rank that starts a foundation, or "" while no card is known
    piles: dict[str, list[str]]  # a game without a stock has no "s" or "w"
    kinds: dict[str, Kind]
    titles: dict[str, str]  # "Pile 3"
    labels: dict[str, str]  # the title and the cards, as spoken
    lifts: dict[str, list[list[str]]]  # where the top 1, 2, ... cards may go; no more can be picked up
    names: dict[str, str]  # each card that can be picked up, as spoken
    stock: StockView


def table_view(game: Game) -> TableView:
    table, position, rules = game.table, game.position, game.rules
    piles, stock, lifts = piles_of(rules), _stock(table, position), _lifts(table, position)
    titles = {name: say.title(rules.shape, name) for name in piles}
    contents = {name: pile_contents(table, position, pile) for name, pile in piles.items()}
    if "s" in piles:
        redeal = {"redeal": say.REDEAL(), "spent": say.NO_REDEAL()}.get(stock["state"], "")
        contents["s"] = joined(contents["s"], stock["passes"], redeal, by=", ")
    free = (
        card for name, pile in piles.items() for card in table.cards(position, pile)[::-1][: len(lifts[name])]
    )
    return {
        "deal": game.deal,
        "shape": rules.shape,
        "base": RANKS[table.base],
        "piles": game.piles(),
        "kinds": {name: kind_of(pile) for name, pile in piles.items()},
        "titles": titles,
        "labels": {name: say.LABEL(place=titles[name], contents=contents[name]).spoken for name in piles},
        "lifts": lifts,
        "names": {code(card): card_name(card).spoken for card in free},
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
        "labels": view["titles"],
        "lifts": {name: [] for name in view["piles"]},
        "names": {},
    }


def _lifts(table: Table, position: Position) -> dict[str, list[list[str]]]:
    lifts: dict[str, list[list[str]]] = {}
    for name, pile in piles_of(table.rules).items():
        runs = lifts[name] = []
        while not table.lift_obstacle(position, pile, len(runs) + 1):
            runs.append([pile_name(target) for target in targets(table, position, pile, len(runs) + 1)])
    return lifts


def _stock(table: Table, position: Position) -> StockView:
    state: Literal["cards", "redeal", "spent", "empty"]
    if position[STOCK]:
        state = "cards"
    elif position[WASTE]:
        state = "redeal" if table.may_redeal(position) else "spent"
    else:
        state = "empty"
    passes = table.rules.passes or 1
    counted = say.PASS(number=passes - len(position[REDEALS]), passes=passes) if passes > 1 else ""
    return {"state": state, "draws": ceil(len(position[STOCK]) / table.rules.draw), "passes": counted}
