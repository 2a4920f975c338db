"""Turning a draft into a position, or saying which card makes it impossible."""

from __future__ import annotations

from itertools import pairwise

from ..cards import ACE, DOWN, EMPTY, UNSEEN, code, rank
from ..rules.table import BYTE, FOUNDATIONS, STOCK, WASTE, Position, Table, groups_of, kind_of, table_of
from ..words import layouts as words
from ..words.cards import card_name
from ..words.formats import listed
from ..words.phrase import Refusal, Words, joined
from .draft import Draft, Pile, refusal_on

_MOST_NAMED = 8  # missing cards; more are only counted


def check(draft: Draft) -> tuple[Table, Position]:
    rules = draft.rules
    table = table_of(rules, _base(draft))
    piles = {pile: _faced(pile, written) for pile, written in draft.piles.items()}
    _hide_as_dealt(table, piles)
    for pile, written in piles.items():
        _check_faces(table, pile, written)
        if kind_of(pile) == "foundation":
            _check_order(table, pile, written)
            piles[pile] = _in_full(table, written)
    _check_every_card_is_there(table, draft, piles)
    for pile, written in piles.items():
        if rules.goes_home == "suits":
            _check_whole_suits(pile, written)
        if not _may_be_in_any_order(table, pile):
            _check_order(table, pile, written)

    def cards(pile: int) -> bytes:
        return bytes(card for card, _ in piles[pile].cards) if pile in piles else b""

    home = bytes(cards(pile)[-1] if cards(pile) else EMPTY for pile in groups_of(rules)["foundation"])
    redeals = bytes(rules.passes - draft.current_pass if rules.passes else 0)
    others = [*reversed(table.cells), WASTE, STOCK]
    position = (*map(cards, [*range(table.width), *others]), home, redeals)
    if table.refilled(position) != position:
        space = position.index(b"")
        problem = words.NO_SPACE(pile=f"t{space + 1}")
        raise refusal_on(piles[space].line, problem) if space in piles else Refusal(problem)
    return table, position


def _base(draft: Draft) -> int:
    if draft.rules.base != "dealt":
        return ACE
    if draft.base is not None:
        return draft.base
    firsts = {rank(cards[0][0]) for pile, (_, cards) in draft.piles.items() if pile in FOUNDATIONS and cards}
    if len(firsts) != 1:
        raise Refusal(words.WHICH_BASE())
    return firsts.pop()


def _faced(pile: int, written: Pile) -> Pile:
    """An unseen card is face down, marked or not. The stock's cards carry no mark."""
    if pile == STOCK:
        return Pile(written.line, [(card % DOWN, line) for card, line in written.cards])
    return Pile(written.line, [(card + DOWN * (card == UNSEEN), line) for card, line in written.cards])


def _most_face_down(table: Table, size: int) -> int:
    """How many cards are face down in a pile that is dealt this size."""
    return max(0, min(table.rules.face_down, size - table.rules.face_up))


def _hide_as_dealt(table: Table, piles: dict[int, Pile]) -> None:
    """A tableau of the dealt sizes with no card marked, which cannot all be face up, is an opening."""
    tableau = [piles.get(pile, Pile(0, [])).cards for pile in range(table.width)]
    if tuple(map(len, tableau)) != table.rules.tableau or max(map(max, tableau))[0] >= DOWN:
        return
    if any(_misplaced(table, pile, piles[pile]) for pile in range(table.width)):
        for cards in tableau:
            hidden = _most_face_down(table, len(cards))
            cards[:hidden] = [(card + DOWN, line) for card, line in cards[:hidden]]


def _check_faces(table: Table, pile: int, written: Pile) -> None:
    """A face-down card lies where one was dealt, with only others like it beneath and some card on top."""
    dealt = _most_face_down(table, max(table.rules.tableau))
    room = min(dealt, len(written.cards) - 1) if kind_of(pile) == "tableau" else 0
    for depth, (card, line) in enumerate(written.cards):
        if card < DOWN:
            room = 0
        elif depth >= room:
            raise refusal_on(line, words.NOT_FACE_DOWN(text=code(card - DOWN)))


