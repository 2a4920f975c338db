"""Reading and writing games, deals, cards, piles and moves, as people type them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice

from ..cards import CODES, LAST_DEAL, RANKS, SUITS, SYMBOLS, unshuffled
from ..words import calls
from ..words import refusals as say
from ..words.phrase import Refusal
from .choices import Rules
from .games import GAMES
from .table import CELL, DRAW, FOUNDATION, Move, groups_of, kind_of

_SUIT_LETTERS = str.maketrans(SYMBOLS + "♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_RANK_LETTERS = {"1": "A", "10": "T", "11": "J", "12": "Q", "13": "K"}
_LOCAL_COURTS = {"B": "J", "V": "J", "D": "Q", "R": "K"}  # as the cards show in German and French


def quoted(value: object) -> str:
    """Someone's input, short and on one line, for a message."""
    too_long_to_write = isinstance(value, int) and abs(value) > 10**100
    text = "…" if too_long_to_write else repr(value)
    return text if len(text) <= 40 else text[:37] + "…"


def _squeezed(text: object) -> str:
    return "".join(text.split()).lower() if isinstance(text, str) else ""


def letters(text: object) -> str:
    """A name without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, _squeezed(text).replace("&", "and")))


def parse_game(text: object) -> Rules:
    typed = letters(text)
    for rules in GAMES.values():
        if typed in (letters(rules.id), letters(rules.name)):
            return rules
    raise Refusal(say.NO_SUCH_GAME(typed=quoted(text), games=", ".join(GAMES)))


def parse_deal(value: object) -> int:
    """A deal number, from an int or from text such as "#1,234", in thousands as any language marks them."""
    deal = value if type(value) is int else 0
    if isinstance(value, str):
        typed = value.strip().removeprefix("#").strip()
        if not typed:
            raise Refusal(calls.NO_DEAL_TYPED(last=LAST_DEAL))
        if re.fullmatch(r"\d{1,20}|(?!0)\d{1,3}([,.'’_]|\s)\d{3}((\1|\s)\d{3}){,4}", typed):
            deal = int("".join(filter(str.isdecimal, typed)))
    if not 1 <= deal <= LAST_DEAL:
        raise Refusal(say.NOT_A_DEAL(typed=quoted(value), last=LAST_DEAL))
    return deal


def read_rank(text: str) -> int | None:
    letter = _RANK_LETTERS.get(text, text.upper())
    return RANKS.index(letter) if letter in tuple(RANKS) else None


def read_card(text: object) -> int | None:
    """A card, such as "TD", "10♦" or the German "D♥"; or None if the text is no card."""
    written = _squeezed(text).upper()
    match = re.fullmatch(r"(\w\w?)([CDHS])", written.translate(_SUIT_LETTERS))
    if not match:
        return None
    has_symbol = not written.isascii()
    rank = read_rank(_LOCAL_COURTS.get(match[1], match[1]) if has_symbol else match[1])
    return None if rank is None else 13 * SUITS.index(match[2]) + rank


def parse_card(text: object) -> int:
    card = read_card(text)
    if card is None:
        raise Refusal(say.NOT_A_CARD(typed=quoted(text)))
    return card


def parse_deck(rules: Rules, cards: Iterable[str]) -> bytes:
    size = 52 * rules.decks
    if isinstance(cards, str):
        cards = cards.replace(",", " ").split()
    if not isinstance(cards, Iterable):
        raise Refusal(calls.NOT_A_DECK(typed=quoted(cards)))
    deck = bytes(map(parse_card, islice(cards, size + 1)))
    if len(deck) < size:
        raise Refusal(calls.DECK_TOO_SHORT(game=rules.title, n=size, found=len(deck)))
    if len(deck) > size:
        raise Refusal(calls.DECK_TOO_LONG(game=rules.title, n=size))
    found, wanted = Counter(deck), Counter(unshuffled(rules.decks, rules.suits))
    if found != wanted:
        raise Refusal(calls.UNEVEN_DECK(extra=CODES[min(found - wanted)], missing=CODES[min(wanted - found)]))
    return deck


@cache
def pile_name(pile: int) -> str:
    kind = kind_of(pile)
    if kind in ("stock", "waste"):
        return kind[0]
    first = {"tableau": 0, "foundation": FOUNDATION, "cell": CELL}[kind]
    return f"{kind[0]}{abs(pile - first) + 1}"


@cache
def piles_of(rules: Rules) -> dict[str, int]:
    """A game's piles by name, group after group."""
    return {pile_name(pile): pile for group in groups_of(rules).values() for pile in group}


def parse_pile(rules: Rules, text: object) -> int:
    pile = piles_of(rules).get(_squeezed(text))
    if pile is None:
        ends = (dict.fromkeys([group[0], group[-1]]) for group in groups_of(rules).values())
        piles = ", ".join("–".join(map(pile_name, pair)) for pair in ends)
        raise Refusal(say.NO_SUCH_PILE(game=rules.title, typed=quoted(text), piles=piles))
    return pile


def split_moves(text: str) -> list[str]:
    """The moves in a line such as "d, t1 - t4 d". A space beside a dash or an "x" is part of its move."""
    return [move for move in re.split(r"(?i),|(?<=[d\d])\s+(?=[cdwstf])", text) if move.strip()]


def parse_move(rules: Rules, text: object) -> Move:
    """A well-formed move, legal or not."""
    typed = _squeezed(text)
    move = _parse_move(rules, typed) if len(typed) < 20 else None
    if move is None:
        raise Refusal(say.NOT_A_MOVE(typed=quoted(text)))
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
