"""How many hints give no specific reason, of those that had a real alternative: `python -m benchmarks.reasons`."""

import argparse
from collections import Counter

from patience import Game
from patience.player.hints import plan_in_force
from patience.review.reasons import explain
from patience.rules.games import GAMES
from patience.searching import finish
from patience.words import reasons as say

NO_CHOICE = (say.ONLY_MOVE, say.ONLY_TAKEBACKS)
VAGUE = (say.NOTHING_BETTER, say.NO_BETTER)


def count(game: str, deals: range) -> Counter[bool]:
    """The hints that had a choice, by whether their reason is vague."""
    found: Counter[bool] = Counter()
    for deal in deals:
        played = Game(game, deal)
        while True:
            view, plan = finish(plan_in_force(played.table, played.positions, played.line))
            if not plan:
                break
            last = explain(played.table, view, plan)[-1].phrase
            if last not in NO_CHOICE:
                found[last in VAGUE] += 1
            played.make(plan[0])
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--deals", type=int, default=10, help="from 1 up")
    options = parser.parse_args()
    print("| game | hints with a choice | with no specific reason |\n|---|---|---|")
    for game in options.games:
        found = count(game, range(1, options.deals + 1))
        print(f"| {game} | {found.total():,} | {found[True] / found.total():.1%} |", flush=True)


if __name__ == "__main__":
    main()
