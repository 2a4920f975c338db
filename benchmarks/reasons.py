"""How hints read when they are followed from the deal to the end: `python -m benchmarks.reasons`."""

import argparse
import re
from collections import Counter

from patience import Game
from patience.rules.games import GAMES


def count(name: str, deals: range, show: bool) -> Counter[str]:
    found: Counter[str] = Counter()
    for deal in deals:
        game, before = Game(name, deal), set[str]()
        while hint := game.hint():
            if show:
                print(deal, game.played, hint.reason)
            why = set(re.split(r"(?<=\.) ", hint.reason)[1:])
            found.update(
                hints=1,
                words=len(hint.reason.split()),
                bare=int(not why),
                repeats=int(bool(why & before)),
                rules=int(bool(hint.habit)),
            )
            game.play(*hint.moves)
            before = why
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--first", type=int, default=101, help="the first deal")
    parser.add_argument("--deals", type=int, default=10)
    parser.add_argument("--show", action="store_true", help="print every hint")
    options = parser.parse_args()
    print("| game | hints | words each | no reason | a sentence of the last hint | cite a rule |")
    print("|---|---|---|---|---|---|")
    for game in options.games:
        found = count(game, range(options.first, options.first + options.deals), options.show)
        shares = " | ".join(f"{found[kind] / found['hints']:.1%}" for kind in ("bare", "repeats", "rules"))
        print(
            f"| {game} | {found['hints']:,} | {found['words'] / found['hints']:.0f} | {shares} |", flush=True
        )


if __name__ == "__main__":
    main()
