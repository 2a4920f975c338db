"""One page's conversation with the engine: each request changes the attempt, and is told what has changed."""

from __future__ import annotations

from time import perf_counter
from typing import TYPE_CHECKING, Any

from ..coach.options import Options
from ..game import UnknownCard
from ..play.speech import pile_contents
from ..records.attempt import Attempt, Moment
from ..records.choosing import Dealer, again, has_own_rules
from ..records.importing import settings_from, take_in
from ..records.links import Link, address_of, read_house, read_link
from ..records.record import is_over, read_record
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
        self._address = ""  # likewise
        self._briefed: object = None  # what the last briefing was about
        self._moment = Moment(0, "", 0)  # its order is the latest `updated` that has been read or written
        self._house: dict[str, str] | None = None  # the rules that new games go on with, once known
        self._today = ""  # as the player has been told of it
        self._pages: Shelf | None = None  # sent ahead of a request

    @property
    def seat(self) -> Seat:
        assert self._seat, "No game has been opened."
        return self._seat

    def answer(self, request: EngineRequest) -> Reply:
        self._settings, intent = request["settings"], request["intent"]
        if intent["op"] == "page":
            self._pages = Shelf(request["records"], [], None if intent["first"] else self._pages)
            return {}
        paged = any(query.get("paged") for query in request["queries"])
        self._shelf = Shelf(request["records"], request["queries"], self._pages if paged else None)
        self._reply: Reply = {"saves": []}
        self._moment = Moment(
            request["now"], request["today"], max(self._moment.order, self._shelf.last_change)
        )
        if self._seat:
            self._sit(self._seat)
            self._seat.attempt.turned_up = request.get("turnsUp", "")
            if request["clock"][0] == self._seat.attempt.record["id"]:
                self._seat.attempt.follow_clock(request["clock"][1])
        try:
            self._carry_out(intent)
        except Unread as unread:
            return {"query": unread.query}
        except UnknownCard as unknown:
            from .picker import which_turns_up

            self._reply["which"] = which_turns_up(self.seat.game, unknown)
        except Refusal as refusal:
            add_notice(self._reply, refusal.words)
            self._reply["refused"] = True
        add_notice(self._reply, self._shelf.trouble())
        self._reply["setAside"] = self._shelf.unreadable
        if self._seat:
            self._report(undo=intent["op"] == "undo")
        self._reply["saves"] += self._shelf.practice_saves.values()
        self._pages = None
        return self._reply

    def _carry_out(self, intent: Intent) -> None:
        match intent["op"]:
            case "open":
                self._open(intent)
            # In practice, the player's own game is out of sight.
            case "new" | "restart" if self.seat.practised is not None:
                self.seat.press("next" if intent["op"] == "new" else "again")
            case "new":
                self._switch(self._dealer().fresh(self._own_rules()), give_up=True)
            case "restart":
                self._switch(again(self.seat.attempt.record, self._moment.today), give_up=True)
            case "leave":
                self._switch(self._dealer().on_arrival(Link()))
            case "house":
                dealer = self._dealer()
                self._switch(dealer.fresh(read_house(dealer.game, intent["rules"])))
            case "deal" | "layout":
                self._switch(self._dealer().asked_for(intent["op"], intent["name"], self._own_rules()))
                self._own_up_to_resuming()
            case "daily" | "puzzle" | "lesson" | "resume":
                self._switch(self._dealer().asked_for(intent["op"], intent["name"], {}))
            case "correct":
                from .picker import correct

                add_notice(self._reply, correct(self.seat.attempt, intent["index"], intent["card"]))
                self._sit(Seat(self.seat.attempt))  # what the coach has worked out was of other cards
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
                self.seat.press(intent["do"], intent.get("value"))
            case "think":
                self._think()
            case "share" if self.seat.practised is not None:
                address = self._address_now()
                self._reply["links"] = {"deal": address, "moves": address, "result": "", "challenge": address}
            case "merge":
                self._reply["intake"] = take_in(self._shelf, intent["values"])
            case "conflict":
                self._settle_conflict(intent["values"])
            case "backup":
                self._reply["chosen"] = settings_from(intent["head"], intent["ours"])
            case _:
                from .library import look_up

                self._reply |= look_up(intent, self._shelf, self.seat.attempt, self._moment)

    # Choosing what is on the table

    def _own_rules(self) -> dict[str, str]:
        return self._dealer().own_rules() if self._house is None else self._house

    def _sit(self, seat: Seat) -> None:
        self._seat, seat.moment = seat, self._moment
        seat.follow(Options.of(self._settings))
        if has_own_rules(seat.attempt.record):
            self._house = seat.attempt.record["house"]

    def _dealer(self, game: str = "") -> Dealer:
        grade = str(self._settings.get("grade", "auto"))
        return Dealer(self._shelf, game or self.seat.attempt.record["game"], self._moment, grade)

    def _open(self, intent: Open) -> None:
        game = parse_game(intent["game"]).id
        dealer, tab = self._dealer(game), intent["tab"]
        try:
            link = read_link(game, intent["fields"])
            attempt = dealer.on_arrival(link, tab, intent.get("painted"))
        except Refusal as refusal:
            link, attempt = Link(), dealer.on_arrival(Link(), tab)
            add_notice(self._reply, joined(say.BAD_LINK(), refusal.words))
        seat, record = Seat(attempt), attempt.record
        self._sit(seat)
        self._scene, self._today = None, self._moment.today
        self._reply["visiting"] = link.names_a_game or link.what == "practice"
        if self._shelf.left_alone:
            add_notice(self._reply, say.FROM_LATER_RELEASE())
        if (link.deal or link.layout) and not (link.moves or is_over(record)) and record["id"] != tab:
            self._own_up_to_resuming()
        if link.what == "practice":
            seat.press("practice", link.name.lower())
        # The address stays as it is if the deal's own would leave out something that it still asks for.
        taken_over = link.moves and record["id"] == tab
        says_more = link.moves or link.rival or link.says_today
        self._address = self._address_now() if says_more and not taken_over else ""

    def _switch(self, attempt: Attempt, give_up: bool = False) -> None:
        old = self.seat.attempt
        if attempt.record["id"] == old.record["id"]:
            self._sit(Seat(old))  # the player has asked for their game, and not for what the coach shows
            return
        if give_up:
            old.give_up()
        old.keep_time()
        self._save(old)
        self._sit(Seat(attempt))
        attempt.unsaved = attempt.unsaved or not attempt.record["updated"]

    def _own_up_to_resuming(self) -> None:
        if played := self.seat.game.played:
            add_notice(self._reply, say.RESUMED(number=played))
            self._reply["offer"] = "restart"

    # Keeping up with other tabs, and with the date

    def _refresh(self) -> None:
        attempt = self.seat.attempt
        record, stored = attempt.record, self._shelf.named(attempt.record["id"])
        if stored and stored["rev"] != attempt.stored and (newer := self._shelf.open_first([stored])):
            self._sit(Seat(newer))
        elif self._dealer().is_stale(record):
            self._switch(self._dealer().of_the_day(record["kind"], ""))
        else:
            attempt.keep_time()
            if record["day"] == self._today != self._moment.today:
                add_notice(self._reply, say.NEW_DAY())
                self._reply["offer"] = "daily" if record["kind"] == "daily" else "puzzle"
        self._today = self._moment.today

    def _settle_conflict(self, values: list[Any]) -> None:
        intake, ours = take_in(self._shelf, values), self.seat.attempt.record["id"]
        self._reply["saves"] += intake["saves"]
        records = self._shelf.records | {save["record"]["id"]: save["record"] for save in intake["saves"]}
        for value, name in zip(values, intake["ids"], strict=True):
            if value["id"] == ours and name:
                self._sit(Seat(Attempt(read_record(records[name]))))
                if name != ours:
                    add_notice(self._reply, say.FORKED())

    # The coach, and the reply

    def _think(self) -> None:
        """One job at a time, so that one which must wait for records holds up nothing that has been done."""
        deadline = perf_counter() + SLICE
        if self._briefed != self._briefing_is_about():
            from .library import briefing

            self._reply |= briefing(self._dealer(), self.seat.attempt)
            self._briefed = self._briefing_is_about()
        else:
            self.seat.think(self._shelf, lambda: perf_counter() < deadline)

    def _briefing_is_about(self) -> object:
        record = self.seat.attempt.record
        return record["id"], record["touched"], bool(record["result"]), self._moment.today

    def _address_now(self) -> str:
        if (habit := self.seat.practised) is None:
            return address_of(self.seat.attempt.record)
        return f"?practice={habit}" if habit else "?practice"

    def _report(self, undo: bool) -> None:
        self._save(self.seat.attempt)  # first, as the coach goes by the result
        following = self.seat.keep_up()
        for marked in self.seat.take_marked():
            self._save(marked)
        if following:
            self._switch(following)
        self._save(self.seat.attempt)
        if (scene := Scene.of(self.seat)) != self._scene:
            self._reply |= report(self._scene, scene, undo)
            self._scene = scene
        if (address := self._address_now()) != self._address:
            self._reply["address"] = self._address = address
        if (advice := self.seat.advice()) != self._advice:
            self._reply["advice"] = self._advice = advice
        self._reply["busy"] = self.seat.busy or self._briefed != self._briefing_is_about()

    def _save(self, attempt: Attempt) -> None:
        while attempt.left_behind:
            kept = attempt.left_behind.pop(0)
            self._save(kept)
            add_notice(self._reply, say.WIN_KEPT() if kept.record["result"] else say.MOVES_KEPT())
        if attempt.unsaved:
            self._moment = self._moment._replace(order=max(self._moment.now, self._moment.order + 1))
            save, saves = attempt.save(self._moment), self._reply["saves"]
            if not any(earlier["record"] is save["record"] for earlier in saves):
                saves.append(save)
