"""Where a game was lost, as far as the solver can prove it with every card known."""

from ..rules.choices import Rules
from ..rules.house import house_rules
from ..rules.naming import move_name
from ..searching import Search
from ..words import coach as say
from ..words.phrase import Words, joined
from .knowledge import Knowledge, Verdict

# Of positions that a brief search leaves undecided, a much longer one wins one in this many. See docs/proofs.md.
_LATE_WINS = {"czarina": 10, "emperor": 4}


def answer(verdict: Verdict, rules: Rules) -> Words:
    """Whether the game can be won, as the coach says it everywhere."""
    if verdict != "unknown":
        return say.CAN_WIN() if verdict == "won" else say.CANNOT_WIN()
    one_in = None if house_rules(rules) else _LATE_WINS.get(rules.id)
    return joined(say.NO_WIN_FOUND(), say.LATE_WINS(number=one_in) if one_in else "")


def last_winnable(knowledge: Knowledge, end: int, budget: int) -> Search[int]:
    """The latest stop up to `end` that can be proved winnable, or -1."""
    low, lost = knowledge.bounds()
    high = min(end + 1, lost)
    stride = 1  # late positions are the quickest to decide, so work back from the end in growing strides
    while low + 1 < high:
        probe = max(high - stride, (low + high) // 2)
        if (yield from knowledge.decide(probe, budget)) == "won":
            low = probe
        else:
            high = probe
        stride *= 2
    return min(low, end)


def proof(knowledge: Knowledge, end: int, budget: int) -> Search[Words]:
    """Narrow down where the gestures up to `end` lost the game, and say only what is proved."""
    game = knowledge.game
    low = yield from last_winnable(knowledge, end, budget)
    high = min(end + 1, knowledge.bounds()[1])
    while low + 1 < high:
        probe = (low + high) // 2
        if (yield from knowledge.decide(probe, budget)) == "lost":
            high = probe
        else:
            low = probe
    won, lost = knowledge.bounds()
    if won >= end:
        return say.STILL_WINNABLE()
    if lost == 0:
        return say.NEVER_WINNABLE()
    if won + 1 == lost:
        played, better = (
            move_name(game.table, knowledge.position(won), gesture)
            for gesture in (game.gesture(won), knowledge.line(won)[0])
        )
        return say.LOSING_MOVE(number=game.stops[won] + 1, move=played, better=better)
    if won > 0:
        until = say.WINNABLE_AFTER(number=game.stops[won])
    else:
        until = say.WINNABLE_AT_START() if won == 0 else say.START_UNDECIDED()
    since = say.LOST_BY(number=game.stops[lost]) if lost <= end else answer("unknown", game.rules)
    return joined(until, since)
