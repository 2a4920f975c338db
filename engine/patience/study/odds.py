"""How often the hints or a bot win a game, and how often the solver proves it won or lost."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any

from ..game import Game, search_limits
from ..rules.choices import Rules
from ..rules.house import house_rules, with_house_rules
from ..rules.notation import parse_deal, parse_game, quoted
from ..rules.refusals import IllegalMove
from ..words.phrase import Refusal
from .bots import Bot, bot_wins, load_bot
from .cores import CAN_FORK, on_every_core
from .intervals import difference, share
from .report import Odds
from .trials import decide, hints_win

MOST_DEALS = 1_000_000

Findings = dict[str, Any]  # of one deal: "player" and "hints" say who won it, and "solver" is the verdict


def odds(
    game: str,
    deals: Iterable[int],
    player: Bot | str | None = None,
    *,
    against: Mapping[str, object] | None = None,
    hints: bool = True,
    seconds: float | None = None,
    positions: int | None = None,
    **house: object,
) -> Odds:
    """A game's odds over these deals, on every core. House rules are keywords.

    `player` is a bot: a function, or "bot.py:choose". `against` changes some house rules, and tries the same deals
    under those too. The solver has `seconds` or `positions` for each deal, and is left out at 0. Its default is
    one second, or none with a bot.
    """
    rules, numbers = with_house_rules(parse_game(game), **house), _numbers(deals)
    sides = [rules] if against is None else [rules, _other_rules(rules, against)]
    if seconds is None and positions is None:
        seconds = 1.0 if player is None else 0
    limits = search_limits(seconds, positions)
    if isinstance(player, str):
        load_bot(player)
    elif player is not None and not callable(player):
        raise Refusal(f'A player is a function, or text such as "bot.py:choose", not {quoted(player)}.')
    if not (player or hints or all(limits)):
        raise Refusal("There is nothing to measure without a player, the hints or the solver.")

    job, label = partial(_try_deal, sides, player, hints, limits), rules.name if sys.stderr.isatty() else None
    tried = on_every_core(job, numbers, label, shared=CAN_FORK or not callable(player))
    ours, *others = zip(*tried, strict=True)
    found = Odds(game=rules.id, deals=[numbers[0], numbers[-1]], seconds=seconds, positions=positions)
    found |= _shares(rules, ours)
    for theirs in others:
        found |= {"against": _shares(sides[1], theirs), "paired": _paired(ours, theirs)}
    return found


def _numbers(deals: object) -> list[int]:
    is_a_series = isinstance(deals, Iterable) and not isinstance(deals, str | bytes)
    given = list(islice(deals, MOST_DEALS + 1)) if is_a_series else []  # type: ignore[call-overload]
    if not 0 < len(given) <= MOST_DEALS:
        raise Refusal(f"Odds are measured over a list or range of 1 to {MOST_DEALS:,} deals.")
    return list(dict.fromkeys(map(parse_deal, given)))


def _other_rules(rules: Rules, changes: object) -> Rules:
    if not isinstance(changes, Mapping):
        raise Refusal(f'The rules to pair with are a dict such as {{"passes": 2}}, not {quoted(changes)}.')
    other = with_house_rules(rules, **{str(name): value for name, value in changes.items()})
    if other == rules:
        raise Refusal("The two sets of rules are the same. Change a house rule in one of them.")
    return other


def _try_deal(
    sides: list[Rules], player: Bot | str | None, hints: bool, limits: tuple[float, float], deal: int
) -> list[Findings]:
    """What comes of the deal under each set of rules. `limits` are the solver's seconds and positions."""
    houses: list[dict[str, Any]] = [house_rules(rules) for rules in sides]
    games = [Game(sides[0].id, deal, **house) for house in houses]
    outcomes: list[Findings] = [{"deal": deal} for _ in games]
    solutions = [decide(game, *limits) for game in games] if all(limits) else []
    for side, (game, outcome) in enumerate(zip(games, outcomes, strict=True)):
        if player:
            outcome["player"] = bot_wins(player, game.copy())
        if hints:
            outcome["hints"] = hints_win(game.rules.id, deal, **houses[side])
        if solutions:
            # Looser rules take longer to search. Without this, they would seem to make fewer deals winnable.
            is_won = any(_wins(game, solution.moves) for solution in solutions)
            outcome["solver"] = "won" if is_won else solutions[side].verdict
    return outcomes


def _wins(game: Game, moves: list[str]) -> bool:
    trial = game.copy()
    try:
        trial.play(*moves)
    except IllegalMove:
        return False
    return trial.won


def _column(outcomes: Sequence[Findings], key: str) -> list[Any]:
    """Empty if that was not tried."""
    return [outcome[key] for outcome in outcomes if key in outcome]


def _shares(rules: Rules, outcomes: Sequence[Findings]) -> dict[str, Any]:
    found: dict[str, Any] = {"rules": house_rules(rules)}
    for who in ("player", "hints"):
        if wins := _column(outcomes, who):
            found[who] = share(sum(wins), len(wins))
    if "player" in found and "hints" in found:
        found["difference"] = difference(_column(outcomes, "player"), _column(outcomes, "hints"))
    if verdicts := _column(outcomes, "solver"):
        found |= {verdict: share(verdicts.count(verdict), len(verdicts)) for verdict in ("won", "lost")}
    return found | {"results": list(outcomes)}


def _paired(ours: Sequence[Findings], theirs: Sequence[Findings]) -> dict[str, Any]:
    """The first rules less the second. A deal that the solver left open under either says nothing of "won"."""
    found: dict[str, Any] = {
        who: difference(_column(ours, who), _column(theirs, who))
        for who in ("player", "hints")
        if who in ours[0]
    }
    verdicts = zip(_column(ours, "solver"), _column(theirs, "solver"), strict=True)
    if decided := [(a == "won", b == "won") for a, b in verdicts if "unknown" not in (a, b)]:
        found["won"] = difference(*zip(*decided, strict=True))
    return found
