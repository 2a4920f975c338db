"""What each tip on the games' pages is worth, in paired games on the same deals.

python -m benchmarks.tips [--deals N] [GAME...]    plain play, with one habit added
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator
from statistics import fmean, stdev

from patience import Game
from patience.cards import DOWN, UNSEEN, suit
from patience.player.fallible import habits
from patience.player.seen import Seen, as_seen
from patience.rules.games import GAMES
from patience.rules.table import DRAW, FOUNDATIONS, HOME, TABLEAU, Move, Table, kind_of

# From the moves that plain habits allow, the best first, a habit chooses the moves to make, or has no view.
Habit = Callable[[Table, Seen, list[Move]], list[Move] | None]


def gestures(table: Table, view: Seen) -> Iterator[Move]:
    """The legal moves, and the runs that can be carried through cells and spaces."""
    yield from table.moves(view)
    for source, pile in enumerate(table.tableau(view)):
        for count in range(2, table.run_length(pile) + 1):
            moves = ((source, target, count) for target in range(table.width))
            yield from (move for move in moves if table.can_carry(view, move))


def _builds(view: Seen, move: Move) -> bool:
    return kind_of(move[1]) == "tableau" and bool(view[move[1]])


def _fills(view: Seen, move: Move) -> bool:
    return kind_of(move[1]) == "tableau" and not view[move[1]]


def _goes_home(table: Table, view: Seen, card: int) -> bool:
    return table.follows[card] in view[HOME]


def shift_runs(table: Table, view: Seen, usual: list[Move]) -> list[Move] | None:
    """Before a draw, or spending a space or a cell, carry a whole run onto another card."""
    if usual[0][1] in FOUNDATIONS or _builds(view, usual[0]):
        return None
    runs = (move for move in gestures(table, view) if move[2] > 1 and _builds(view, move))
    return [move for move in runs if move[2] == table.run_length(view[move[0]])][:1]


def move_aside(table: Table, view: Seen, usual: list[Move]) -> list[Move] | None:
    """Move cards to an equal place if the card beneath them can then go home."""
    for move in gestures(table, view) if usual[0][1] not in FOUNDATIONS else ():
        if kind_of(move[0]) == "tableau" and _builds(view, move) and len(view[move[0]]) > move[2]:
            beneath = view[move[0]][-move[2] - 1]
            if beneath < UNSEEN and (foundation := table.foundation_for(view, beneath)):
                return [move, (move[0], foundation, 1)]
    return None


def _skipping(unwanted: Callable[[Table, Seen, Move], bool]) -> Habit:
    return lambda table, view, usual: [move for move in usual if not unwanted(table, view, move)][:1]


def _preferring(cost: Callable[[Table, Seen, Move], int]) -> Habit:
    """Choose among the moves that are of the same kind as the habitual one."""

    def habit(table: Table, view: Seen, usual: list[Move]) -> list[Move] | None:
        def kind(move: Move) -> tuple[str, str, bool]:
            return kind_of(move[0]), kind_of(move[1]), _fills(view, move)

        alike = [move for move in usual if kind(move) == kind(usual[0])]
        return None if usual[0] == DRAW else [min(alike, key=lambda move: cost(table, view, move))]

    return habit


def _card(view: Seen, move: Move) -> int:
    return view[move[0]][-move[2]]


def _hidden_by_target(table: Table, view: Seen, move: Move) -> int:
    return len(view[move[1]]) - table.run_length(view[move[1]]) if _builds(view, move) else 0


def _depth_of_next_card_home(table: Table, view: Seen, move: Move) -> int:
    cards = reversed(view[move[0]])
    return next((i for i, card in enumerate(cards) if card < DOWN and _goes_home(table, view, card)), 99)


HABITS: dict[str, Habit] = {
    "shift runs": shift_runs,
    "move cards aside to send one home": move_aside,
    "never empty a pile onto another": _skipping(
        lambda table, view, move: move[0] in TABLEAU and _builds(view, move) and len(view[move[0]]) == move[2]
    ),
    "keep spaces for the waste": _skipping(
        lambda table, view, move: move[0] in TABLEAU and _fills(view, move)
    ),
    "keep the last space": _skipping(
        lambda table, view, move: _fills(view, move) and table.tableau(view).count(b"") == 1
    ),
    "start spaces with high cards": _skipping(
        lambda table, view, move: _fills(view, move) and table.height[_card(view, move)] < 7
    ),
    "build on the pile that hides least": _preferring(_hidden_by_target),
    "build in suit": _preferring(
        lambda table, view, move: _builds(view, move) and suit(_card(view, move)) != suit(view[move[1]][-1])
    ),
    "work on the shortest pile": _preferring(lambda table, view, move: len(view[move[0]])),
    "work on the longest pile": _preferring(lambda table, view, move: -len(view[move[0]])),
    "dig for the next card home": _preferring(_depth_of_next_card_home),
}


def with_habit(game: Game, habit: Habit | None) -> int:
    table, position = game.table, game.position
    met = set()
    while position not in met and (usual := habits(table, view := as_seen(position, stock_seen=False))):
        met.add(position)
        for move in (habit and habit(table, view, usual)) or usual[:1]:
            position = table.after(position, move)
    return table.cards_home(position)


def report(title: str, found: list[int], usual: list[int], deck: int) -> None:
    gains = [ours - theirs for ours, theirs in zip(found, usual, strict=True)]
    if any(gains):
        margin, wins = 1.96 * stdev(gains) / len(gains) ** 0.5, found.count(deck) / len(found)
        print(f"  {fmean(gains):+5.1f} ± {margin:.1f} cards, wins {wins:5.1%}  {title}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--deals", type=int, default=300)
    options = parser.parse_args()
    deals = range(1, options.deals + 1)
    for name in options.games:
        games, deck = [Game(name, deal) for deal in deals], 52 * GAMES[name].decks
        usual = [with_habit(game, None) for game in games]
        print(f"{name}: {fmean(usual):.1f} cards home, wins {usual.count(deck) / len(usual):.1%}")
        for title, habit in HABITS.items():
            report(title, [with_habit(game, habit) for game in games], usual, deck)


if __name__ == "__main__":
    main()
