"""One page's conversation with the engine: each request changes the attempt, and is told what has changed."""

from __future__ import annotations

from time import perf_counter
from typing import TYPE_CHECKING, Any, Literal

from ..coach.options import Options
from ..game import UnknownCard
from ..play.speech import pile_contents
from ..records.attempt import Attempt, Moment
from ..records.choosing import Dealer, Painted, again
from ..records.importing import settings_from, take_in
from ..records.links import Link, address_of, read_house, read_link
from ..records.shelf import Shelf, Unread
from ..rules.notation import parse_game, parse_pile
from ..words import session as say
from ..words.phrase import Refusal, joined
from .reply import Scene, add_notice, report
from .seat import Seat

if TYPE_CHECKING:
    from ..coach.advice import Advice
    from .protocol import EngineRequest, Intent, Open, Reply

SLICE = 0.012  # seconds of thinking between two looks at the player's input


class Session:
    """Whatever can make a request wait, an Unread or an import that has not arrived, comes before any change."""

    def __init__(self) -> None:
        self._seat: Seat | None = None
        self._scene: Scene | None = None  # as last reported
        self._advice: Advice = {}  # likewise
        self._last_change = 0  # the latest `updated` that has been read or written
        self._follows_today = ""  # "daily" or "puzzle", while the address asks for today's
        self._briefed: object = None

    @property
    def seat(self) -> Seat:
        assert self._seat, "No game has been opened."
        return self._seat

    def answer(self, request: EngineRequest) -> Reply:
        self._reply: Reply = {"saves": []}
        self._shelf = Shelf(request["records"], request["queries"])
        self._last_change = max(self._last_change, self._shelf.last_change)
        self._moment = Moment(request["now"], request["today"], max(request["now"], self._last_change + 1))
        self._settings, intent = request["settings"], request["intent"]
        if self._seat:
            self._seat.follow(Options.of(self._settings))
            self._seat.attempt.turned_up = request.get("turnsUp", "")
            if request["clock"][0] == self._seat.attempt.record["id"]:
                self._seat.attempt.follow_clock(request["clock"][1])
        try:
            self._carry_out(intent)
        except Unread as unread:
            return {"query": unread.query}
        except UnknownCard as unknown:
            self._reply["which"] = unknown.words
        except Refusal as refusal:
            add_notice(self._reply, refusal.words)
            self._reply["refused"] = True
        add_notice(self._reply, self._shelf.trouble())
        self._reply["setAside"] = self._shelf.unreadable
        if self._seat:
            self._report(undo=intent["op"] == "undo")
        return self._reply

    def _carry_out(self, intent: Intent) -> None:
        match intent["op"]:
            case "open":
                self._open(intent)
            case "new":
                self._switch(self._dealer().fresh(self._record_house()), give_up=True)
            case "restart":
                self._switch(again(self.seat.attempt.record), give_up=True)
            case "leave":
                self._switch(self._dealer().on_arrival(Link(), "", Painted()))
            case "house":
                self._switch(self._dealer().fresh(read_house(self._game_id(), intent["rules"])))
            case "deal" | "daily" | "puzzle" | "lesson" | "layout" | "resume":
                self._switch(self._dealer().asked_for(intent["op"], intent["name"], self._record_house()))
                if intent["op"] in ("deal", "layout"):
                    self._own_up_to_resuming()
            case "tap" | "drop":
                self.seat.move(intent)
            case "collect":
                self.seat.collect()
            case "undo" | "redo":
                self.seat.step(-1 if intent["op"] == "undo" else 1)
            case "look":
                game = self.seat.game
                pile = parse_pile(game.rules, intent["pile"])
                self._reply["say"] = pile_contents(game.table, game.position, pile, whole=True).spoken
            case "clock":
                self.seat.attempt.keep_time()
            case "refresh":
                self._refresh()
            case "coach":
                self.seat.coached().press(intent["do"], intent.get("value"))
            case "think":
                self._think()
            case "merge":
                self._reply["intake"] = take_in(self._shelf, intent["values"])
            case "conflict":
                self._settle_conflict(intent["values"])
            case "backup":
                self._reply["chosen"] = settings_from(intent["head"], intent["ours"])
            case _:
                from .library import look_up

                self._reply |= look_up(intent, self._shelf, self.seat.attempt, self._moment.today)

    # Choosing what is on the table

    def _game_id(self) -> str:
        return self.seat.attempt.record["game"]

    def _record_house(self) -> dict[str, str]:
        return self.seat.attempt.record["house"]

    def _dealer(self, game: str = "") -> Dealer:
        return Dealer(
            self._shelf, game or self._game_id(), self._moment, str(self._settings.get("grade", "auto"))
        )

    def _open(self, intent: Open) -> None:
        game = parse_game(intent["game"]).id
        dealer, tab = self._dealer(game), intent["tab"]
        try:
            link = read_link(game, intent["fields"])
            attempt = dealer.on_arrival(
                link, tab, Painted(**intent["painted"]) if "painted" in intent else Painted()
            )
        except Refusal as refusal:
            link, attempt = Link(), dealer.on_arrival(Link(), tab, Painted())
            add_notice(self._reply, joined(say.BAD_LINK(), refusal.words))
        self._seat, self._scene = Seat(attempt), None
        self._follows_today = "daily" if link.daily == "" else "puzzle" if link.puzzle == "" else ""
        self._reply["visiting"] = link.names_a_game
        if not link.names_a_game:
            self._reply["address"] = address_of(attempt.record)
        elif (link.deal or link.layout) and not link.moves and attempt.record["id"] != tab:
            self._own_up_to_resuming()
        if self._shelf.left_alone:
            add_notice(self._reply, say.FROM_LATER_RELEASE())

    def _switch(self, attempt: Attempt, give_up: bool = False) -> None:
        old = self.seat.attempt
        if attempt.record["id"] == old.record["id"]:
            return
        if give_up:
            old.give_up()
        old.keep_time()
        self._save()
        self._seat, self._follows_today = Seat(attempt), ""
        attempt.unsaved = attempt.unsaved or not attempt.record["updated"]
        self._reply["address"] = address_of(attempt.record)

    def _own_up_to_resuming(self) -> None:
        if played := self.seat.game.played:
            add_notice(self._reply, say.RESUMED(number=played))
            self._reply["offer"] = "restart"

    # Keeping up with other tabs, and with the date

    def _refresh(self) -> None:
        attempt = self.seat.attempt
        record, stored = attempt.record, self._shelf.named(attempt.record["id"])
        if self._follows_today and record["day"] != self._moment.today:
            self._greet_new_day("daily" if self._follows_today == "daily" else "puzzle")
        elif stored and stored["rev"] != attempt.stored and (newer := self._shelf.open_first([stored])):
            self._seat = Seat(newer)
        else:
            attempt.keep_time()

    def _greet_new_day(self, kind: Literal["daily", "puzzle"]) -> None:
        """Yesterday's deal gives way to today's, unless it is being played or its result is on show."""
        from ..words.library import NEW_DAY

        if self.seat.attempt.record["touched"]:
            add_notice(self._reply, NEW_DAY())
            self._reply["offer"], self._follows_today = kind, ""
        else:
            self._seat = Seat(self._dealer().of_the_day(kind, ""))
            self._reply["address"] = f"?{kind}"

    def _settle_conflict(self, values: list[Any]) -> None:
        intake, ours = take_in(self._shelf, values), self.seat.attempt.record["id"]
        self._reply["saves"] += intake["saves"]
        records = self._shelf.records | {save["record"]["id"]: save["record"] for save in intake["saves"]}
        for value, name in zip(values, intake["ids"], strict=True):
            if value["id"] == ours and name:
                self._seat = Seat(Attempt(records[name].copy()))
                if name != ours:
                    add_notice(self._reply, say.FORKED())

    # The coach, and the reply

    def _think(self) -> None:
        deadline = perf_counter() + SLICE
        from .library import briefing

        coach, record = self.seat.coached(), self.seat.attempt.record
        if coach.state.needs_records:
            coach.state.learn_of(self._shelf.find(game=record["game"]))
        if self._needs_briefing():
            self._reply |= briefing(self._shelf, self.seat.attempt, self._moment.today)
            self._briefed = self._briefing_is_about()
        coach.think(lambda: perf_counter() < deadline)

    def _briefing_is_about(self) -> object:
        record = self.seat.attempt.record
        return record["id"], record["touched"], bool(record["result"]), self._moment.today

    def _needs_briefing(self) -> bool:
        return self._briefed != self._briefing_is_about()

    def _report(self, undo: bool) -> None:
        self._save()  # first, as the coach goes by the result
        if coach := self.seat.coach:
            coach.keep_up()
            if coach.next_attempt:
                self._switch(coach.next_attempt)
            self._save()
        coach, scene = self.seat.coach, Scene.of(self.seat.attempt, self.seat.game)
        if scene != self._scene:
            self._reply |= report(self._scene, scene, undo)
            self._scene = scene
        if (advice := coach.advice() if coach else {}) != self._advice:
            self._reply["advice"] = self._advice = advice
        self._reply["busy"] = not coach or bool(
            coach.next_task() or coach.state.needs_records or self._needs_briefing()
        )

    def _save(self) -> None:
        attempt, saves = self.seat.attempt, self._reply["saves"]
        if attempt.unsaved:
            save = attempt.save(self._moment)
            self._last_change = max(self._last_change, self._moment.order)
            if not any(earlier["record"] is save["record"] for earlier in saves):
                saves.append(save)
