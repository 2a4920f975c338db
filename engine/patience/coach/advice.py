"""What the coach says, shows and offers."""

from typing import Literal, NotRequired, TypedDict

from ..game import Game
from ..rules.notation import pile_name
from ..rules.shift import carried
from ..rules.table import Move
from ..words import coach as say
from ..words.phrase import Phrase, aloud

# What may be asked at any time, and the buttons of the answers.
Question = Literal["hint", "watch", "verdict", "rewind", "review", "practice", "finish", "end"]
Playback = Literal["run", "hold", "step", "tick", "replay", "skip"]
AboutReview = Literal["scrub", "try", "better", "way_on", "prove", "done"]
AboutChoices = Literal["choices", "choose"]
AboutQuiz = Literal["again", "answer", "next", "play_on"]
Reaction = Literal["close", "follow", "why_not", "keep", "longer", "show", "go_back", "friend"]
Command = Literal[Question, Playback, AboutReview, AboutChoices, AboutQuiz, Reaction]
PageAction = Literal[
    "new", "restart", "undo", "leave", "lesson", "challenge", "statistics", "daily", "puzzle"
]


class Button(TypedDict):
    label: str
    do: Command | PageAction
    value: NotRequired[int | str]
    quiet: NotRequired[bool]  # not to be picked out, even if it comes first


class Pointing(TypedDict):
    pile: str
    count: int
    target: str


class ResultPanel(TypedDict):
    won: bool
    title: str
    news: list[str]  # what is worth saying, the most striking first
    detail: str
    rows: list[list[str]]  # who, cards home, moves, time; or who, and why there are no figures yet
    buttons: list[Button]


class Finding(TypedDict):
    """One thing that the review has found."""

    heading: str
    text: str
    buttons: list[Button]


class Headline(TypedDict):
    """What a review leads with."""

    mark: int | None
    luck: float  # what the cards did for the player, from -1 to 1
    errors: float  # what their own moves cost, on the same scale
    remember: str
    buttons: list[Button]


class ReviewSheet(TypedDict):
    glance: Headline | None
    progress: float  # while there is none yet
    chances: list[float]  # at the opening and after each move
    costs: list[float]  # what each move gave up, before any card that it turned up
    falls: list[int]  # the mistakes, each as the count of moves before it
    moves: int
    at: int  # the moves that the table shows played
    where: str
    nearby: dict[str, str]  # `where` as it is spoken, for each move that one key can reach
    buttons: list[Button]  # for the move that is shown
    mistakes: list[Finding]
    habits: list[Finding]
    notes: list[Finding]


class WayOn(TypedDict):
    name: str
    reason: str
    spoken: str
    costly: bool


class ChoiceSheet(TypedDict):
    note: str  # in place of the ways
    ways: list[WayOn]  # the best first
    chosen: int
    buttons: list[Button]


class Advice(TypedDict, total=False):
    text: str
    spoken: str
    asked: int  # counts the questions, so that the same answer is spoken again
    tone: Literal["right", "wrong"]
    buttons: list[Button]
    closable: bool
    progress: float  # of the thinking, from 0 to 1
    point: Pointing
    instead: Pointing  # a worse move
    next: Command  # to do shortly, by itself
    interrupt: Command  # to do if the player touches the table meanwhile
    live: Button  # the standing verdict or chance, in the heading
    result: ResultPanel
    review: ReviewSheet
    choices: ChoiceSheet
    clockStopped: bool


def button(do: Command | PageAction, label: Phrase, value: int | str | None = None) -> Button:
    return {"label": label(), "do": do} if value is None else {"label": label(), "do": do, "value": value}


def quiet_button(do: Command | PageAction, label: Phrase) -> Button:
    return {**button(do, label), "quiet": True}


def saying(text: str, *buttons: Button, spoken: bool = True) -> Advice:
    return {"text": text, "spoken": aloud(text) if spoken else "", "buttons": [*buttons], "closable": True}


def in_steps(progress: float) -> float:
    """Rounded, so that the page is not sent each small change."""
    return round(min(progress, 1) * 50) / 50


def thinking(progress: float = 0) -> Advice:
    return {**saying(say.THINKING(), spoken=False), "progress": in_steps(progress)}


def pointing(game: Game, gesture: list[Move]) -> Pointing:
    source, target, count = carried(game.table, game.position, gesture)
    return {"pile": pile_name(source), "count": count or 1, "target": pile_name(target)}
