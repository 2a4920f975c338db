"""The features of a position, each with its name, its meaning and the shape of its weights.

A card's height is its place on a foundation, from 1. It is wanted when a foundation would take it now. It blocks
the cards beneath it that must go home before it. An amount past the end of a row counts as the row's last.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

Row = list[int]
Grid = list[Row]

# How a card lies: face down; on a card that does not take it; on one that does; and so on.
HIDDEN, LOOSE, BUILT, IN_WASTE, IN_STOCK, AT_BOTTOM = range(6)
LIES = AT_BOTTOM + 1
LIES_ON_A_CARD = AT_BOTTOM

# Where like amounts share a weight, these give the column for each amount.
DEPTHS = [0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6] + [7] * 100
WAITS = [0] + [1] * 3 + [2] * 5 + [3] * 8 + [4] * 12 + [5] * 100
RISES = [4, 5, 6, 6, 7, 7, 7] + [8] * 6 + [0] * 6 + [1, 1, 1, 2, 2, 3]  # a fall counts from the end
LEAST_CROWDED = -5


def row(length: int) -> Row:
    return [0] * length


def grid(rows: int, columns: int) -> Grid:
    return [row(columns) for _ in range(rows)]


class Weights(NamedTuple):
    """What each feature costs. Lower is better, and 100 divides the odds of winning by about e."""

    # Each card of the tableau, the waste or the stock. The row is how it lies, and the column is:
    card: Grid = grid(LIES, 14)  # its height, or 0 if it is unseen
    blocks: Grid = grid(LIES_ON_A_CARD, 4)  # how many cards it blocks, from 1
    blocks_closely: Grid = grid(LIES_ON_A_CARD, 3)  # whether the highest of those is 1, 2 or 3 lower
    blocks_deeply: Grid = grid(LIES_ON_A_CARD, 8)  # the depth of the deepest of those
    covers_hosts: Grid = grid(LIES_ON_A_CARD, 3)  # how many cards beneath it would take it
    above_lowest: Grid = grid(LIES_ON_A_CARD, 9)  # its rise in height from the lowest card beneath
    above_previous: Grid = grid(LIES_ON_A_CARD, 9)  # and from the card that it lies on
    waits_longer: Grid = grid(LIES_ON_A_CARD, 6)  # the draws that it must wait more than some card beneath
    # The same, for each of the three cards beneath it that:
    near_guest: Grid = grid(LIES_ON_A_CARD, 3)  # could be built on it
    near_host: Grid = grid(LIES_ON_A_CARD, 3)  # would take it
    near_follower: Grid = grid(LIES_ON_A_CARD, 3)  # goes home one or two cards after it
    near_blocked: Grid = grid(LIES_ON_A_CARD, 3)  # it blocks
    covers_twin: Row = row(LIES_ON_A_CARD)  # a card with its twin beneath it, by how it lies

    # Each pile of the tableau.
    face_down: Grid = grid(7, 5)  # by its face-down cards, and its face-up cards from 1
    breaks: Row = row(5)  # by its face-up cards that lie on a face-up card without being built on it
    # The same, where only a run in suit can be lifted. Each such run, even of one card, is a piece.
    pieces: Grid = grid(6, 8)  # by its face-down cards, and its pieces from 1
    piece_length: Row = row(13)  # each piece, by its length from 1
    top_piece: Row = row(13)  # the same, for the one on top
    off_suit: Row = row(
        14
    )  # each piece that is built on another suit, by the height of the card that leads it

    # The foundations.
    foundation: Row = row(14)  # each, by its height
    uneven_foundations: Row = row(10)  # by the highest less the lowest
    uneven_colours: Row = row(6)  # by half the difference between the red and black cards home

    # Room to move.
    spaces: Row = row(6)  # by how many there are
    cells_in_use: Row = row(5)
    card_in_cell: Row = row(14)  # each, by its height

    # The waste and the stock. Where passes are unlimited, the stock counts as part of the waste.
    waste_size: Row = row(16)  # by threes
    stock_size: Row = row(17)  # by fours
    wanted_in_waste: Grid = grid(3, 8)  # each foundation's next three cards, by depth
    wanted_in_stock: Grid = grid(2, 8)  # and its next two
    crowded: Row = row(16)  # each card of the waste, by the piles lacking to dig it out, from LEAST_CROWDED
    most_crowded: Row = row(16)  # the same, for the worst of them

    # The rest count cards, and twins count as one.
    drawable: int = 0  # cards that unlimited drawing can bring up
    drawable_wanted: int = 0  # those that are wanted
    drawable_wanted_next: int = 0  # and those that go home straight after a wanted card
    wanted_on_top: int = 0  # wanted cards on top of a pile
    wanted_second: int = 0  # under one card
    wanted_deeper: int = 0  # under more
    wanted_next_near_top: int = 0  # cards that go home straight after those, under at most one card
    wanted_at_bottom: int = 0  # cards of either kind at the bottom of a pile
    in_suit: int = 0  # cards built on their own suit, where that matters
    takes_any: int = 0  # cards that the tableau would take
    takes_free_card: int = 0  # of those, the top of the waste and the cards in cells
    takes_under_waste: int = 0  # the two cards under the top of the waste
    takes_coming: int = 0  # the cards about to be drawn, if they are known
    takes_later: int = 0  # those neither home nor in the waste; with unlimited passes, those in the waste
    takes_run: int = 0  # those that lead cards which can be lifted
    run_fits_waste: int = 0  # runs that could go on one of the top three cards of the waste
    waits_for_waste: int = 0  # cards in the tableau that go home after a card in the waste
    bottom_waits_for_waste: int = 0  # those at the bottom of a pile


FEATURES = Weights._fields


def flattened(weights: Weights) -> list[int]:
    """Every weight, in one list."""
    values: list[Any] = list(weights)
    for _ in "rows", "columns":
        values = [each for value in values for each in (value if isinstance(value, list) else [value])]
    return values


def shaped(values: Iterable[int]) -> Weights:
    """The weights that would be flattened to these."""
    rest = iter(values)
    return Weights._make(each_weight(lambda _: next(rest), blank) for blank in Weights())


def each_weight(change: Callable[[int], int], weights: Any) -> Any:
    """One feature's weights, whatever their shape, with each changed in turn."""
    return [each_weight(change, part) for part in weights] if isinstance(weights, list) else change(weights)
