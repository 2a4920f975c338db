"""Why a plan begins as it does: what its first gesture is for, and what is wrong with the obvious move."""

from __future__ import annotations

from collections.abc import Iterator

from ..cards import EMPTY, UNSEEN
from ..player.plan import player_of
from ..player.seen import Seen, as_seen, seen_after, turned_up
from ..rules.safe import safe_moves
from ..rules.table import CELLS, FOUNDATIONS, STOCK, TABLEAU, WASTE, Position, Table
from ..words import reasons as say
from ..words.phrase import Phrase
from .facts import Fact, guests
from .faults import faults
from .plans import Step, steps_along

NEAR = 9  # moves within which a gain is worth announcing
OBVIOUS = 4  # from this appeal up, a player expects to be told why a move is not made


def purposes(table: Table, steps: list[Step]) -> Iterator[Fact]:
    """What the first of these steps is for, the most telling first."""
    first = steps[0]
    if first.source == STOCK:
        yield from _purposes_of_draw(table, steps)
        return
    if table.won(first.after):
        yield Fact(say.WINS)
    if first.turns_over:
        yield Fact(say.TURNS_OVER)
    if first.empties and first.after[first.source]:
        yield Fact(say.REFILLS)
    yield from _use(table, steps)
    if first.empties and not first.after[first.source]:
        yield Fact(say.EMPTIES)
    if first.target in FOUNDATIONS and first.source in [
        move[0] for move in safe_moves(table, first.before)[:1]
    ]:
        yield Fact(say.SAFE)
    if first.source not in TABLEAU and first.target in TABLEAU:
        for card in guests(table, first.after, first.card, first.after[WASTE])[-1:]:
            yield Fact(say.GIVES_PLACE, card)
    if first.source == WASTE and table.rules.passes and steps[-1].source == STOCK:
        yield Fact(say.SAVES)
    if first.source in CELLS and first.target not in CELLS:
        yield Fact(say.FREES_CELL)
    if first.beneath < UNSEEN:
        yield Fact(say.UNCOVERS, first.beneath).located(table, first.before, card=first.source)


def _purposes_of_draw(table: Table, steps: list[Step]) -> Iterator[Fact]:
    position = steps[0].before
    if UNSEEN in position[STOCK]:
        if table.rules.passes is None:
            yield Fact(say.LOOKING)
        if position[WASTE] and all(source != WASTE for source, _, _ in table.moves(position)):
            yield Fact(say.NO_PLACE, position[WASTE][-1])
        yield Fact(say.NEW_CARD)
        return
    draws = next((i for i, step in enumerate(steps) if step.source != STOCK), 0)
    if steps[draws].source == WASTE:
        yield Fact(say.COMES_UP, steps[draws].card, n=draws)
    if waste := steps[0].after[WASTE]:
        yield Fact(say.BRINGS_UP, waste[-1])


def _use(table: Table, steps: list[Step]) -> Iterator[Fact]:
    """The later steps that rely on the first: those that use one of its two piles as it left them."""
    first, *later = steps
    untouched = {first.source, first.target}
    for step in later:
        phrase = None
        if step.source == first.source and first.source in untouched and not first.empties:
            phrase = say.FREES_FOR_HOME if step.target in FOUNDATIONS else say.FREES
        elif step.target == first.target and first.target in untouched:
            phrase = say.THEN_FOLLOWS if step.target in FOUNDATIONS else say.THEN_BUILT
        elif (
            step.target == first.source and first.source in untouched and step.card not in (first.card, EMPTY)
        ):
            phrase = say.MAKES_ROOM if step.host == EMPTY else say.CLEARS
        if phrase:
            fact = Fact(phrase, step.card, host=step.host)
            yield fact.located(table, first.before, card=step.source, host=step.target)
        untouched -= {step.source, step.target}


def goal(table: Table, steps: list[Step]) -> Fact | None:
    """What the steps come to, if that is not at once."""
    first, *later = steps
    if later and table.won(later[-1].after):
        return Fact(say.WINS_LATER, n=sum(step.moves for step in later))
    moves = 0
    for step in [] if first.turns_over or first.empties else later:
        moves += step.moves
        if moves <= NEAR and (step.turns_over or step.empties):
            return Fact(say.TURNS_LATER if step.turns_over else say.EMPTIES_LATER, n=moves)
    return None


def appeal(table: Table, step: Step) -> int:
    """How obvious a move is, from 0. Taking a card from one place in a run to an equal one is not."""
    if step.source == STOCK or step.source in FOUNDATIONS or step.target in CELLS:
        return 0
    if step.target in FOUNDATIONS:
        return 6
    if step.turns_over:
        return 5
    if step.source == WASTE:
        return 2 if step.host == EMPTY else 4
    return 3 if step.empties else int(step.beneath not in table.hosts[step.card])


def rivals(table: Table, view: Seen, first: Step) -> list[Step]:
    """The moves that a player would think of before this step, the most obvious first."""
    least = 1 if first.source == STOCK else max(appeal(table, first) + 1, OBVIOUS)
    steps = [steps_along(table, view, [[move]])[0] for move in table.moves(view)]
    steps.sort(key=lambda step: -appeal(table, step))
    return [step for step in steps if appeal(table, step) >= least]


def against(table: Table, view: Seen, rival: Step, steps: list[Step]) -> Fact | None:
    """Why these steps are better than the rival move."""
    goes_home = rival.target in FOUNDATIONS
    for i, step in enumerate(steps):
        if step.source == STOCK:
            break
        if i and (step.source, step.card) == (rival.source, rival.card):
            return _about(table, rival, say.MOVES_LATER)
        if step.target == (rival.source if goes_home else rival.target):
            keep = say.KEEP_SPACE if rival.host == EMPTY else say.KEEP_FREE
            # The first step is in plain sight of the player.
            return _about(table, rival, say.NEEDED_FOR if goes_home else keep, step) if i else None
        if step.source in (rival.source, rival.target):
            break
    return _harm(table, view, rival, steps)


def _about(table: Table, rival: Step, phrase: Phrase, other: Step | None = None) -> Fact:
    fact = Fact(phrase, rival.card, other.card if other else EMPTY, rival.host)
    return fact.located(
        table, rival.before, card=rival.source, host=rival.target, other=other and other.source
    )


def _harm(table: Table, view: Seen, rival: Step, steps: list[Step]) -> Fact | None:
    """What the rival would spoil, or else that it can wait."""
    first = steps[0]
    if table.rules.passes is None and first.source == STOCK:
        if rival.source == WASTE:
            return _about(table, rival, say.COMES_ROUND if table.rules.draw == 1 else say.CHANGES_ORDER)
        if UNSEEN in view[STOCK]:
            return _about(table, rival, say.CAN_WAIT)
    after, cost = seen_after(table, view, rival.move), player_of(table).cost
    instead = seen_after(table, view, first.move) if first.source == rival.source else view
    own = [fault.fact for fault in faults(table, view, instead, after) if fault.fact.card == rival.card]
    if _still_open(table, rival, steps[-1].after) and (not own or cost(view, after) <= cost(view, view)):
        return _about(table, rival, say.CAN_WAIT) if appeal(table, rival) >= OBVIOUS else None
    return own[0] if own else None


def _still_open(table: Table, rival: Step, end: Position) -> bool:
    """Whether the card can make the same move once a plan has turned up a card."""
    unmoved = end[rival.source] == rival.before[rival.source]
    return (
        unmoved and turned_up(as_seen(end, stock_seen=True)) is not None and table.is_legal(end, rival.move)
    )
