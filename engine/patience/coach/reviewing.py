"""The review on the table: a graph to move along, and each costly decision to see or to try again."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..game import Game
from ..play.speech import gesture_phrase
from ..records.choosing import for_practice
from ..records.lines import write_line
from ..review.chance import calibrated
from ..review.compare import Comparison, compare
from ..review.mistakes import Mistake
from ..review.review import Habit, Review
from ..rules.table import Move
from ..teaching.lessons import lesson_for_habit
from ..words import coach as say
from ..words.formats import percent
from ..words.phrase import Refusal, Words, joined
from . import outlook
from .advice import Advice, Button, Finding, ReviewSheet, button, pointing, saying, thinking
from .proof import proof
from .replaying import Aside
from .state import State
from .stepping import with_line
from .task import Task
from .verdicts import LONGER, Deciding, Showing

if TYPE_CHECKING:
    from .coach import Coach


def _move_by_move(game: Game, moves: int) -> Game:
    """A copy of the game's first moves, in which each is a gesture of its own."""
    copy = game.copy()
    copy.line, copy.positions = copy.line[:moves], copy.positions[: moves + 1]
    copy.stops, copy.cursor = list(range(moves + 1)), moves
    return copy


class Reviewing(State):
    copy: Game
    speaks_moves = False  # the graph's slider says where it is

    def __init__(self, coach: Coach) -> None:
        super().__init__(coach)
        if not self.game.played:
            raise Refusal(say.NOT_BEGUN())
        self.copy, self._study = _move_by_move(self.game, self.game.played), coach.study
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
            "whereSpoken": where.spoken,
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
        self.coach.state = Aside(
            self.coach, with_line(_move_by_move(self.game, mistake.at), line), text, self
        )


def _decision(index: int, mistake: Mistake) -> Finding:
    labels = {"try": say.TRY_AGAIN, "played": say.SEE_YOURS, "better": say.SEE_BETTER}
    buttons = [button(do, label, index) for do, label in labels.items()]
    return {"heading": mistake.heading, "text": mistake.reason, "buttons": buttons}


class Exercise(State):
    """The position before a mistake, on a copy. The player's moves are judged until they turn up a card."""

    copy: Game
    parent: Reviewing

    def __init__(self, coach: Coach, review: Reviewing, index: int) -> None:
        super().__init__(coach)
        self.parent, self._index = review, index
        self._start = _move_by_move(self.game, review.copy.played)
        self.copy = self._start.copy()
        self._judging: Task[Comparison] | None = None

    def tasks(self) -> list[Task[Any]]:
        return [self._judging] if self._judging else []

    def advice(self) -> Advice:
        answer = button("answer", say.SEE_ANSWER)
        if not self._judging:
            advice = saying(say.FIND_BETTER(number=self._start.played + 1), answer)
        elif judged := self._judging.result:
            again = button("again", say.TRY_AGAIN)
            text = judged.reason if judged.cost or judged.settled else say.NOTHING_LOST_YET()
            advice = saying(text, again, answer, button("play_on", say.PLAY_ON))
        else:
            advice = thinking()
        return advice | {"clockStopped": True}

    def play(self, gesture: list[Move]) -> None:
        if outlook.count_hidden(self.copy) < outlook.count_hidden(self._start):
            raise Refusal(say.CARD_TURNED_UP())
        self.copy.make(gesture)
        self._judge()

    def step(self, by: int) -> bool:
        moved = self.copy.cursor + by >= self._start.cursor and self.copy.go_to(self.copy.cursor + by)
        if moved:
            self._judge()
        return moved

    def _judge(self) -> None:
        tried = self.copy.line[self._start.played : self.copy.played]
        self._judging = Task(compare(*outlook.so_far(self._start), tried)) if tried else None

    def on_again(self) -> None:
        self.copy.go_to(self._start.cursor)
        self._judge()

    def on_answer(self) -> None:
        self.parent.on_better(self._index)

    def on_play_on(self) -> None:
        self.coach.next_attempt = for_practice(self.attempt.record, write_line(self.copy, self.copy.cursor))
