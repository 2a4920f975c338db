"""Why a plan begins as it does: what its first gesture is for, and what is wrong with the obvious move."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from ..cards import DOWN, EMPTY, UNSEEN
from ..player.plan import Plan, player_of
from ..player.seen import Seen, as_seen, seen_after, unseen_cards
from ..rules.safe import safe_moves
from ..rules.table import DRAW, FOUNDATION, HOME, STOCK, WASTE, Move, Position, Table, kind_of
from ..words import reasons as say
from .facts import Fact, guests
from .faults import faults

FORESIGHT = 40  # gestures of a plan that are looked through for a reason
NEAR = 9  # moves within which a gain is worth announcing


class Step(NamedTuple):
    """A gesture as the one move that it amounts to."""

    before: Position
    after: Position
    source: int
    target: int
    cards: bytes  # those carried; none for a draw
    moves: int

    @property
    def move(self) -> Move:
        return self.source, self.target, len(self.cards)

    @property
    def card(self) -> int:
        return self.cards[0] if self.cards else EMPTY

    @property
    def turns_over(self) -> bool:
        left = self.before[self.source][: -len(self.cards)] if kind_of(self.source) == "tableau" else b""
        return bool(left) and left[-1] >= DOWN

    @property
    def empties(self) -> bool:
        """Whether it empties a pile without filling a space."""
        whole = kind_of(self.source) == "tableau" and self.before[self.source] == self.cards
        return whole and (kind_of(self.target) != "tableau" or bool(self.before[self.target]))


def steps_along(table: Table, position: Position, plan: Plan) -> list[Step]:
    steps = []
    for gesture in plan:
        after = reduce(table.after, gesture, position)
        source, target, count = gesture[0][0], gesture[-1][1], gesture[0][2]
        if len(gesture) > 1:
            count = len(after[target]) - len(position[target])
        cards = table.cards(position, source)[-count:] if count else b""
        steps.append(Step(position, after, source, target, cards, len(gesture)))
        position = after
    return steps


def explain(table: Table, view: Seen, plan: Plan) -> list[Fact]:
    """What to do first, and why."""
    steps = steps_along(table, view, plan[:FORESIGHT])
    why = [_purpose(table, steps), _passed_over(table, view, steps) or _goal(table, view, plan)]
    return [action(steps[0]), *([fact for fact in why if fact] or [_last_resort(table, view)])]


def explain_line(table: Table, position: Position, line: Plan) -> list[Fact]:
    """The same for a line that was found with every card known."""
    steps = steps_along(table, position, line[:FORESIGHT])
    return [action(steps[0]), *filter(None, [_purpose(table, steps)])]


def action(step: Step) -> Fact:
    source, target = kind_of(step.source), kind_of(step.target)
    if source == "stock":
        return Fact(say.DRAW if step.before[STOCK] else say.REDEAL)
    if target != "tableau":
        return Fact(say.SEND_HOME if target == "foundation" else say.TO_CELL, step.card)
    to_card, to_space = {
        "waste": (say.WASTE_TO_CARD, say.WASTE_TO_SPACE),
        "foundation": (say.BACK_TO_CARD, say.BACK_TO_SPACE),
    }.get(source, (say.TO_CARD, say.TO_SPACE))
    pile = step.before[step.target]
    return Fact(to_card if pile else to_space, step.card, pile[-1] if pile else EMPTY, len(step.cards))


def _purpose(table: Table, steps: list[Step]) -> Fact | None:
    step = steps[0]
    if step.source == STOCK:
        return _purpose_of_draw(table, steps)
    if table.won(step.after):
        return Fact(say.WINS)
    if step.turns_over:
        return Fact(say.TURNS_OVER)
    if step.empties and step.after[step.source]:
        return Fact(say.REFILLS)
    return _use(steps) or _effect(table, steps)


def _purpose_of_draw(table: Table, steps: list[Step]) -> Fact | None:
    if UNSEEN in steps[0].before[STOCK]:
        return Fact(say.LOOKING) if table.rules.passes is None else None
    draws = next((i for i, step in enumerate(steps) if step.source != STOCK), 0)
    if steps[draws].source == WASTE:
        return Fact(say.COMES_UP, steps[draws].card, n=draws)
    waste = steps[0].after[WASTE]
    return Fact(say.BRINGS_UP, waste[-1]) if waste else None


def _use(steps: list[Step]) -> Fact | None:
    """The first later gesture that relies on the first: one that uses a pile as the first left it."""
    first = steps[0]
    piles = {first.source, first.target}
    for step in steps[1:]:
        if step.source == first.source and first.source in piles and not first.empties:
            return Fact(say.FREES_FOR_HOME if step.target >= FOUNDATION else say.FREES, step.card)
        if step.target == first.target and first.target in piles:
            return Fact(say.THEN_FOLLOWS if step.target >= FOUNDATION else say.THEN_BUILT, step.card)
        if step.target == first.source and first.source in piles and step.cards and step.card != first.card:
            host = step.before[step.target][-1:] if step.target < FOUNDATION else b""
            return Fact(say.CLEARS, step.card, host[0]) if host else Fact(say.MAKES_ROOM, step.card)
        piles -= {step.source, step.target}
    return None


def _effect(table: Table, steps: list[Step]) -> Fact | None:
    """What the first gesture leaves, where nothing later in the plan relies on it."""
    step = steps[0]
    if step.empties:
        return Fact(say.EMPTIES)
    if step.target >= FOUNDATION and step.source in [move[0] for move in safe_moves(table, step.before)[:1]]:
        return Fact(say.SAFE)
    if step.source >= FOUNDATION:
        unseen = _unseen_guests(table, step.before, step.card)
        in_waste = guests(table, step.card, step.before[WASTE])
        if unseen:
            return Fact(say.PLACE_FOR_UNSEEN, step.card, n=unseen)
        return Fact(say.PLACE_FOR_WASTE, step.card, in_waste[-1]) if in_waste else None
    left = step.after[step.source]
    if step.source == WASTE and table.rules.passes and steps[-1].source == STOCK:
        return Fact(say.SAVES)
    if not left:
        return {"waste": Fact(say.EMPTIES_WASTE), "cell": Fact(say.FREES_CELL)}.get(kind_of(step.source))
    unseen = 0 if step.source == WASTE else _unseen_guests(table, step.before, left[-1])
    return Fact(say.OPENS, left[-1], n=unseen) if unseen else Fact(say.UNCOVERS, left[-1])


def _unseen_guests(table: Table, position: Position, host: int) -> int:
    """None are counted in a position that shows its hidden cards, as a solver's does."""
    if not any(UNSEEN in pile or UNSEEN + DOWN in pile for pile in position[:HOME]):
        return 0
    return len(guests(table, host, bytes(unseen_cards(table, as_seen(position, stock_seen=True)))))


