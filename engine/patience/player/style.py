"""How the fair player searches a game. Prices are in the units of the score."""

from __future__ import annotations

from typing import NamedTuple


class Style(NamedTuple):
    width: int  # positions expanded for a plan
    finish: int  # what the widths of the beam's sweeps may add up to, once every card has been seen
    finalists: int = 1  # ways of seeing a card that are judged by what could follow for each card it might be
    margin: int = 60  # a finalist costs at most this much more than the best
    ahead: int = 6  # positions expanded after each guess at the card
    flip: int = 0  # a bonus for turning over a card
    price: int = 0  # of each move
    lead: int = 0  # with a score this far below 0, the game is all but won
    lead_price: int = 0  # and each move costs this much more
    variety: int = 0  # a backlog's surcharge, times the root of the turns that it has had
    shorten: int = 0  # positions searched for a shorter win

    def price_at(self, cost: int) -> int:
        """The price of each move, in a search from a position with this score."""
        return self.price + self.lead_price * (cost < -self.lead)

    def cut_down(self, width: int = 20) -> Style:
        """A style for playing many deals."""
        return self._replace(width=min(width, self.width), finish=30, finalists=1, shorten=0)
