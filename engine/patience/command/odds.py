"""Going: import these from patience.study."""

from collections.abc import Sequence
from typing import Any

from ..study.cores import on_every_core as on_every_core
from ..study.intervals import share as share
from ..study.odds import odds
from ..study.trials import Trial as Trial
from ..study.trials import hints_win as hints_win
from ..study.trials import try_solver as try_solver


def summary(deals: range, seconds: float, wins: Sequence[bool], verdicts: Sequence[str]) -> dict[str, Any]:
    found = {"deals": [deals[0], deals[-1]], "seconds": seconds, "hints": share(sum(wins), len(wins))}
    if verdicts:
        found |= {verdict: share(verdicts.count(verdict), len(verdicts)) for verdict in ("won", "lost")}
    return found


def measure(game: str, deals: range, seconds: float = 1.0) -> dict[str, Any]:
    return odds(game, deals, seconds=seconds)