def _goal(table: Table, view: Seen, plan: Plan) -> Fact | None:
    """What the plan comes to, if that is not at once."""
    first, *rest = steps_along(table, view, plan)
    if rest and table.won(rest[-1].after):
        return Fact(say.WINS_LATER, n=sum(step.moves for step in rest))
    moves = 0
    for step in [] if first.turns_over or first.empties else rest:
        moves += step.moves
        if moves <= NEAR and (step.turns_over or step.empties):
            return Fact(say.TURNS_LATER if step.turns_over else say.EMPTIES_LATER, n=moves)
    return None


def _last_resort(table: Table, view: Seen) -> Fact:
    others = [step for step in _alternatives(table, view) if step.source != STOCK]
    if not others:
        return Fact(say.ONLY_MOVE)
    return Fact(
        say.ONLY_TAKEBACKS if all(step.source >= FOUNDATION for step in others) else say.NOTHING_BETTER
    )


def _alternatives(table: Table, view: Seen) -> Iterator[Step]:
    """Every legal move that changes more than the order of the piles."""
    for move in table.moves(view):
        (step,) = steps_along(table, view, [[move]])
        if sorted(step.after[:WASTE]) != sorted(view[:WASTE]) or move == DRAW or move[0] == WASTE:
            yield step


def appeal(step: Step) -> int:
    """How obvious a move is, from 0. From OBVIOUS up, a player expects to be told why it is not made."""
    if step.source == STOCK or step.source >= FOUNDATION or kind_of(step.target) == "cell":
        return 0
    if step.target >= FOUNDATION:
        return 6
    if step.turns_over:
        return 5
    if step.source == WASTE:
        return 4 if step.before[step.target] else 2
    return 3 if step.empties else 1


