"""A stand-in for the page: it talks JSON to a session and keeps what it is told to save."""

import json
from typing import Any

from patience.page.session import Session

# As web/src/actions.js has them. Any other name that is not a request is for the coach.
_REQUESTS = """open new restart leave undo redo clock refresh think share deal daily puzzle lesson layout resume house
    tap drop collect look stats summary games calendar merge conflict backup named correct""".split()  # noqa: SIM905

PAGE = 500  # records, as web/src/device/store.js has it


def _indexed(value: Any) -> bool:
    return type(value) is dict and type(value.get("game")) is str and type(value.get("updated")) is int


class Desk:
    def __init__(
        self,
        game: str,
        deal: object = None,
        stored: dict[Any, Any] | None = None,
        tab: str = "",
        settings: dict[str, Any] | None = None,
        today: str = "2027-01-01",
        **fields: str,
    ) -> None:
        self.stored = {} if stored is None else stored
        self.aside: list[Any] = []
        self.settings = settings or {}
        self.today, self.now, self.ms = today, 1_000 + len(self.stored), 0
        self.view: dict[str, Any] = {}
        self.advice: dict[str, Any] = {}
        self.address = ""
        self.sent: dict[Any, Any] = {}  # the records that the last request needed
        self.session = Session()
        self.opening = self.send(
            "open", game=game, tab=tab, fields=fields | ({"deal": str(deal)} if deal else {})
        )

    @property
    def game(self) -> Any:
        return self.session.seat.game

    @property
    def buttons(self) -> list[str]:
        return [button["do"] for button in self.advice.get("result", self.advice).get("buttons", ())]

    def send(self, op: str, turns_up: str = "", **details: Any) -> dict[str, Any]:
        self.now += 1
        intent = {"op": op, **details} if op in _REQUESTS else {"op": "coach", "do": op, **details}
        request = {"intent": intent, "now": self.now, "today": self.today, "settings": self.settings}
        request |= {"clock": [self.view.get("id"), self.ms], "turnsUp": turns_up}
        queries: list[Any] = []
        self.sent = {}
        if op == "open":
            self.sent = {key: value for key, value in self.stored.items() if not _indexed(value)}
            self.sent |= self._look_up({"game": details["game"]}, 1)
        while query := (reply := self._exchange(request | {"queries": queries})).get("query"):
            queries.append(query)
            if query.get("paged"):
                self._send_pages(request, list(self._look_up(query["where"]).items()))
            else:
                self.sent |= self._look_up(**query)
        self.aside += map(self.stored.pop, reply["setAside"])
        self.view, self.advice = reply.get("view", self.view), reply.get("advice", self.advice)
        self.address = reply.get("address", self.address)
        if stale := self._write([*reply["saves"], *reply.get("intake", {}).get("saves", ())]):
            return reply | self.send("conflict", values=stale)
        return reply

    def _send_pages(self, request: dict[str, Any], entries: list[Any]) -> None:
        for start in range(0, len(entries) + 1, PAGE):
            page = {"intent": {"op": "page", "first": not start}, "records": entries[start : start + PAGE]}
            self.session.answer(json.loads(json.dumps(request | page)))

    def _write(self, saves: list[Any]) -> list[Any]:
        stale = []
        for save in saves:
            record = save["record"]
            if record["id"] not in self.stored or self.stored[record["id"]]["rev"] == save["base"]:
                self.stored[record["id"]] = record
            else:
                stale.append(record)
        return stale

    def _exchange(self, request: dict[str, Any]) -> dict[str, Any]:
        text = json.dumps(request | {"records": list(self.sent.items())})
        return dict(json.loads(json.dumps(self.session.answer(json.loads(text)), allow_nan=False)))

    def _look_up(self, where: Any = None, latest: int | None = None, attempts: Any = None) -> dict[Any, Any]:
        if attempts is not None:
            names = set(attempts)
            return {
                k: value for k, value in self.stored.items() if k in names or str(k).split("~")[0] in names
            }
        keys = [
            key for key, value in self.stored.items() if _indexed(value) and where.items() <= value.items()
        ]
        keys.sort(key=lambda key: -self.stored[key]["updated"])
        return {key: self.stored[key] for key in keys[:latest]}

    def ask(self, op: str = "think", **details: Any) -> dict[str, Any]:
        """Send a request, let the coach think to the end, and give its advice."""
        reply = self.send(op, **details)
        while reply["busy"]:
            reply = self.send("think")
        return self.advice

    def grip(self, pile: str, count: int = 1) -> dict[str, Any]:
        cards = self.view["piles"][pile]
        return {"pile": pile, "index": len(cards) - count, "card": cards[-count]}

    def play(self, *moves: str) -> dict[str, Any]:
        """Drag each move."""
        reply: dict[str, Any] = {}
        for move in moves:
            if move == "d":
                reply = self.send("tap", pile="s")
            else:
                source, _, rest = move.partition("-")
                target, _, count = rest.partition("x")
                reply = self.send("drop", **self.grip(source, int(count or 1)), target=target)
        return reply
