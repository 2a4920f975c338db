"""Why a plan begins as it does: what its first gesture is for, and what is wrong with the obvious move."""

from __future__ import annotations

from collections.abc import Iterator

from ..cards import EMPTY, UNSEEN
from ..player.plan import player_of
from ..player.seen import Seen, unseen_cards
from ..rules.safe import safe_moves
from ..rules.table import CELLS, FOUNDATIONS, HOME, STOCK, TABLEAU, WASTE, Position, Table
from ..words import reasons as say
from .facts import Fact, blocked_by, guests
from .faults import HARMS, faults
from .plans import Step, step_of

NEAR = 9  # moves within which a gain is worth announcing
OBVIOUS = 3  # from this appeal up, a player expects to be told why a harmless move is not made
# These harms only give up a choice, so they hold against a move that the score likes, too.
TOO_SOON = (say.PLACE_FOR_WASTE, say.PLACE_FOR_UNSEEN, say.TWIN_FIRST, say.COVERS_AT_HOME, say.TAKES_PLACE)


def purposes(table: Table, steps: list[Step]) -> Iterator[Fact]:
    """What the first of these steps is for, the most telling first."""
    first = steps[0]
    if first.source == STOCK:
        yield from _purposes_of_draw(table, steps)
        return
    if table.won(first.after):
        yield Fact(say.WINS)
    if first.completes:
        yield Fact(say.COMPLETES)
    if first.turns_over:
        yield Fact(say.TURNS_OVER)
    if first.empties and first.after[first.source]:
        yield Fact(say.REFILLS)
    after_filling = next((step for step in steps if not step.fills), first)
    if table.rules.deals and after_filling.source == STOCK:
        yield Fact(say.FILLS_TO_DEAL)
    if not first.empties and (length := _longer_in_suit(table, first)):
        yield Fact(say.IN_SUIT, n=length)
    yield from _use(table, steps)
    if first.empties and not first.after[first.source]:
        yield Fact(say.EMPTIES)
    if first.target in FOUNDATIONS:
        if table.follows[first.card] == EMPTY:
            yield Fact(say.STARTS)
        elif any(source == first.source for source, _, _ in safe_moves(table, first.before)[:1]):
            yield Fact(say.SAFE, first.card)
    yield from _off_the_waste(table, steps)
    if first.source in CELLS and first.target not in CELLS:
        yield Fact(say.FREES_CELL)
    if first.beneath < UNSEEN:
        yield Fact(say.UNCOVERS, first.beneath).located(table, first.before, card=first.source)


def _longer_in_suit(table: Table, step: Step) -> int:
    """Where suits matter to lifting, the length of the run that a step makes, if it beats the one that it leaves."""
    if table.rules.lifts != "run-in-suit" or step.source == STOCK or step.completes:
        return 0
    length = table.lift_length(step.after[step.target])
    return length if length > table.lift_length(step.before[step.source]) else 0


def _off_the_waste(table: Table, steps: list[Step]) -> Iterator[Fact]:
    """What a step does for the cards in the waste."""
    first = steps[0]
    waste, can_bury = first.after[WASTE], first.source == WASTE and table.rules.passes
    if can_bury:
        for card in blocked_by(table, first.before, first.card, waste)[-1:]:
            yield Fact(say.UNBLOCKS, card)
    if first.source not in TABLEAU and first.target in TABLEAU:
        for card in guests(table, first.after, first.card, waste)[-1:]:
            yield Fact(say.GIVES_PLACE, card)
    if can_bury and first.before[STOCK]:
        yield Fact(say.SAVES)


def _purposes_of_draw(table: Table, steps: list[Step]) -> Iterator[Fact]:
    view = steps[0].before
    if table.rules.deals:
        if all(appeal(table, step) < OBVIOUS for step in _single_steps(table, view)):
            yield Fact(say.ALL_TIDY)
        return
    if UNSEEN not in view[STOCK]:
        draws = next((i for i, step in enumerate(steps) if step.source != STOCK), 0)
        if steps[draws].source == WASTE:
            yield Fact(say.COMES_UP, steps[draws].card, n=draws)
        if waste := steps[0].after[WASTE]:
            yield Fact(say.BRINGS_UP, waste[-1])
        return
    if table.rules.passes is None:
        yield Fact(say.LOOKING)
    targets = [target for source, target, _ in table.moves(view) if source == WASTE]
    if view[WASTE] and all(target in TABLEAU and not view[target] for target in targets):
        yield Fact(say.ONLY_A_SPACE if targets else say.NO_PLACE, view[WASTE][-1])
    tops = [pile[-1] for pile in table.tableau(view) if pile]
    fitting = sum(
        table.follows[card] in view[HOME] or any(top in table.hosts[card] for top in tops)
        for card in unseen_cards(table, Seen(view))
    )
    if fitting:
        yield Fact(say.MAY_FIT, n=fitting)