def _may_be_in_any_order(table: Table, pile: int) -> bool:
    return kind_of(pile) == "tableau" and (table.rules.deals or table.rules.lifts == "any")


def _check_whole_suits(pile: int, written: Pile) -> None:
    """Where a suit goes home by itself, a foundation has all of one or none, and no pile ends in one."""
    top = [card for card, _ in written.cards[-13:]]
    if kind_of(pile) == "foundation" and 0 < len(top) < 13:
        raise refusal_on(written.line, words.WHOLE_SUITS())
    is_a_suit = len(top) == 13 and top[0] < UNSEEN and top[::-1] == list(range(top[-1], top[-1] + 13))
    if kind_of(pile) == "tableau" and is_a_suit and rank(top[-1]) == ACE:
        raise refusal_on(written.line, words.WHOLE_SUITS())


def _misplaced(table: Table, pile: int, written: Pile) -> int:
    """The depth of the first card that can have been neither dealt nor played where it lies, or else 0."""
    rules, kind = table.rules, kind_of(pile)
    for depth, ((under, _), (card, _)) in enumerate(pairwise(written.cards), 1):
        if kind == "tableau":
            dealt = under >= DOWN or rules.face_down < depth < max(rules.tableau)
            possible = dealt or table.takes(BYTE[under], card)
        elif kind == "foundation":
            possible = table.follows[card] == under
        else:
            possible = kind != "cell"
        if not possible:
            return depth
    return 0


def _check_order(table: Table, pile: int, written: Pile) -> None:
    if depth := _misplaced(table, pile, written):
        (under, _), (card, line) = written.cards[depth - 1 : depth + 1]
        problem = words.CANNOT_LIE_ON(card=card_name(card), under=card_name(under))
        if kind_of(pile) == "tableau" and depth <= table.rules.face_down:
            problem = joined(problem, words.MARK_FACE_DOWN(example=f"<{code(under)}>"))
        raise refusal_on(line, problem)


def _in_full(table: Table, foundation: Pile) -> Pile:
    cards = foundation.cards[:]
    while cards and (below := table.follows[cards[0][0]]) != EMPTY:
        cards.insert(0, (below, cards[0][1]))
    return Pile(foundation.line, cards)


def _check_every_card_is_there(table: Table, draft: Draft, piles: dict[int, Pile]) -> None:
    rules = draft.rules
    lines: list[list[int]] = [[] for _ in range(UNSEEN + 1)]  # where each card is written
    for written in piles.values():
        for card, line in written.cards:
            lines[card % DOWN].append(line)
    unseen, found = len(lines[UNSEEN]), sum(map(len, lines))
    missing = [card for card in range(UNSEEN) for _ in range(table.copies[card] - len(lines[card]))]
    which_missing = Words()
    if not unseen and 0 < len(missing) <= _MOST_NAMED:
        which_missing = words.MISSING(n=len(missing), cards=listed(list(map(card_name, missing))))
    for card, copies in enumerate(table.copies):
        if len(where := sorted(lines[card])) > copies:
            raise refusal_on(where[copies], joined(_one_too_many(table, card, where), which_missing))
    if len(missing) != unseen:
        problem = which_missing or words.WRONG_COUNT(game=rules.title, n=52 * rules.decks, found=found)
        base_was_guessed = rules.base == "dealt" and draft.base is None and len(missing) > unseen
        raise Refusal(joined(problem, words.WHICH_BASE() if base_was_guessed else ""))


def _one_too_many(table: Table, card: int, lines: list[int]) -> Words:
    name, copies = card_name(card), table.copies[card]
    if not copies:
        return words.NOT_IN_DECK(card=name, game=table.rules.title)
    if copies == 1:
        return words.DOUBLED(card=name, line=lines[0])
    if copies == 2:
        return words.THIRD_COPY(card=name, line=lines[0], other=lines[1])
    return words.TOO_MANY_COPIES(card=name, copies=copies)
