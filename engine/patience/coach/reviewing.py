"""The review on the table: one thing to remember, a graph to move along, and each mistake to see or to try again."""

from typing import Any

from ..game import Game
from ..habits.habits import Habit, find_habit, habits_of
from ..review.calibration import calibrated
from ..review.mistakes import Mistake
from ..review.review import Review
from ..rules.choices import Rules
from ..rules.naming import move_name
from ..rules.table import Move
from ..searching import Task
from ..words import coach as say
from ..words.formats import percent
from ..words.phrase import Refusal, Words, joined
from . import outlook
from .advice import Advice, Button, Command, Finding, Headline, ReviewSheet, button, in_steps, pointing
from .choosing import Choosing
from .context import Context
from .proof import proof
from .quiz import Retrying, answer_to
from .state import REST, Next, State, check_step
from .stepping import move_by_move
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
        self._untouched = True  # until then, it opens itself at the thing to remember, and says it
        if not self.game.won:
            self.attempt.used("hints")
            if self.attempt.ended:  # in mid-game, the hidden cards are looked at only if the player asks
                self._prove()

    def tasks(self) -> list[Task[Any] | None]:
        study = self._study
        return [None if study.review.done else study.graph, study.review, self._proving]

    def settle(self) -> Next:
        found = self._study.review.result
        if self._untouched and found and found.remember_mistake is not None:
            self.copy.go_to(found.mistakes[found.remember_mistake].at)
        return self

    def advice(self) -> Advice:
        found, advice = self._study.review.result, Advice(review=self._sheet())
        if found and self._untouched:
            advice["spoken"] = found.summary.spoken
        if mistake := self._mistake_at(self.copy.played):
            advice["instead"] = pointing(self.copy, mistake.played_gestures[0])
        return advice

    def _mistake_at(self, move: int) -> Mistake | None:
        found = self._study.review.result
        return next((mistake for mistake in found.mistakes if mistake.at == move), None) if found else None

    @property
    def _chances(self) -> list[float]:
        return self._study.chances or self._study.graph.result or []

    def _sheet(self) -> ReviewSheet:
        found, at, moves = self._study.review.result, self.copy.played, len(self.copy.line)
        nearby = {0, max(0, at - 1), at, min(at + 1, moves), moves}
        sheet: ReviewSheet = {
            "glance": _glance(found, self.game.rules) if found else None,
            "progress": in_steps(self._study.progress[-1]),
            "chances": [round(chance, 3) for chance in self._chances],
            "costs": [round(cost, 3) for cost in found.costs] if found else [],
            "falls": [mistake.at for mistake in found.mistakes] if found else [],
            "moves": moves,
            "at": at,
            "where": self._where(at),
            "nearby": {str(move): self._where(move).spoken for move in nearby},
            "buttons": [] if self.copy.won else [button("choices", say.CHOICES)],
            "mistakes": [],
            "habits": [],
            "notes": [],
        }
        if found:
            habits = (find_habit(self.game.rules.id, lapse.id) for lapse in found.habits)
            if len(found.mistakes) > 1 or found.remember_mistake is None:  # or the glance has said it all
                sheet["mistakes"] = [_mistake(index, each) for index, each in enumerate(found.mistakes)]
            sheet["habits"] = [_habit(habit) for habit in habits if habit]
            sheet["notes"] = [_standing(found), *self._proof()]
        return sheet

    def _where(self, at: int) -> Words:
        copy, chances = self.copy, self._chances
        if at == len(copy.line):
            place = say.AFTER_LAST_MOVE()
        else:
            place = say.NEXT_MOVE(
                number=at + 1, move=move_name(copy.table, copy.positions[at], [copy.line[at]])
            )
        if not (chances and calibrated(copy.rules)) or copy.table.won(copy.positions[at]):
            return place
        if (mistake := self._mistake_at(at)) and mistake.before == 1:
            return joined(place, mistake.heading)
        if mistake:
            return joined(
                place, say.CHANCE_FALLS(before=percent(mistake.before), after=percent(mistake.after))
            )
        return joined(place, say.CHANCE_ABOUT(percent=percent(chances[at])))

    def _proof(self) -> list[Finding]:
        if self.game.won or self.game.unknown:
            return []
        buttons: list[Button] = []
        if not self._proving:
            text, buttons = say.PROOF_OFFER(), [button("prove", say.ASK_SOLVER)]
        elif (text := self._proving.result or say.THINKING()) and self._proving.done:
            won, lost = self.context.knowledge.bounds()
            if won < self.game.cursor and won + 1 < lost:
                buttons.append(button("longer", say.THINK_LONGER))
            if 0 <= won < self.game.cursor:
                buttons.append(button("go_back", say.GO_BACK_THERE))
        return [{"heading": say.PROOF_HEADING(), "text": text, "buttons": buttons}]

    def play(self, gesture: list[Move]) -> Next:
        raise Refusal(say.ONLY_A_REVIEW())

    def step(self, by: int) -> Next:
        self._untouched = False
        check_step(by, self.copy.go_to(self.copy.cursor + by))
        return self

    def press(self, command: Command, number: int) -> Next:
        found, won = self._study.review.result, self.context.knowledge.bounds()[0]
        self._untouched = False
        match command:
            case "done":
                return REST
            case "scrub":
                self.copy.go_to(number)
            case "choices" | "hint" if not self.copy.won:
                return Choosing(self.context, self)
            case "try" | "better" if found and 0 <= number < len(found.mistakes):
                mistake = found.mistakes[number]
                self.copy.go_to(mistake.at)
                return (Retrying if command == "try" else answer_to)(
                    self, move_by_move(self.game, mistake.at), mistake
                )
            case "way_on" if found and found.way_on:
                self.attempt.used("solver")
                self.attempt.go_to(self.game.cursor)
                return Showing(self.context, found.way_on)
            case "prove" | "longer":
                self._budget *= LONGER if command == "longer" else 1
                self._prove()
            case "go_back" if won >= 0:
                return gone_back(self.context, won)
        return super().press(command, number)

    def _prove(self) -> None:
        if not self.game.unknown:
            self.attempt.used("solver")
            self._proving = Task(proof(self.context.knowledge, self.game.cursor, self._budget))


