"""A stand-in for the page: it talks JSON to a session and keeps what it is told to save."""

import json
from typing import Any

from patience.page.session import Session


def _indexed(value: Any) -> bool:
    return type(value) is dict and type(value.get("game")) is str and type(value.get("updated")) is int


class Desk:
    def __init__(
        self, game: str, deal: object = None, stored: dict[Any, Any] | None = None, **link: Any
    ) -> None:
        self.stored = {} if stored is None else stored
        self.aside: list[Any] = []
        self.settings: dict[str, Any] = {}
        self.today, self.now, self.ms = "2027-01-01", 1_000 + len(self.stored), 0
        self.view: dict[str, Any] = {}
        self.advice: dict[str, Any] = {}
        self.sent: dict[Any, Any] = {}  # the records that the last request needed
        self.session = Session()
        self.session.complete = True
        self.opening = self.send("open", game=game, deal=deal and str(deal), **link)

    def send(self, op: str, **details: Any) -> dict[str, Any]:
        self.now += 1
        request = {"op": op, "now": self.now, "today": self.today, "settings": self.settings, **details}
        request |= {"id": self.view.get("id"), "ms": self.ms}
        request |= {"queries": [], "aside": self.aside if op == "export" else []}
        self.sent = (
            {key: value for key, value in self.stored.items() if not _indexed(value)} if op == "open" else {}
        )
        while query := (reply := self._exchange(request)).get("query"):
            request["queries"].append(query)
            self.sent |= self._look_up(**query)
        self.aside += map(self.stored.pop, reply["setAside"])
        self.stored |= {save["record"]["id"]: save["record"] for save in reply["saves"]}
        self.view, self.advice = reply.get("view", self.view), reply.get("advice", {})
        return reply

    def _exchange(self, request: dict[str, Any]) -> dict[str, Any]:
        text = json.dumps(request | {"records": list(self.sent.items())})
        return dict(json.loads(json.dumps(self.session.answer(json.loads(text)), allow_nan=False)))

    def _look_up(self, where: dict[str, Any], latest: int | None) -> dict[Any, Any]:
        if "game" not in where:
            return {key: value for key, value in self.stored.items() if where.get("id", key) == key}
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
