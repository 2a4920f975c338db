"""Everything that the page draws for a position, and what a screen reader finds there."""

from itertools import pairwise
from math import ceil
from typing import Literal, TypedDict

from ..cards import RANKS, code
from ..game import Game, written_piles
from ..rules.notation import pile_name, piles_of
from ..rules.table import FOUNDATIONS, REDEALS, STOCK, WASTE, Kind, Position, Table, kind_of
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
    wholeSuits: bool  # whether the foundations take only those
    piles: dict[str, list[str]]  # "s" and "w" only where the game has them
    kinds: dict[str, Kind]
    titles: dict[str, str]  # "Pile 3"
    labels: dict[str, str]  # the title and the cards, as spoken
    lifts: dict[str, list[list[str]]]  # where the top 1, 2, ... cards may go; no more can be picked up
    shaded: dict[str, int]  # how many cards lie under a pile's movable run, where that is hard to make out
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
        "wholeSuits": rules.goes_home == "suits",
        "piles": game.piles(),
        "kinds": {name: kind_of(pile) for name, pile in piles.items()},
        "titles": titles,
        "labels": {name: say.LABEL(place=titles[name], contents=contents[name]).spoken for name in piles},
        "lifts": lifts,
        "shaded": _shaded(table, position),
        "names": {code(card): card_name(card).spoken for card in free},
        "stock": stock,
    }


def frames(game: Game, since: int) -> list[dict[str, list[str]]]:
    """The piles at each step between an earlier count of moves and now, so that each can be shown."""
    table, positions = game.table, game.positions[since : game.played + 1][:_MOST_FRAMES]
    steps = []
    for before, after in pairwise(positions):
        if table.rules.goes_home == "suits" and table.cards_home(after) > table.cards_home(before):
            steps.append(_before_suits_leave(table, before, after))
        steps.append(written_piles(table, after))
    return steps[:-1]


def _before_suits_leave(table: Table, before: Position, after: Position) -> dict[str, list[str]]:
    """A move that sends suits home by itself, with those suits still on the piles where they were completed."""
    was, piles = written_piles(table, before), written_piles(table, after)
    homes = [
        name
        for name, pile in piles_of(table.rules).items()
        if pile in FOUNDATIONS and piles[name] != was[name]
    ]
    for name in map(pile_name, range(table.width)):
        kept = len(piles[name])
        gone = was[name][kept:]
        # The cards that went with the move are missing from their pile too, but no king leads them.
        if homes and gone and gone[0] == piles[homes[0]][-1]:
            home = homes.pop(0)
            piles[name], piles[home] = was[name][:kept] + piles[home][::-1], []
    return piles


def face_down(view: TableView) -> TableView:
    """The same table with no card known, to show until Python is up."""
    return {
        **view,
        "deal": None,
        "base": "",
        "piles": {name: ["??"] * len(cards) for name, cards in view["piles"].items()},
        "labels": view["titles"],
        "lifts": {name: [] for name in view["piles"]},
        "shaded": {},
        "names": {},
    }


def _lifts(table: Table, position: Position) -> dict[str, list[list[str]]]:
    lifts: dict[str, list[list[str]]] = {}
    for name, pile in piles_of(table.rules).items():
        runs = lifts[name] = []
        while not table.lift_obstacle(position, pile, len(runs) + 1):
            runs.append([pile_name(target) for target in targets(table, position, pile, len(runs) + 1)])
    return lifts


def _shaded(table: Table, position: Position) -> dict[str, int]:
    piles = table.tableau(position) if table.rules.lifts == "run-in-suit" else ()
    return {
        pile_name(pile): len(cards) - table.lift_length(cards) for pile, cards in enumerate(piles) if cards
    }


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
    at_a_time = table.width if table.rules.deals else table.rules.draw
    return {"state": state, "draws": ceil(len(position[STOCK]) / at_a_time), "passes": counted}
