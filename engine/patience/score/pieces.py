"""What a pile costs where only a run in suit can be lifted."""

from ..cards import UNSEEN
from ..rules.table import Table
from .features import Weights
from .relations import BIT


def pieces(table: Table, weights: Weights, pile: bytes, down: int) -> tuple[int, int]:
    """The cost of the pieces that lie on a pile's face-down cards, and the set of its cards built in suit."""
    cost = in_suit = 0
    count = length = 1
    for i in range(down + 1, len(pile)):
        card, beneath = pile[i], pile[i - 1]
        built = card != UNSEEN and beneath in table.hosts[card]
        if built and beneath == card + 1:
            length += 1
            in_suit |= BIT[card]
        else:
            cost += weights.piece_length[min(length, 13) - 1]
            count, length = count + 1, 1
            if built:
                cost += weights.off_suit[table.height[card]]
    cost += weights.piece_length[min(length, 13) - 1] + weights.top_piece[min(length, 13) - 1]
    return cost + weights.pieces[min(down, 5)][min(count, 8) - 1], in_suit
