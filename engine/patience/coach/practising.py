"""Practice: an endless run of drills, each of them asked, judged and then explained on the table."""

from functools import partial
from typing import Any

from ..habits.habits import find_habit
from ..records.marks import habit_costs
from ..records.shelf import Shelf
from ..review.hint import purpose
from ..rules.naming import move_name
from ..rules.table import Move
from ..searching import Task
from ..teaching.drills import Drill, drills
from ..teaching.judging import Judgement, judge
from ..teaching.progress import is_own, next_drill, rating, with_answer
from ..words import coach as say
from ..words.phrase import Refusal, Words, joined
from .advice import Advice, Command, button, quiet_button, saying, thinking
from .context import Context
from .quiz import Quiz
from .state import REST, Next, State
from .stepping import Aside


class Run:
    """What lasts from one drill to the next. The progress is read afresh each time, as another tab may add to it."""

    def __init__(self, context: Context, habit: str) -> None:
        self.context, self._game = context, context.game.rules.id
        self._drills, self.habit = drills(self._game), find_habit(self._game, habit)
        if habit and not self.habit:
            raise Refusal(say.NO_SUCH_HABIT())
        self._costs: dict[str, float] | None = None
        self.drill: Drill | None = None  # the next to ask, once it has been picked
        self.own = False  # whether it is a mistake from one of the player's games
        self.rating = self.change = self.answered = 0

    @property
    def title(self) -> Words:
        name = self.habit.name() if self.habit else say.PRACTICE()
        change = f" ({self.change:+})".replace("-", "\N{MINUS SIGN}") if self.change else ""
        return joined(name, say.RATING(rating=f"{self.rating}{change}") if self.rating else "", by=" · ")

    def pick(self, shelf: Shelf) -> None:
        progress = shelf.progress(self._game)
        if self._costs is None:
            self._costs = habit_costs(shelf, self._game)
        habit = self.habit.id if self.habit else ""
        self.drill = next_drill(self._drills, progress, self.context.now, self._costs, habit)
        self.own, self.rating, self.change = is_own(progress, self.drill), rating(progress), 0

    def record(self, drill: Drill, right: bool, shelf: Shelf) -> None:
        progress = with_answer(shelf.progress(self._game), drill, right, self.context.now)
        shelf.keep_progress(self._game, progress)
        self.change, self.rating = rating(progress) - self.rating, rating(progress)
        self.answered += 1


class Picking(State):
    """Until the next drill has been picked, the table stays as it was."""

    def __init__(self, run: Run, before: State | None = None) -> None:
        super().__init__(run.context)
        self.run, self.copy, self.title = run, before.copy if before else None, run.title
        run.drill = None
        run.context.errands.append(run.pick)

    def settle(self) -> Next:
        return Practising(self.run, self.run.drill) if self.run.drill else self

    def advice(self) -> Advice:
        return thinking()

    def play(self, gesture: list[Move]) -> Next:
        return self

    def step(self, by: int) -> Next:
        return self


class Practising(Quiz):
    def __init__(self, run: Run, drill: Drill, first_try: bool = True) -> None:
        super().__init__(run.context, drill.start())
        self.run, self.drill, self._first_try, self.title = run, drill, first_try, run.title
        self._judging: Task[Judgement] | None = None

    def judge(self, moves: list[Move]) -> None:
        self._judging = Task(judge(self.drill, moves)) if moves else None

    def tasks(self) -> list[Task[Any] | None]:
        return [self._judging]

    @property
    def _judgement(self) -> Judgement | None:
        return self._judging.result if self._judging else None

    def settle(self) -> Next:
        if self._judgement in ("right", "wrong"):
            self._count(self._judgement == "right")
        return self

    def _count(self, right: bool) -> None:
        if self._first_try:
            self.context.errands.append(partial(self.run.record, self.drill, right))
        self._first_try = False

    def advice(self) -> Advice:
        if self._judging and not self._judging.done:
            return thinking()
        if self._judgement in ("right", "wrong"):  # the move is seen to land before the table goes back
            said = say.RIGHT() if self._judgement == "right" else say.NOT_THE_BEST()
            return saying(said, spoken=False) | {"tone": self._judgement, "next": "answer"}
        if self._judging:
            text = say.GO_ON()
        elif self.run.own:
            text = joined(say.YOUR_OWN_MISTAKE(), say.WHICH_MOVE())
        else:
            text = joined(say.WHICH_MOVE(), "" if self.run.answered else say.MAKE_IT())
        return saying(text, quiet_button("answer", say.SEE_ANSWER))

    def play(self, gesture: list[Move]) -> Next:
        return self if self._judgement in ("right", "wrong") else super().play(gesture)

    def press(self, command: Command, number: int) -> Next:
        if command not in ("answer", "hint", "next"):
            return super().press(command, number)
        if self._judging and not self._judging.done:
            return self
        self._count(right=False)
        return Picking(self.run, self) if command == "next" else Explaining(self, self._judgement)


class Explaining(Aside):
    """The drill's position again, with arrows for the answer and for a worse move."""

    parent: Practising

    def __init__(self, asked: Practising, judgement: Judgement | None) -> None:
        drill, start = asked.drill, asked.start
        answer = drill.answer_gestures
        move = move_name(start.table, start.position, answer[0])
        if judgement == "right":
            verdict = say.RIGHT() if asked.tried[0] == answer[0] else say.AS_GOOD_AS(move=move)
        else:
            verdict = joined(say.NOT_THE_BEST() if judgement == "wrong" else "", say.BEST_IS(move=move))
        worse = asked.tried if judgement == "wrong" else drill.tempting_gestures
        why = drill.reason or purpose(drill.table, drill.view, answer)
        super().__init__(asked, start, answer, joined(verdict, why), worse)
        self.run, self._judgement = asked.run, judgement

    def settle(self) -> Next:
        self.title = self.run.title
        return self

    def advice(self) -> Advice:
        buttons = [button("next", say.NEXT), button("replay", say.SHOW_ME)]
        if self._judgement == "wrong":
            buttons.append(button("again", say.TRY_AGAIN))
        advice = saying(self.text, *buttons) | self.arrows()
        if self._judgement in ("right", "wrong"):
            advice["tone"] = self._judgement
        return advice | {"next": "tick"} if self.playing and self.moves_left else advice

    def play(self, gesture: list[Move]) -> Next:
        raise Refusal(say.DRILL_IS_OVER())

    def press(self, command: Command, number: int) -> Next:
        match command:
            case "close":
                return REST
            case "next":
                return Picking(self.run, self)
            case "again":
                return Practising(self.run, self.parent.drill, first_try=False)
            case "answer" | "hint":
                return self
        return super().press(command, number)