def _glance(found: Review, rules: Rules) -> Headline:
    index, habit = found.remember_mistake, found.remember_habit
    buttons = [] if index is None else _mistake_buttons(index)
    if habit:
        buttons += _habit(habit)["buttons"]
    elif not buttons and habits_of(rules):
        buttons.append(button("practice", say.PRACTISE))
    luck, errors = found.picture
    return {
        "mark": found.accuracy,
        "luck": round(luck, 2),
        "errors": round(errors, 2),
        "remember": found.remember,
        "buttons": buttons[:3],
    }


def _mistake_buttons(index: int) -> list[Button]:
    return [button("try", say.TRY_AGAIN, index), button("better", say.SHOW_ME, index)]


def _mistake(index: int, mistake: Mistake) -> Finding:
    text = joined(mistake.advice, mistake.reason)
    return {"heading": mistake.heading, "text": text, "buttons": _mistake_buttons(index)}


def _habit(habit: Habit) -> Finding:
    buttons = [button("practice", say.PRACTISE, habit.id), button("lesson", say.TAKE_LESSON, habit.lesson)]
    return {"heading": habit.name(), "text": habit.rule(), "buttons": buttons}


def _standing(found: Review) -> Finding:
    cards = [luck.sentence for luck in (found.luckiest, found.unluckiest) if luck and found.calibrated]
    return {
        "heading": say.AT_THE_END(),
        "text": joined(found.standing, found.cards, *cards, "" if found.calibrated else say.ROUGH_GRAPH()),
        "buttons": [button("way_on", say.SHOW_WAY_ON)] if found.way_on else [],
    }
