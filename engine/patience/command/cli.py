"""The `patience` command."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from ..game import Game
from ..rules.notation import parse_deal, parse_game, quoted, split_moves

Result = tuple[dict[str, Any], str]  # for --json, and for a person


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"patience: {' '.join(message.split())}\n")


def _game(args: argparse.Namespace) -> Game:
    game = Game(args.game, args.deal)
    for number, move in enumerate((move for words in args.moves for move in split_moves(words)), 1):
        try:
            game.play(move)
        except ValueError as error:
            raise ValueError(f"move {number}, {quoted(move)}: {error}") from None
    return game


def show(args: argparse.Namespace) -> Result:
    game = _game(args)
    piles, legal = game.piles(), game.legal_moves()
    lines = [f"{game.rules.name}, deal {game.deal}, move {game.played}{': won' if game.won else ''}"]
    for name, cards in piles.items():
        shown = f"{len(cards)} face down" if name == "s" and cards else " ".join(cards) or "-"
        lines.append(f"{name:>4}  {shown}")
    lines.append(f"Legal moves: {' '.join(legal) or 'none'}")
    facts = {"game": game.rules.id, "deal": game.deal, "moves": game.moves, "won": game.won}
    return {**facts, "piles": piles, "legal_moves": legal}, "\n".join(lines)


def hint(args: argparse.Namespace) -> Result:
    game = _game(args)
    found = game.hint()
    if not found:
        reason = "The game is won." if game.won else "No good move found."
        return {"moves": [], "reason": reason}, reason
    return {"moves": found.moves, "reason": found.reason}, f"{' '.join(found.moves)}\n{found.reason}"


def solve(args: argparse.Namespace) -> Result:
    from .progress import countdown

    game = _game(args)
    with countdown(args.seconds):
        solution = game.solve(args.seconds)
    text = f"{solution.verdict}\n{' '.join(solution.moves)}".strip()
    return {"verdict": solution.verdict, "moves": solution.moves}, text


def odds(args: argparse.Namespace) -> Result:
    from .odds import MOST_DEALS, measure

    rules = parse_game(args.game)
    usage = f"--deals takes a rising range of at most {MOST_DEALS:,} deals, such as 1-100."
    first, dash, last = args.deals.replace("–", "-").partition("-")
    try:
        deals = range(parse_deal(first), parse_deal(last if dash else first) + 1)
    except ValueError as error:
        raise ValueError(f"{usage} {error}") from None
    if not 0 < len(deals) <= MOST_DEALS:
        raise ValueError(usage)
    found = measure(rules.id, deals, args.seconds, progress=sys.stderr.isatty())
    lines = [f"{rules.name}, deals {deals[0]} to {deals[-1]} (95% intervals)"]
    for key, title in (("hints", "Won by hints"), ("won", "Proved winnable"), ("lost", "Proved lost")):
        lines.append("{:<16}{share:>7.1%}  ({low:.1%} to {high:.1%})".format(title, **found[key]))
    return {"game": rules.id, **found}, "\n".join(lines)


def build(args: argparse.Namespace) -> Result:
    from ..site.build import build

    files = build(args.dir, args.feedback)
    return {"dir": str(args.dir), "files": files}, f"Wrote {len(files)} files to {args.dir}"


def serve(args: argparse.Namespace) -> None:
    from ..site.serve import serve

    if not 0 <= (args.port or 0) <= 65535:
        raise ValueError("--port takes a number from 0 to 65535.")
    serve(args.port, args.feedback)


def _parser() -> Parser:
    parser = Parser(prog="patience", description="Czarina, Emperor and six related solitaire games.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for run, summary in (
        (serve, "build the site and serve it on localhost"),
        (build, "write the static site to a folder"),
        (show, "print the table and the legal moves"),
        (hint, "print the hint"),
        (solve, "print the verdict and any winning line"),
        (odds, "measure win rates, on every core"),
    ):
        command = commands.add_parser(run.__name__, help=summary, description=summary)
        command.set_defaults(run=run)
        if run is serve:
            command.add_argument("--port", type=int, help="default: 8000, or the next free one")
        else:
            command.add_argument("--json", action="store_true", help="print the result as JSON")
        if run is build:
            command.add_argument("dir", metavar="DIR", type=Path)
        if run in (serve, build):
            feedback = os.environ.get("PATIENCE_FEEDBACK_URL", "")
            command.add_argument("--feedback", metavar="URL", default=feedback, help="where feedback goes")
        else:
            command.add_argument("game", metavar="GAME")
        if run in (show, hint, solve):
            command.add_argument("deal", metavar="DEAL")
            command.add_argument("moves", metavar="MOVE", nargs="*", default=[])
        if run in (solve, odds):
            command.add_argument("--seconds", metavar="S", type=float, default=1.0, help="the solver's time")
        if run is odds:
            command.add_argument("--deals", metavar="A-B", required=True)
    return parser


def main(argv: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows has no suit signs otherwise
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = _parser()
    args, more = parser.parse_known_args(argv)
    if more and ("moves" not in args or any(word.startswith("-") for word in more)):
        parser.error(f"unrecognized arguments: {quoted(' '.join(more))}")
    if more:  # moves that follow an option
        args.moves = [*args.moves, *more]
    try:
        if result := args.run(args):
            print(json.dumps(result[0]) if args.json else result[1], flush=True)
    except (KeyboardInterrupt, BrokenPipeError):
        sys.exit(130)
    except (ValueError, OSError) as error:
        parser.error(str(error))
