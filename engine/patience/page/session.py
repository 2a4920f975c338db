"""One page's conversation with the engine: each request changes the attempt and gets the whole view back."""

from __future__ import annotations

from time import perf_counter
from typing import TYPE_CHECKING

from ..cards import code
from ..deals import GRADES
from ..game import Game
from ..play.gestures import carried, dropped, tapped
from ..play.speech import pile_contents
from ..records import choosing
from ..records.attempt import Attempt
from ..records.links import Link, read_link
from ..records.shelf import Shelf, Unread
from ..rules.notation import parse_deal, parse_game, parse_pile, quoted
from ..rules.safe import safe_moves
from ..rules.table import STOCK, Move
from .reply import Message, Scene, add_notice, report

if TYPE_CHECKING:
    from ..coach.coach import Coach

SLICE = 0.012  # seconds of thinking between two looks at the player's input


class NotYet(Exception):
    """The request needs the code that is fetched after start-up. Nothing has changed."""


class Session:
    attempt: Attempt

    def __init__(self) -> None:
        self.complete = False  # whether the search, the coach and the deal lists can be imported
        self._coach: Coach | None = None

    @property
    def game(self) -> Game:
        """The game on the table: the player's own, or a winning line that is being shown."""
        return (self._coach and self._coach.demo) or self.attempt.game

    def answer(self, request: Message) -> Message:
        """Carry out a request by the method `on_<op>`, or else pass it on to the library or the coach."""
        self.request, self.settings = request, request.get("settings", {})
        self.reply: Message = {"saves": []}
        self.shelf = Shelf(request.get("records", ()), request.get("queries", ()))
        op = request["op"]
        before = None
        if op != "open":
            before = self._scene()
            if request.get("id") == self.attempt.record["id"]:
                self.attempt.follow_clock(int(request["ms"]))
        try:
            getattr(self, f"on_{op}", self._pass_on)()
        except Unread as unread:
            return {"query": unread.query}
        except ValueError as error:
            self._notice(str(error))
        self._notice(self.shelf.trouble())
        self.reply["setAside"] = self.shelf.unreadable
        if before != self._scene() or op == "fork":
            self.reply |= report(before, self._scene(), undo=op == "undo")
        if self._coach:
            self._advise()
        self.reply["busy"] = not self._coach or self._coach.next_task() is not None
        self._save()
        return self.reply

    def _scene(self) -> Scene:
        return Scene(self.attempt, self.game, self.game.cursor)

    def _notice(self, text: str) -> None:
        add_notice(self.reply, text)

    def _save(self) -> None:
        if self.attempt.unsaved:
            self.reply["saves"].append(self.attempt.save(self.request["now"]))

    # Choosing a deal

    def on_open(self) -> None:
        ask = self.request
        game = parse_game(ask["game"]).id
        tab, shown = ask.get("tab"), ask.get("shown") or {}
        try:
            link = read_link(ask.get("deal"), ask.get("moves"))
            self.attempt = choosing.on_arrival(self.shelf, game, link, tab, shown)
        except ValueError as error:
            self._notice(f"That link could not be opened. {error}")
            link = Link()
            self.attempt = choosing.on_arrival(self.shelf, game, link, tab, {})
        self._coach = None
        self.reply["visiting"] = link.deal is not None
        if self.shelf.has_later:
            self._notice("Games saved by a later release will be left alone.")

    def on_new(self) -> None:
        game, grade = self.game.rules.id, self.settings.get("grade")
        if grade in GRADES:
            self._need_the_rest()
            self._switch(choosing.by_grade(self.shelf, game, grade, self.request["now"]), give_up=True)
        else:
            self._switch(choosing.at_random(game), give_up=True)

    def on_restart(self) -> None:
        self._switch(choosing.again(self.attempt, self.request["today"]), give_up=True)

    def on_deal(self) -> None:
        try:
            deal = parse_deal(self.request["deal"])
        except ValueError as error:
            self.reply["data"] = {"error": str(error)}
        else:
            self._switch(choosing.by_number(self.shelf, self.game.rules.id, deal))

    def on_daily(self) -> None:
        self._need_the_rest()
        self._switch(choosing.of_the_day(self.shelf, self.game.rules.id, self.request["today"]))

    def on_resume(self) -> None:
        if attempt := choosing.by_id(self.shelf, self.game.rules.id, self.request["attempt"]):
            self._switch(attempt)

    def _switch(self, attempt: Attempt, give_up: bool = False) -> None:
        if attempt.record["id"] != self.attempt.record["id"]:
            if give_up:
                self.attempt.give_up()
            self.on_clock()
            self._save()
        self.attempt, self._coach = attempt, None
        attempt.unsaved = attempt.unsaved or not attempt.record["updated"]

    # Playing

    def on_tap(self) -> None:
        if lift := self._lift():
            source, count = lift[0], lift[1] or 1
            table, position = self.game.table, self.game.position
            hint = self._coach and self._coach.topic == "hint" and self._coach.hint.result
            if hint and carried(table, position, hint.gesture)[::2] == (source, count):
                self._play(hint.gesture)
            else:
                self._play(tapped(table, position, source, count))

    def on_drop(self) -> None:
        if lift := self._lift():
            target = parse_pile(self.game.rules, self.request["target"])
            self._play(dropped(self.game.table, self.game.position, *lift, target))

    def on_collect(self) -> None:
        if moves := safe_moves(self.game.table, self.game.position):
            self._play(moves)
        else:
            self._notice("No card can go home without risk. You can still send one yourself.")

    def on_undo(self) -> None:
        self._go_to(self.attempt.game.cursor - 1, "There is nothing to undo.")

    def on_redo(self) -> None:
        self._go_to(self.attempt.game.cursor + 1, "There is nothing to redo.")

    def on_goto(self) -> None:
        self._go_to(self.request["stop"], "The game has no such move.")

    def on_look(self) -> None:
        pile = parse_pile(self.game.rules, self.request["pile"])
        self.reply["say"] = pile_contents(self.game.table, self.game.position, pile, whole=True)

    def on_clock(self) -> None:
        self.attempt.unsaved = self.attempt.unsaved or self.attempt.record["touched"]

    def on_fork(self) -> None:
        self.attempt.fork()
        self._notice("This game moved on in another tab, so both versions are kept.")

    def _lift(self) -> tuple[int, int | None] | None:
        """The pile and count that the player took hold of, unless that card is no longer there."""
        ask, game = self.request, self.game
        source = parse_pile(game.rules, ask["pile"])
        if ask.get("deal") not in (None, game.deal):
            return None
        if source == STOCK or "index" not in ask:
            return source, None
        cards = game.table.cards(game.position, source)[ask["index"] :]
        return (source, len(cards)) if cards and code(cards[0]) == ask["card"] else None

    def _play(self, gesture: list[Move]) -> None:
        if self._coach:
            self._coach.take_over()
            self._coach.ask("")
        self.attempt.play(gesture, automatic=self.settings.get("auto") is True)

    def _go_to(self, stop: int, otherwise: str) -> None:
        showing = self.game is not self.attempt.game
        if self._coach and self._coach.topic not in ("review", "replay"):
            self._coach.ask("")
        if showing and self.request["op"] == "undo":
            return
        if not self.attempt.go_to(stop) and not showing:
            self._notice(otherwise)

    # What is fetched after start-up

    def on_think(self) -> None:
        deadline = perf_counter() + SLICE
        self._the_coach().think(lambda: perf_counter() < deadline)

    def _pass_on(self) -> None:
        self._need_the_rest()
        from ..coach.controls import CONTROLS
        from .library import REQUESTS

        op = self.request["op"]
        if op in REQUESTS:
            self.reply |= REQUESTS[op](self.request, self.shelf, self.attempt.record)
        elif op in CONTROLS:
            CONTROLS[op](self._the_coach())
        else:
            raise ValueError(f"There is no request called {quoted(op)}.")

    def _the_coach(self) -> Coach:
        self._need_the_rest()
        from ..coach.coach import Coach

        self._coach = self._coach or Coach(self.attempt)
        self._coach.live = self.settings.get("live") is True
        return self._coach

    def _advise(self) -> None:
        from ..coach.advice import advice

        coach = self._the_coach()
        coach.keep_up()
        self.reply["advice"] = advice(coach)

    def _need_the_rest(self) -> None:
        if not self.complete:
            raise NotYet
