"""Every message between the page and the engine. `python -m patience.site.typings` writes them out for the page.

At run time they are plain dicts, so the rest of the engine imports this module only for type checking.
"""

from typing import Any, Literal, NotRequired, TypedDict

from ..coach.advice import Advice, Command
from ..records.attempt import Save
from ..records.choosing import PaintedTable
from ..records.importing import Chosen, Intake
from ..records.record import GameRecord
from ..records.shelf import Query
from ..records.stats import Statistics
from .calendar import Calendar, DaySummary, FrontSummary
from .library import GameList
from .manual import Manual
from .picker import CardQuestion
from .sharing import Links
from .status import View


class Open(TypedDict):
    """Put the game that an address names on the table."""

    op: Literal["open"]
    game: str
    fields: dict[str, str]
    tab: str  # the attempt that this tab held before a reload
    painted: NotRequired[PaintedTable]


class Plain(TypedDict):
    op: Literal[
        "new", "restart", "leave", "undo", "redo", "collect", "clock", "refresh", "think", "share", "named"
    ]


class Named(TypedDict):
    """Another game: a deal number, a date, a lesson, a layout or a stored attempt."""

    op: Literal["deal", "daily", "puzzle", "lesson", "layout", "resume"]
    name: str


class House(TypedDict):
    op: Literal["house"]
    rules: dict[str, str]


class Gesture(TypedDict):
    """It names the card that the player saw, and is ignored if that card is no longer there."""

    op: Literal["tap", "drop"]
    pile: str
    target: NotRequired[str]
    deal: NotRequired[int | None]
    index: NotRequired[int]
    card: NotRequired[str]


class ReadPile(TypedDict):
    op: Literal["look"]
    pile: str


class Correct(TypedDict):
    """Change a card that was named for a layout's "??"."""

    op: Literal["correct"]
    index: int
    card: str


class Press(TypedDict):
    """A question for the coach, or one of its buttons."""

    op: Literal["coach"]
    do: Command
    value: NotRequired[int | str]


class Count(TypedDict):
    op: Literal["stats"]
    game: str
    house: NotRequired[dict[str, str]]  # those on the table, if left out


class Summarise(TypedDict):
    op: Literal["summary"]
    game: str
    shown: NotRequired[str]  # the attempt that the game's page last showed


class Page(TypedDict):
    """The request's records are some of those that answer a paged query."""

    op: Literal["page"]
    first: bool


class ListGames(TypedDict):
    op: Literal["games"]
    most: int  # of those in progress, and of those that are over


class ShowMonth(TypedDict):
    op: Literal["calendar"]
    kind: Literal["daily", "puzzle"]
    back: int  # months before this one


class Merge(TypedDict):
    """Records from elsewhere. With "conflict", they are this page's own, which another tab has written over."""

    op: Literal["merge", "conflict"]
    values: list[Any]


class Backup(TypedDict):
    op: Literal["backup"]
    head: Any  # the file, without its games
    ours: Chosen


Intent = (
    Open
    | Plain
    | Named
    | House
    | Gesture
    | ReadPile
    | Correct
    | Page
    | Summarise
    | Press
    | Count
    | ListGames
    | ShowMonth
    | Merge
    | Backup
)


class EngineRequest(TypedDict):
    intent: Intent
    turnsUp: NotRequired[str]  # the answer to `Reply.which`
    now: int
    today: str
    settings: dict[str, str | bool]
    clock: tuple[str, int]  # an attempt, and its time
    queries: list[Query]
    records: list[tuple[Any, Any]]  # the keys and values that answer them


class Said(TypedDict):
    text: str
    spoken: str


class HostEvent(TypedDict):
    type: Literal["deal", "move", "won", "over"]
    game: str
    deal: int | None
    moves: int
    won: NotRequired[bool]  # these three come with "over"
    home: NotRequired[int]
    seconds: NotRequired[int]


class Reply(TypedDict, total=False):
    # With either of these, nothing has changed. The page gets what is wanted, and asks again.
    query: Query
    needsCoach: bool

    view: View  # absent if unchanged
    motion: Literal["deal", "move"]
    frames: list[dict[str, list[str]]]  # the piles after each single move of a longer gesture
    own: bool  # whether the view is of the player's game, and not of a copy
    record: GameRecord  # whenever an attempt has been opened
    visiting: bool  # whether a link chose it
    address: str  # for the address bar, if that must change
    events: list[HostEvent]
    say: str
    notice: Said
    refused: bool  # the notice says why nothing was done
    offer: Literal["restart", "daily", "puzzle"]  # what the notice offers to do
    which: CardQuestion  # in a layout with unknown cards
    advice: Advice  # absent if unchanged
    busy: bool  # whether there is more to think about
    saves: list[Save]
    setAside: list[Any]  # keys that cannot be read

    manual: Manual
    quiet: str  # a word on this deal, in place of the view's promise
    days: dict[str, DaySummary]  # for the front page
    summary: FrontSummary
    statistics: Statistics
    games: GameList
    calendar: Calendar
    links: Links
    intake: Intake
    chosen: Chosen
