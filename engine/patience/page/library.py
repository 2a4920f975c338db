"""The requests that look at the stored games and not at the table: statistics, lists, the calendar and links."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from ..records import days
from ..records.attempt import Attempt, Moment, Start
from ..records.choosing import Dealer
from ..records.ledger import Entry
from ..records.results import figures_of_game, in_words
from ..records.shelf import Shelf
from ..records.stats import statistics
from ..records.summaries import Summary, summary
from ..rules.notation import parse_game
from ..words import library as say
from ..words.phrase import joined
from .calendar import calendar, day_summaries, front_summary
from .manual import manual
from .picker import which_was_wrong
from .sharing import links_to

if TYPE_CHECKING:
    from .protocol import Intent, Reply


class ListedGame(Summary):
    ids: list[str]  # two devices may each have made the same moves, and that is one game to go back to


class GameList(TypedDict):
    open: list[ListedGame]
    ended: list[ListedGame]
    more: bool  # whether there are more than are listed


def look_up(intent: Intent, shelf: Shelf, attempt: Attempt, moment: Moment) -> Reply:
    record = attempt.record
    match intent["op"]:
        case "stats":
            game = parse_game(intent["game"]).id
            house = intent.get("house", record["house"] if game == record["game"] else {})
            return {"statistics": statistics(shelf, game, house)}
        case "summary":
            dealer = Dealer(shelf, parse_game(intent["game"]).id, moment)
            return {"summary": front_summary(dealer, intent.get("shown", ""))}
        case "games":
            return {"games": _games(shelf, record["game"], intent["most"])}
        case "calendar":
            states = days.states(shelf, record["game"], intent["kind"])
            return {"calendar": calendar(states, days.read_day(moment.today), intent["back"])}
        case "share":
            return {"links": links_to(shelf, attempt)}
        case "named":
            return {"which": which_was_wrong(attempt.game)}
    raise AssertionError(f"There is no request called {intent['op']}.")


def briefing(dealer: Dealer, attempt: Attempt) -> Reply:
    """What the page needs for a game but can wait a moment for."""
    record = attempt.record
    reply: Reply = {
        "days": day_summaries(dealer.shelf, dealer.game, dealer.moment.today),
        "manual": manual(attempt.game.rules),
    }
    dealer.recognise_daily(attempt)
    if rival := record["rival"]:
        theirs = figures_of_game(Start.of(record).dealt(rival["moves"]), rival["ms"])
        helped = say.WITH_HELP() if rival["aided"] else ""
        reply["quiet"] = joined(say.TO_BEAT(result=in_words(theirs)), helped)
    return reply


def _games(shelf: Shelf, game: str, most: int) -> GameList:
    lists: tuple[dict[object, list[Entry]], ...] = {}, {}  # in progress and over: each game's entries
    more = False
    for entry in reversed(shelf.ledger(game)):
        games, key = lists[entry.over], (entry.attempt, entry.line)
        if key in games or len(games) < most:
            games.setdefault(key, []).append(entry)
        else:
            more = True
    records = shelf.in_full([same[0] for games in lists for same in games.values()])
    in_progress, over = (
        [
            ListedGame(**summary(records[same[0].id]), ids=[entry.id for entry in same])
            for same in games.values()
            if same[0].id in records
        ]
        for games in lists
    )
    return {"open": in_progress, "ended": over, "more": more}
