"""The review on the table: a graph to move along, and each costly decision to see or to try again."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..game import Game
from ..play.speech import gesture_phrase
from ..review.chance import calibrated
from ..review.mistakes import Mistake
from ..review.review import Habit, Review
from ..rules.table import Move
from ..teaching.lessons import lesson_for_habit
from ..words import coach as say
from ..words.formats import percent
from ..words.phrase import Refusal, Words, joined
from . import outlook
from .advice import Advice, Button, Finding, ReviewSheet, button, pointing, thinking
from .exercise import Exercise
from .proof import proof
from .replaying import Aside
from .state import State
from .stepping import move_by_move, with_line
from .task import Task
from .verdicts import LONGER, Deciding, Showing

if TYPE_CHECKING:
    from .coach import Coach


class Reviewing(State):
    copy: Game

    def __init__(self, coach: Coach) -> None:
        super().__init__(coach)
        if not self.game.played:
            raise Refusal(say.NOT_BEGUN())
        self.copy, self._study = move_by_move(self.game, self.game.played), coach.study
        self._budget = outlook.BUDGET
        self._proving: Task[Words] | None = None
        if not self.game.won:
            self.attempt.used("hints")
            if self.attempt.ended:  # in mid-game, the hidden cards are looked at only if the player asks
                self.on_prove()

    def tasks(self) -> list[Task[Any]]:
        return [self._study.graph, self._study.review, *filter(None, [self._proving])]

    def advice(self) -> Advice:
        found, sheet = self._study.review.result, self.sheet()
        advice: Advice = {"spoken": found.summary.spoken} if found else thinking(self._study.progress)
        if found and self.copy.played in sheet["mistakes"]:
            advice["point"] = pointing(self.copy, self.copy.gesture(self.copy.cursor))
        return advice | {"review": sheet, "clockStopped": True}

    def sheet(self) -> ReviewSheet:
        found = self._study.review.result
        chances = found.chances if found else self._study.graph.result or []
        where, mistakes = self._where(chances), found.mistakes if found else []
        rough = [] if calibrated(self.game.rules) else [say.ROUGH_GRAPH()]
        return {
            "chances": [round(chance, 3) for chance in chances],
            "mistakes": [mistake.at for mistake in mistakes],
            "moves": len(self.copy.line),
            "at": self.copy.played,
            "where": where,
            "calibrated": calibrated(self.game.rules),
            "summary": [*(found.paragraphs if found else ()), *rough],
            "buttons": [button("way_on", say.SHOW_WAY_ON)] if found and found.way_on else [],
            "decisions": [_decision(index, mistake) for index, mistake in enumerate(mistakes)],
            "habits": [self._habit(habit) for habit in (found.habits if found else ())],
            "proof": self._proof() if found else None,
        }

    def _where(self, chances: list[float]) -> Words:
        copy, at = self.copy, self.copy.played
        place = say.AT_START()
        if at:
            move = gesture_phrase(copy.table, copy.positions[at - 1], [copy.line[at - 1]])
            place = say.AFTER_MOVE(number=at, move=move)
        if chances and calibrated(copy.rules):
            return joined(place, say.CHANCE_ABOUT(percent=percent(chances[at])))
        return place

    def _habit(self, habit: Habit) -> Finding:
        lesson = lesson_for_habit(self.game.rules.id, habit.id)
        buttons = [button("lesson", say.TAKE_LESSON, lesson.id)] if lesson else []
        return {"heading": habit.name, "text": habit.sentence, "buttons": buttons}

    def _proof(self) -> Finding | None:
        if self.game.won or self.game.unknown:
            return None
        buttons: list[Button] = []
        if not self._proving:
            text, buttons = say.PROOF_OFFER(), [button("prove", say.ASK_SOLVER)]
        elif (text := self._proving.result or say.THINKING()) and self._proving.done:
            won, lost = self.coach.knowledge.bounds()
            if won < self.game.cursor and won + 1 < lost:
                buttons.append(button("longer", say.THINK_LONGER))
            if 0 <= won < self.game.cursor:
                buttons.append(button("go_back", say.GO_BACK_THERE))
        return {"heading": say.PROOF_HEADING(), "text": text, "buttons": buttons}

    def play(self, gesture: list[Move]) -> None:
        raise Refusal(say.ONLY_A_REVIEW())

    def step(self, by: int) -> bool:
        return self.copy.go_to(self.copy.cursor + by)

    def on_scrub(self, move: int) -> None:
        self.copy.go_to(move)
        self.coach.state = self

    def on_done(self) -> None:
        self.coach.rest()

    def on_played(self, index: int) -> None:
        mistake = self._found.mistakes[index]
        self._aside(mistake, mistake.played_gestures, say.YOUR_MOVE())

    def on_better(self, index: int) -> None:
        mistake = self._found.mistakes[index]
        self._aside(mistake, mistake.better_gestures, joined(say.BETTER_WAY(), mistake.reason))

    def on_try(self, index: int) -> None:
        self.copy.go_to(self._found.mistakes[index].at)
        self.coach.state = Exercise(self.coach, self, index)

    def on_way_on(self) -> None:
        self.attempt.used("solver")
        self.coach.state = Showing(self.coach, with_line(self.game, self._found.way_on))

    def on_prove(self) -> None:
        if not self.game.unknown:
            self.attempt.used("solver")
            self._proving = Task(proof(self.coach.knowledge, self._budget))

    def on_longer(self) -> None:
        self._budget *= LONGER
        self.on_prove()

    def on_go_back(self) -> None:
        played, won = self.game.played, self.coach.knowledge.bounds()[0]
        if self.attempt.go_to(won):
            self.coach.state = Deciding(self.coach, went_back=played - self.game.played)

    @property
    def _found(self) -> Review:
        assert self._study.review.result
        return self._study.review.result

    def _aside(self, mistake: Mistake, line: list[list[Move]], text: Words) -> None:
        self.copy.go_to(mistake.at)
        self.coach.state = Aside(self.coach, with_line(move_by_move(self.game, mistake.at), line), text, self)


def _decision(index: int, mistake: Mistake) -> Finding:
    labels = {"try": say.TRY_AGAIN, "played": say.SEE_YOURS, "better": say.SEE_BETTER}
    buttons = [button(do, label, index) for do, label in labels.items()]
    return {"heading": mistake.heading, "text": mistake.reason, "buttons": buttons}