OBVIOUS = 4


def _passed_over(table: Table, view: Seen, steps: list[Step]) -> Fact | None:
    """What is wrong with a move that is more obvious than the plan's first. Any move is more so than a draw."""
    first = steps[0]
    least = 1 if first.source == STOCK else max(appeal(first) + 1, OBVIOUS)
    rivals = [step for step in _alternatives(table, view) if appeal(step) >= least]
    for rival in sorted(rivals, key=appeal, reverse=True):
        if fact := _in_plan(rival, steps) or _against(table, view, rival, steps):
            return fact
        if appeal(rival) >= OBVIOUS:
            later = any(step.card == rival.card and step.target >= FOUNDATION for step in steps)
            return Fact(say.HOME_LATER if later else say.NO_BETTER, rival.card)
    return None


def _in_plan(rival: Step, steps: list[Step]) -> Fact | None:
    """The first thing that the plan does with the rival's card, or with the place that it would take."""
    card, goes_home = rival.card, rival.target >= FOUNDATION
    for i, step in enumerate(steps):
        if step.source == STOCK:
            if rival.source == WASTE:
                break
        elif step.source == rival.source:
            if not i or step.card != card:
                break
            return Fact(say.HOME_LATER if step.target >= FOUNDATION else say.MOVES_LATER, card)
        elif step.source == rival.target and not goes_home:
            break
        elif step.target == rival.source and goes_home:
            return Fact(say.NEEDED_FOR, card, step.card)
        elif step.target == rival.target and step.card == card and goes_home:
            return Fact(say.TWIN_FIRST, card)
        elif step.target == rival.target and step.card != card and not goes_home:
            return Fact(say.ROOM_FOR_OTHER, card, step.card)
    return None


def _against(table: Table, view: Seen, rival: Step, steps: list[Step]) -> Fact | None:
    """What the rival would spoil, or else that it can wait."""
    if table.rules.passes is None and UNSEEN in view[STOCK]:
        return Fact(say.LOOK_FIRST, rival.card)
    if table.rules.passes is None and rival.source == WASTE and steps[0].source == STOCK:
        return Fact(say.COMES_ROUND if table.rules.draw == 1 else say.CHANGES_ORDER, rival.card)
    after = seen_after(table, view, rival.move)
    first, end = steps[0], steps[-1].after
    instead = seen_after(table, view, first.move) if first.source == rival.source else view
    own = [fault.fact for fault in faults(table, view, instead, after) if fault.fact.card == rival.card]
    player = player_of(table)
    if _still_open(table, rival, end) and (not own or player.cost(view, after) <= player.cost(view, view)):
        return Fact(say.HOME_CAN_WAIT if rival.target >= FOUNDATION else say.MOVE_CAN_WAIT, rival.card)
    return own[0] if own else None


def _still_open(table: Table, rival: Step, end: Position) -> bool:
    """Whether the card can make the same move, with any run built on it since, once a plan has turned up a card."""
    before, pile = rival.before[rival.source], end[rival.source]
    move = rival.source, rival.target, len(rival.cards) + len(pile) - len(before)
    turned_up = any(each[-1:] == bytes([UNSEEN]) for each in end[:STOCK])
    return turned_up and pile.startswith(before) and table.is_legal(end, move)
