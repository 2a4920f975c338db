"""Reading and writing games, deals, cards, piles and moves, as people type them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice

from ..cards import CODES, LAST_DEAL, SUITS, SYMBOLS
from ..words.phrase import Refusal
from .choices import Rules
from .games import GAMES
from .table import DRAW, FOUNDATION, STOCK, WASTE, Move

_SUIT_LETTERS = str.maketrans(SYMBOLS, SUITS, "\ufe0e\ufe0f")


def quoted(value: object) -> str:
    """Someone's input, short and on one line, for a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "…"


def _squeezed(text: object) -> str:
    return "".join(text.split()).lower() if isinstance(text, str) else ""


def _letters(text: object) -> str:
    return "".join(filter(str.isalnum, _squeezed(text).replace("&", "and")))


def parse_game(text: object) -> Rules:
    typed = _letters(text)
    for rules in GAMES.values():
        if typed in (_letters(rules.id), _letters(rules.name)):
            return rules
    raise Refusal(f"There is no game called {quoted(text)}. The games are {', '.join(GAMES)}.")


def parse_deal(value: object) -> int:
    """A deal number, from an int or from text such as "#1,234"."""
    deal = value if type(value) is int else 0
    if isinstance(value, str):
        typed = value.strip().removeprefix("#").strip()
        if re.fullmatch(r"\d{1,20}|\d{1,3}([,_\s]\d{3}){1,5}", typed):
            deal = int("".join(filter(str.isdecimal, typed)))
    if not 1 <= deal <= LAST_DEAL:
        what = "That" if type(value) is int and abs(value) > 10**30 else quoted(value)
        raise Refusal(f"{what} is not a deal number. Deals are whole numbers from 1 to {LAST_DEAL:,}.")
    return deal


def parse_card(text: object) -> int:
    typed = _squeezed(text).upper().replace("10", "T").translate(_SUIT_LETTERS)
    if typed not in CODES:
        raise Refusal(f"{quoted(text)} is not a card. Write rank then suit, such as 7D, 10H or QS.")
    return CODES.index(typed)


def parse_deck(rules: Rules, cards: Iterable[str]) -> bytes:
    size = 52 * rules.decks
    if isinstance(cards, str):
        cards = cards.replace(",", " ").split()
    if not isinstance(cards, Iterable):
        raise Refusal(f"A deck is a list of cards, not {quoted(cards)}.")
    deck = bytes(map(parse_card, islice(cards, size + 1)))
    if len(deck) != size:
        found = len(deck) if len(deck) < size else "more"
        raise Refusal(f"{rules.name} needs {size} cards, and this deck has {found}.")
    copies = Counter(deck)
    extra, count = copies.most_common(1)[0]
    if count > rules.decks:
        missing = min(range(52), key=copies.__getitem__)
        raise Refusal(f"This deck has too many of {CODES[extra]} and too few of {CODES[missing]}.")
    return deck


def pile_name(pile: int) -> str:
    if pile < 0:
        return "s" if pile == STOCK else "w"
    return f"t{pile + 1}" if pile < FOUNDATION else f"f{pile - FOUNDATION + 1}"


@cache
def piles_of(rules: Rules) -> dict[str, int]:
    """A game's piles by name: stock, waste, tableau, foundations."""
    foundations = range(FOUNDATION, FOUNDATION + 4 * rules.decks)
    return {pile_name(pile): pile for pile in (STOCK, WASTE, *range(len(rules.tableau)), *foundations)}


def parse_pile(rules: Rules, text: object) -> int:
    pile = piles_of(rules).get(_squeezed(text))
    if pile is None:
        raise Refusal(
            f"{rules.name} has no pile {quoted(text)}. "
            f"Its piles are s, w, t1 to t{len(rules.tableau)} and f1 to f{4 * rules.decks}."
        )
    return pile


def split_moves(text: str) -> list[str]:
    """The moves in a line such as "d, t1 - t4 d". A space beside a dash or an "x" is part of its move."""
    return [move for move in re.split(r"(?i),|(?<=[d\d])\s+(?=[dwstf])", text) if move.strip()]


def parse_move(rules: Rules, text: object) -> Move:
    """A well-formed move, legal or not."""
    typed = _squeezed(text)
    move = _parse_move(rules, typed) if len(typed) < 20 else None
    if move is None:
        raise Refusal(f"{quoted(text)} is not a move. Write d to draw, or a move like w-t3 or t1-t2x3.")
    return move


@lru_cache(4096)
def _parse_move(rules: Rules, typed: str) -> Move | None:
    if typed == "d":
        return DRAW
    match = re.fullmatch(r"([a-z]\d*)[-–—−]([a-z]\d*)(?:[x×]([1-9]\d?))?", typed)
    return match and (parse_pile(rules, match[1]), parse_pile(rules, match[2]), int(match[3] or 1))


@cache
def write_move(move: Move) -> str:
    source, target, count = move
    if move == DRAW:
        return "d"
    return f"{pile_name(source)}-{pile_name(target)}" + (f"x{count}" if count > 1 else "")
