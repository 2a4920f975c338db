"""The `patience` command: its arguments, and how it prints a result or a refusal."""

import argparse
import io
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from .. import __version__
from ..rules.house import HOUSE_RULES
from ..rules.notation import quoted
from ..site.settings import add_options
from ..words.phrase import Refusal
from . import commands


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"patience: {' '.join(message.split())}\n")


def _add_game(command: Parser) -> None:
    command.add_argument("game", metavar="GAME")
    text = f"a house rule: {', '.join(HOUSE_RULES)}"
    command.add_argument("--rule", metavar="NAME=VALUE", action="append", default=[], help=text)


def _add_position(command: Parser) -> None:
    _add_game(command)
    command.add_argument("deal", metavar="DEAL", nargs="?")
    command.add_argument("moves", metavar="MOVE", nargs="*", default=[])
    command.add_argument("--layout", metavar="FILE", help="a position, in place of DEAL; - is stdin")


def _add_limits(command: Parser) -> None:
    command.add_argument("--seconds", metavar="S", type=float, help="the solver's time")
    command.add_argument(
        "--positions", metavar="N", type=int, help="a limit that is the same on every machine"
    )


def _add_study(command: Parser) -> None:
    _add_game(command)
    command.add_argument("--deals", metavar="A-B", required=True)
    command.add_argument("--player", metavar="FILE.py:NAME", help="a function to measure")
    text = "try the same deals with this house rule changed"
    command.add_argument("--against", metavar="NAME=VALUE", action="append", default=[], help=text)
    command.add_argument("--no-hints", action="store_true", help="leave out the hints' games")


def _add_drill(command: Parser) -> None:
    command.add_argument("game", metavar="GAME")
    command.add_argument("number", metavar="NUMBER", type=int, help="from 1, the easiest")


def _add_port(command: Parser) -> None:
    command.add_argument("--port", type=int, help="default: 8000, or the next free one")


def _add_folder(command: Parser) -> None:
    command.add_argument("dir", metavar="DIR", type=Path)


def _parser() -> Parser:
    parser = Parser(prog="patience", description="Czarina, Emperor and related solitaire games.")
    parser.add_argument("--version", action="version", version=f"patience {__version__}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for run, summary, arguments in (
        (commands.serve, "build the site and serve it on localhost", [_add_port, add_options]),
        (commands.build, "write the static site to a folder", [_add_folder, add_options]),
        (commands.show, "print the table and the legal moves", [_add_position]),
        (commands.layout, "print the position with every card, as --layout reads it", [_add_position]),
        (commands.hint, "print the hint", [_add_position]),
        (commands.choices, "print the few different ways on, the best first", [_add_position]),
        (commands.solve, "print the verdict and any winning line", [_add_position, _add_limits]),
        (commands.review, "print the review of the moves", [_add_position]),
        (commands.drill, "print a practice position and its answer", [_add_drill]),
        (commands.odds, "measure win rates, on every core", [_add_study, _add_limits]),
    ):
        command = subparsers.add_parser(run.__name__, help=summary, description=summary)
        command.set_defaults(run=run)
        for add in arguments:
            add(command)
        if run is not commands.serve:
            command.add_argument("--json", action="store_true", help="print the result as JSON")
    return parser


def main(argv: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows has no suit signs otherwise
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = _parser()
    args, more = parser.parse_known_args(argv)
    if more and ("moves" not in args or any(word.startswith("-") for word in more)):
        parser.error(f"unrecognized arguments: {quoted(' '.join(more))}")
    if more:  # a deal or moves that follow an option
        if args.deal is None:
            args.deal = more.pop(0)
        args.moves = [*args.moves, *more]
    try:
        if result := args.run(args):
            print(json.dumps(result[0]) if args.json else result[1], flush=True)
    except (KeyboardInterrupt, BrokenPipeError):
        sys.exit(130)
    except (Refusal, OSError) as error:
        parser.error(str(error))
