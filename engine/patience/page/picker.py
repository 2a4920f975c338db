"""Following a game on a real table: the picker of cards, for one that turns up and for one that was misnamed."""

from typing import TypedDict

from ..cards import UNSEEN, code
from ..game import Game, UnknownCard
from ..records.attempt import Attempt
from ..rules.notation import parse_card
from ..words import library as say
from ..words.cards import card_name
from ..words.phrase import Refusal, Words


class CardChoice(TypedDict):
    code: str
    text: str
    spoken: str
    copies: int  # how many times it may be picked


class CardQuestion(TypedDict):
    text: str
    count: int  # of cards to pick
    cards: list[CardChoice]  # the whole deck, suit by suit
    named: list[str]  # the cards that may be corrected, if that is the question


def which_turns_up(game: Game, unknown: UnknownCard) -> CardQuestion:
    return {
        "text": unknown.words,
        "count": unknown.count,
        "cards": _choices(game, game.unnamed()),
        "named": [],
    }


def which_was_wrong(game: Game) -> CardQuestion:
    """A card that was named for another place may be picked too: the two then change places."""
    if not game.named:
        raise Refusal(say.NONE_NAMED())
    named: list[str] = [
        say.FROM_STOCK(card=_name(card), number=number)
        if pile == "s"
        else say.FROM_PILE(card=_name(card), number=pile.removeprefix("t"))
        for card, pile, number in game.named
    ]
    cards = _choices(game, [*game.unnamed(), *(each.card for each in game.named)])
    return {"text": say.WHICH_REALLY(), "count": 1, "cards": cards, "named": named}


def correct(attempt: Attempt, index: int, typed: str) -> Words:
    before = attempt.game.named
    attempt.correct(index, typed)
    return say.CORRECTED(wrong=_name(before[index].card), right=_name(attempt.game.named[index].card))


def _name(card: str) -> Words:
    return card_name(parse_card(card))


def _choices(game: Game, possible: list[str]) -> list[CardChoice]:
    return [
        {
            "code": code(card),
            "text": card_name(card),
            "spoken": card_name(card).spoken,
            "copies": possible.count(code(card)),
        }
        for card in range(UNSEEN)
        if game.table.copies[card]
    ]
