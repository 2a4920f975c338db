"""Why a move is illegal, in a player's words. The table decides; this only explains."""

from ..cards import DOWN, RANK_WORDS, SUIT_WORDS, UNSEEN, is_red, label, rank, suit
from ..words.phrase import Refusal
from .table import DRAW, FOUNDATION, HOME, STOCK, WASTE, Move, Position, Table


class IllegalMove(Refusal):
    """A move that the rules do not allow. The message says why."""


def a_rank(card: int) -> str:
    word = RANK_WORDS[rank(card)]
    return f"{'an' if word[0] in 'a8' else 'a'} {word}"


def refusal(table: Table, position: Position, move: Move) -> str:
    source, target, count = move
    if move == DRAW:
        if not position[WASTE]:
            return "The stock and the waste are empty."
        passes = table.rules.passes
        return "The stock is empty, and " + (
            "there is no redeal." if passes == 1 else f"all {passes} passes are used."
        )
    if reason := lift_refusal(table, position, source, count):
        return reason
    card = table.cards(position, source)[-count]
    if target == source:
        return f"The {label(card)} is already there."
    if target in (STOCK, WASTE):
        return f"No card can be put on the {'stock' if target == STOCK else 'waste'}."
    if target >= FOUNDATION:
        return _foundation_refusal(table, position, move, card)
    if table.takes(position[target], card):
        return f"Only one card moves at a time in {table.rules.name}."
    if not position[target]:
        return "Only a king can fill a space."
    return what_it_needs(table, card)


def lift_refusal(table: Table, position: Position, source: int, count: int) -> str | None:
    """Why the top cards of a pile cannot be picked up together, if they cannot."""
    pile = table.cards(position, source)
    if source == STOCK:
        return "Cards leave the stock only by a draw."
    if not pile:
        return "The waste is empty." if source == WASTE else "That pile is empty."
    if count > len(pile):
        return f"That pile has fewer than {count} cards."
    if pile[-count] >= DOWN:
        return "A face-down card cannot be moved."
    if count > 1 and not 0 <= source < FOUNDATION:
        return f"Only the top card of {'the waste' if source == WASTE else 'a foundation'} can move."
    if count > table.run_length(pile):
        return f"The {label(pile[-count])} is covered by cards that are not a run."
    return None


def what_it_needs(table: Table, card: int) -> str:
    """What the card can be built on."""
    host = next((other for other in range(UNSEEN) if table.takes(bytes([other]), card)), None)
    builds = table.rules.builds
    if builds == "none":
        return f"Cards are not built on each other in {table.rules.name}."
    if host is None:
        return f"The {label(card)} can go only to a space or a foundation."
    if builds == "other-colour":
        return f"The {label(card)} needs a {'red' if is_red(host) else 'black'} {RANK_WORDS[rank(host)]}."
    return f"The {label(card)} needs {'the ' + label(host) if builds == 'same-suit' else a_rank(host)}."


def _foundation_refusal(table: Table, position: Position, move: Move, card: int) -> str:
    source, target, count = move
    top = position[HOME][target - FOUNDATION]
    if source >= FOUNDATION:
        return "A card cannot move from one foundation to another."
    if count > 1:
        return "Cards go to a foundation one at a time."
    if table.height[top] == 0:
        return f"A foundation starts with {a_rank(table.base)}."
    if table.height[top] == 13:
        return "That foundation is full."
    wanted = label(table.follows.index(top))
    if suit(card) != suit(top):
        return f"That foundation is for {SUIT_WORDS[suit(top)]}, and needs the {wanted} next."
    return f"That foundation needs the {wanted} next."
