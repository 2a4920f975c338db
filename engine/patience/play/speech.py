"""Piles and moves in words, to be read on the page or spoken."""

import re

from ..cards import DOWN, RANK_WORDS, label, spoken
from ..game import Game
from ..rules.choices import Rules
from ..rules.notation import parse_card
from ..rules.table import DRAW, FOUNDATION, HOME, STOCK, WASTE, Move, Position, Table
from .gestures import carried

_ARMS = ("top", "left", "centre", "right", "bottom")


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def duration(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else minutes
    return f"{hours}:{seconds:02}"


def aloud(text: str) -> str:
    """The text with each "Q♠" as "queen of spades"."""
    return re.sub(r"(?:10|[2-9AJQK])[♣♦♥♠]", lambda match: spoken(parse_card(match[0])), text)


def pile_title(rules: Rules, pile: int) -> str:
    if pile < 0:
        return "stock" if pile == STOCK else "waste"
    if pile >= FOUNDATION:
        return f"foundation {pile - FOUNDATION + 1}"
    return f"{_ARMS[pile]} pile" if rules.shape == "cross" else f"pile {pile + 1}"


def pile_contents(table: Table, position: Position, pile: int, whole: bool = False) -> str:
    cards = table.cards(position, pile)
    if pile == STOCK:
        return counted(len(cards), "card") if cards else "empty"
    if pile >= FOUNDATION:
        return spoken(cards[-1]) if cards else f"empty, starts with {RANK_WORDS[table.base]}"
    shown = [
        spoken(card) for card in reversed(cards[-3:] if pile == WASTE and not whole else cards) if card < DOWN
    ]
    if hidden := len(cards) - len(shown):
        shown.append(f"{hidden} {'more' if pile == WASTE else 'face down'}")
    return ", on ".join(shown) or "empty"


def move_phrase(table: Table, position: Position, move: Move) -> str:
    """A move as a noun: "the 7♥ to the 8♠"."""
    source, target, count = move
    if move == DRAW:
        return "a draw from the stock" if position[STOCK] else "a redeal"
    cards = f"the {label(table.cards(position, source)[-count])}{' and its run' if count > 1 else ''}"
    if target >= FOUNDATION:
        return f"{cards} to a foundation"
    return f"{cards} to " + (f"the {label(position[target][-1])}" if position[target] else "a space")


def gesture_phrase(table: Table, position: Position, gesture: list[Move]) -> str:
    return move_phrase(table, position, carried(table, position, gesture))


def introduction(game: Game, kind: str) -> str:
    base = f" Foundations start with {RANK_WORDS[game.table.base]}." if game.rules.base == "dealt" else ""
    played = f" {counted(game.played, 'move')} played." if game.played else ""
    return f"{game.rules.name}. {kind} {game.deal}.{base}{played}"


def change(game: Game, cursor: int, undone: bool) -> str:
    """What has happened since the game stood at this cursor."""
    if game.cursor == cursor + 1:
        return _outcome(game.table, game.positions[game.stops[cursor]], game.position, game.gesture(cursor))
    if undone:
        return f"Took back {gesture_phrase(game.table, game.position, game.gesture(game.cursor))}."
    return f"At move {game.played}." if game.cursor != cursor else ""


def _outcome(table: Table, before: Position, after: Position, gesture: list[Move]) -> str:
    """What a gesture did, with every card that it brought into view."""
    move = carried(table, before, gesture)
    if move == DRAW:
        drawn = table.after(before, DRAW)[WASTE]
        said = [f"Drew the {label(drawn[-1])}." if drawn else "Turned the waste over."]
    else:
        said = [f"Moved {move_phrase(table, before, move)}."]
    home = sum(table.height[top] for top in after[HOME]) - sum(table.height[top] for top in before[HOME])
    if (more := home - (move[1] >= FOUNDATION)) > 0:
        said.append(f"{counted(more, 'more card')} went home.")
    for pile in (*range(table.width), WASTE):
        if pile != move[1] and before[pile] != after[pile]:
            now = f"shows the {label(after[pile][-1])}" if after[pile] else "is empty"
            said.append(f"{pile_title(table.rules, pile).capitalize()} {now}.")
    if before[STOCK] and not after[STOCK]:
        said.append("The stock is empty.")
    return " ".join(said)