def _use(table: Table, steps: list[Step]) -> Iterator[Fact]:
    """The later steps that rely on the first: those that use one of its two piles as it left them."""
    first, *later = steps
    left: int | None = first.source
    joined: int | None = None if first.completes else first.target
    taken_back = False  # whether more cards have come back from the foundations onto it
    for step in later:
        if step.source == STOCK and table.rules.deals:
            return
        if first.source in FOUNDATIONS and step.source in FOUNDATIONS and step.target == joined:
            left, taken_back = None, True
            continue
        phrase = None
        if step.target == joined:
            built = say.THEN_BUILT if step.host == first.card else say.THEN_GOES
            built = say.LEADS_TO_PLACE if taken_back else built
            phrase = say.THEN_FOLLOWS if step.target in FOUNDATIONS else built
        elif step.source == left and not first.empties and _was_held(table, first, step):
            frees = say.FREES if step.host == EMPTY else say.FREES_FOR_HOST
            phrase = say.FREES_FOR_HOME if step.target in FOUNDATIONS else frees
        elif step.target == left and step.card not in (first.card, EMPTY):
            phrase = say.MAKES_SPACE if step.fills else say.MAKES_ROOM if step.host == EMPTY else say.CLEARS
        if phrase:
            yield Fact(phrase, step.card, host=step.host).located(
                table, first.before, card=step.source, host=step.target
            )
        left, joined = (None if pile in (step.source, step.target) else pile for pile in (left, joined))


def _was_held(table: Table, first: Step, later: Step) -> bool:
    """Whether the later step's cards could not have gone with the first's still on them."""
    together = len(first.cards) + len(later.cards)
    if not table.runs or first.source not in TABLEAU or later.target not in TABLEAU:
        return True
    return bool(table.lift_obstacle(first.before, first.source, together))


def goal(table: Table, steps: list[Step]) -> Fact | None:
    """What the steps come to, if that is not at once."""
    first, *later = steps
    if later and table.won(later[-1].after):
        return Fact(say.WINS_LATER, n=sum(step.moves for step in later))
    moves = 0
    for step in [] if first.turns_over or first.empties else later:
        moves += step.moves
        if moves <= NEAR and step.completes:
            return Fact(say.COMPLETES_LATER, n=moves)
        if moves <= NEAR and (step.turns_over or step.empties):
            return Fact(say.TURNS_LATER if step.turns_over else say.EMPTIES_LATER, n=moves)
        if step.source == STOCK and table.rules.deals:
            return Fact(say.DEAL_COMES)
    return None


def appeal(table: Table, step: Step) -> int:
    """How obvious a move is, from 0. Taking a card from one place in a run to an equal one is not."""
    if step.source == STOCK or step.source in FOUNDATIONS or step.target in CELLS:
        return 0
    if step.target in FOUNDATIONS or step.completes:
        return 6
    if step.turns_over:
        return 5
    if step.source == WASTE:
        return 2 if step.fills else 4
    if step.empties or _longer_in_suit(table, step):
        return OBVIOUS
    return int(step.beneath not in table.hosts[step.card])


def _single_steps(table: Table, position: Position) -> list[Step]:
    return [step_of(table, position, move) for move in table.moves(position)]


def rivals(table: Table, view: Seen, first: Step) -> list[Step]:
    """The moves that a player would think of before this step, the most obvious first.

    Any useful move comes to mind before a draw. Before another move, only sending a card home does.
    """
    steps = _single_steps(table, view)
    if first.source != STOCK:
        # A card that is being built on is plainly wanted.
        steps = [step for step in steps if step.target in FOUNDATIONS and step.source != first.target]
        return [] if first.target in FOUNDATIONS else steps
    return sorted((step for step in steps if appeal(table, step)), key=lambda step: -appeal(table, step))


def against(table: Table, view: Seen, rival: Step, steps: list[Step]) -> Fact | None:
    """What the rival move would spoil beside these steps or, beside a draw, that there is no hurry for it."""
    draws = steps[0].source == STOCK
    if draws and table.rules.passes is None and rival.source == WASTE:
        # Once the stock is known, the card that the draws are for says more.
        phrase = say.COMES_ROUND if table.rules.draw == 1 else say.CHANGES_ORDER
        return Fact(phrase, rival.card) if UNSEEN in view[STOCK] or table.rules.draw > 1 else None
    after, end = Seen(rival.after), Seen(steps[-1].after)
    found = (fault.fact for fault in faults(table, view, end, after))
    harms = [fact for fact in found if fact.phrase in HARMS and fact.card == rival.card]
    if not draws:
        same_card = rival.source == steps[0].source
        return next((fact for fact in harms if same_card or fact.phrase is say.NEEDED_FOR), None)
    cost = player_of(table).cost
    stays_open = table.rules.has_waste and rival.source != WASTE and UNSEEN in view[STOCK]
    if stays_open and cost(view, after) <= cost(view, view):
        harms = [fact for fact in harms if fact.phrase in TOO_SOON]
    if stays_open and appeal(table, rival) >= OBVIOUS:
        harms.append(Fact(say.NO_HURRY, rival.card).located(table, view, card=rival.source))
    return next(iter(harms), None)
