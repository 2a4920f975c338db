"""The review on the table: a graph to move along, and each costly decision to see or to try again."""

from typing import Any

from ..game import Game
from ..habits.habits import find_habit
from ..review.chance import calibrated
from ..review.mistakes import Mistake
from ..review.review import Habit
from ..rules.naming import move_name
from ..rules.table import Move
from ..searching import Task
from ..words import coach as say
from ..words.formats import percent
from ..words.phrase import Phrase, Refusal, Words, joined
from . import outlook
from .advice import Advice, Button, Command, Finding, ReviewSheet, button, pointing, thinking
from .context import Context
from .proof import proof
from .quiz import Retrying
from .state import REST, Next, State, check_step
from .stepping import Aside, move_by_move
from .verdicts import LONGER, Showing, gone_back


class Reviewing(State):
    copy: Game

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._study = context.study
        self.game = self._study.game
        if not self.game.played:
            raise Refusal(say.NOT_BEGUN())
        self.copy = move_by_move(self.game, self.game.played)
        self._budget = outlook.BUDGET
        self._proving: Task[Words] | None = None
        if not self.game.won:
            self.attempt.used("hints")
            if self.attempt.ended:  # in mid-game, the hidden cards are looked at only if the player asks
                self._prove()

    def tasks(self) -> list[Task[Any] | None]:
        return [self._study.graph, self._study.review, self._proving]

    def advice(self) -> Advice:
        found, sheet = self._study.review.result, self.sheet()
        advice: Advice = {"spoken": found.summary.spoken} if found else thinking(self._study.progress[-1])
        if found and self.copy.played in sheet["mistakes"]:
            advice["point"] = pointing(self.copy, self.copy.gesture(self.copy.cursor))
        return advice | {"review": sheet}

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
            move = move_name(copy.table, copy.positions[at - 1], [copy.line[at - 1]])
            place = say.AFTER_MOVE(number=at, move=move)
        if chances and calibrated(copy.rules):
            return joined(place, say.CHANCE_ABOUT(percent=percent(chances[at])))
        return place

    def _habit(self, habit: Habit) -> Finding:
        lesson = find_habit(self.game.rules.id, habit.id)
        buttons = [button("lesson", say.TAKE_LESSON, lesson.lesson)] if lesson else []
        return {"heading": habit.name, "text": habit.sentence, "buttons": buttons}

    def _proof(self) -> Finding | None:
        if self.game.won or self.game.unknown:
            return None
        buttons: list[Button] = []
        if not self._proving:
            text, buttons = say.PROOF_OFFER(), [button("prove", say.ASK_SOLVER)]
        elif (text := self._proving.result or say.THINKING()) and self._proving.done:
            won, lost = self.context.knowledge.bounds()
            if won < self.game.cursor and won + 1 < lost:
                buttons.append(button("longer", say.THINK_LONGER))
            if 0 <= won < self.game.cursor:
                buttons.append(button("go_back", say.GO_BACK_THERE))
        return {"heading": say.PROOF_HEADING(), "text": text, "buttons": buttons}

    def play(self, gesture: list[Move]) -> Next:
        raise Refusal(say.ONLY_A_REVIEW())

    def step(self, by: int) -> Next:
        check_step(by, self.copy.go_to(self.copy.cursor + by))
        return self

    def press(self, command: Command, number: int) -> Next:
        found, won = self._study.review.result, self.context.knowledge.bounds()[0]
        match command:
            case "done":
                return REST
            case "scrub":
                self.copy.go_to(number)
            case "try" | "better" if found and number < len(found.mistakes):
                return self._visit(command, number, found.mistakes[number])
            case "way_on" if found and found.way_on:
                self.attempt.used("solver")
                return Showing(self.context, found.way_on)
            case "prove" | "longer":
                self._budget *= LONGER if command == "longer" else 1
                self._prove()
            case "go_back" if won >= 0:
                return gone_back(self.context, won)
        return super().press(command, number)

    def _visit(self, command: Command, index: int, mistake: Mistake) -> State:
        self.copy.go_to(mistake.at)
        start = move_by_move(self.game, mistake.at)
        if command == "try":
            return Retrying(self, start, mistake)
        return Aside(self, start, mistake.better_gestures, mistake.reason, mistake.played_gestures)

    def _prove(self) -> None:
        if not self.game.unknown:
            self.attempt.used("solver")
            self._proving = Task(proof(self.context.knowledge, self.game.cursor, self._budget))


def _decision(index: int, mistake: Mistake) -> Finding:
    labels: dict[Command, Phrase] = {"try": say.TRY_AGAIN, "better": say.SEE_BETTER}
    buttons = [button(do, label, index) for do, label in labels.items()]
    return {"heading": mistake.heading, "text": mistake.reason, "buttons": buttons}
