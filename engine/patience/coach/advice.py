"""What the coach says, shows and offers."""

from typing import Literal, NotRequired, TypedDict

from ..game import Game
from ..play.gestures import carried
from ..rules.notation import pile_name
from ..rules.table import Move
from ..words import coach as say
from ..words.phrase import Phrase, aloud

# What may be asked at any time, and the buttons of the answers.
Question = Literal["hint", "watch", "verdict", "rewind", "review", "end"]
Playback = Literal["run", "hold", "step", "tick", "replay", "skip"]
AboutReview = Literal["scrub", "try", "played", "better", "way_on", "prove", "done"]
Reaction = Literal["close", "follow", "why_not", "keep", "finish", "longer", "show", "go_back", "friend"]
Command = Literal[Question, Playback, AboutReview, Reaction, "again", "answer", "play_on"]
PageAction = Literal["new", "restart", "undo", "leave", "lesson", "challenge", "statistics"]


class Button(TypedDict):
    label: str
    do: Command | PageAction
    value: NotRequired[int | str]


class Pointing(TypedDict):
    pile: str
    count: int
    target: str


class ResultPanel(TypedDict):
    won: bool
    title: str
    detail: str
    rows: list[list[str]]  # who, cards home, moves, time
    buttons: list[Button]


class Finding(TypedDict):
    """One thing that the review has found."""

    heading: str
    text: str
    buttons: list[Button]


class ReviewSheet(TypedDict):
    chances: list[float]  # at the opening and after each move
    mistakes: list[int]  # the moves to mark on that graph
    moves: int
    at: int  # the move that the table shows
    where: str
    calibrated: bool  # whether the chances may be given as figures
    summary: list[str]
    buttons: list[Button]
    decisions: list[Finding]
    habits: list[Finding]
    proof: Finding | None


class Advice(TypedDict, total=False):
    text: str
    spoken: str
    buttons: list[Button]
    closable: bool
    progress: float  # of the thinking, from 0 to 1
    point: Pointing
    next: Command  # to do shortly, by itself
    interrupt: Command  # to do if the player touches the table meanwhile
    live: Button  # the standing verdict or chance, in the heading
    result: ResultPanel
    review: ReviewSheet
    clockStopped: bool


def button(do: Command | PageAction, label: Phrase, value: int | str | None = None) -> Button:
    return {"label": label(), "do": do} if value is None else {"label": label(), "do": do, "value": value}


def saying(text: str, *buttons: Button, spoken: bool = True) -> Advice:
    return {"text": text, "spoken": aloud(text) if spoken else "", "buttons": [*buttons], "closable": True}


def thinking(progress: float = 0) -> Advice:
    # In steps, so that the page is not sent each small change.
    return {**saying(say.THINKING(), spoken=False), "progress": round(min(progress, 1) * 50) / 50}


def pointing(game: Game, gesture: list[Move]) -> Pointing:
    source, target, count = carried(game.table, game.position, gesture)
    return {"pile": pile_name(source), "count": count or 1, "target": pile_name(target)}
