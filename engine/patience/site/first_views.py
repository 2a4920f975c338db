"""What a game's page is given, so that it can draw a table before Python is up."""

from typing import Any

from ..page.status import view
from ..play.view import face_down, table_view
from ..records.archive import MOST_BYTES
from ..records.attempt import Attempt
from .cache import digest

OPENINGS = 50


def site_facts(game: str, feedback: str) -> dict[str, Any]:
    """The deals are arbitrary, and the same in every build."""
    deals = (int(digest(game, str(number)), 16) % 10**9 + 1 for number in range(OPENINGS))
    attempts = [Attempt.new(game, deal, "random") for deal in deals]
    openings = [{**view(attempt.game, attempt.record), "id": ""} for attempt in attempts]
    backs = {
        **openings[0],
        **face_down(table_view(attempts[0].game)),
        "kind": "Dealing…",
        "link": "",
        "replay": "",
    }
    return {
        "game": game,
        "feedback": feedback,
        "importLimit": MOST_BYTES,
        "openings": openings,
        "backs": backs,
    }
