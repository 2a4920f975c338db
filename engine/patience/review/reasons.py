"""A hint in words: what to do, and what comes of it if the plan is followed."""

from __future__ import annotations

from ..cards import UNSEEN, label
from ..rules.table import DRAW, FOUNDATION, HOME, STOCK, WASTE, Move, Position, Table
from ..solver.steps import steps_of

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def explain(table: Table, view: Position, plan: list[list[Move]]) -> str:
    """The reason for the first of the planned gestures."""
    views = [view]
    for gesture in plan:
        for move in gesture:
            view = table.after(view, move)
        views.append(view)
    return f"{_action(table, views[0], views[1], plan[0])} {_purpose(table, views, plan)}"


def _action(table: Table, view: Position, after: Position, gesture: list[Move]) -> str:
    source, target, count = gesture[0]
    if source == STOCK:
        return "Draw from the stock." if view[STOCK] else "Turn the waste over."
    if len(gesture) > 1:
        target = gesture[-1][1]
        count = len(after[target]) - len(view[target])
    card = label(table.cards(view, source)[-count])
    if target >= FOUNDATION:
        place = "a foundation"
    elif view[target]:
        place = f"the {label(view[target][-1])}"
    else:
        place = "a space"
    if source >= FOUNDATION:
        return f"Take the {card} back to {place}."
    if count > 1:
        others = "card" if count == 2 else f"{_number(count - 1)} cards"
        return f"Move the {card} and the {others} on it to {place}."
    return f"Move the {card}{' from the waste' if source == WASTE else ''} to {place}."


def _purpose(table: Table, views: list[Position], plan: list[list[Move]]) -> str:
    view, move = views[0], plan[0][0]
    if move == DRAW and UNSEEN in view[STOCK]:
        if table.rules.passes is None:
            return "Looking through it costs nothing, and shows what there is to play."
        return "No other move looks better."
    later = 0
    for i, gesture in enumerate(plan):
        later += len(gesture) if i else 0
        when = f" in {_number(later)} more move{'s' * (later > 1)}" if i else ""
        gain = _gain(table, view, views[i], views[i + 1], gesture[0])
        if gain:
            return f"That {gain}{when}."
        source, target, _ = gesture[0]
        if i and source != STOCK and (source == WASTE or target >= FOUNDATION):
            card = label(views[i][source][-1])
            does = "goes to a foundation" if target >= FOUNDATION else "leaves the waste"
            return f"The {card} then {does}{when}."
        if not i and move == steps_of(table).safe_move(view):
            return "No other card needs it."
        if not i and source == WASTE:
            waste = views[1][WASTE]
            return f"That uncovers the {label(waste[-1])}." if waste else "That empties the waste."
        if not i and target >= FOUNDATION and len(view[source]) > 1:
            return f"That uncovers the {label(view[source][-2])}."
    if len(plan) > 1 and plan[-1] == [DRAW] and move != DRAW:
        return "That prepares the table for the next draw."
    return "No other move looks better."


def _gain(table: Table, start: Position, before: Position, after: Position, move: Move) -> str | None:
    """What a gesture achieves, as the end of a sentence that begins with "That"."""
    if not any(after[:HOME]):
        return "wins the game"
    if move == DRAW:
        return None
    if len(after[STOCK]) < len(before[STOCK]):
        return "brings a card from the stock to the tableau"
    if any(pile and pile[-1] == UNSEEN for pile in after[:WASTE]):
        return "turns over a card"
    if after[:WASTE].count(b"") > max(start[:WASTE].count(b""), before[:WASTE].count(b"")):
        return "empties a pile"
    return None


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)
