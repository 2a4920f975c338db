"""The `patience` command: its arguments, and how it prints a result or a refusal."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from .. import __version__
from ..rules.house import HOUSE_RULES
from ..site.settings import NAME
from ..words.phrase import Refusal
from . import commands

_RULES = {"metavar": "NAME=VALUE", "action": "append", "default": []}
ARGUMENTS: dict[str, dict[str, Any]] = {
    "game": {"metavar": "GAME"},
    "deal": {"metavar": "DEAL", "nargs": "?"},
    "moves": {"metavar": "MOVE", "nargs": "*", "default": []},
    "number": {"metavar": "NUMBER", "type": int, "help": "from 1, the easiest"},
    "dir": {"metavar": "DIR", "type": Path},
    "--rule": {**_RULES, "help": f"a house rule: {', '.join(HOUSE_RULES)}"},
    "--layout": {"metavar": "FILE", "help": "a position, in place of DEAL; - is stdin"},
    "--seconds": {"metavar": "S", "type": float, "help": "the solver's time"},
    "--positions": {"metavar": "N", "type": int, "help": "a limit that is the same on every machine"},
    "--deals": {"metavar": "A-B", "required": True},
    "--player": {"metavar": "FILE.py:NAME", "help": "a function to measure"},
    "--against": {**_RULES, "help": "try the same deals with this house rule changed"},
    "--no-hints": {"action": "store_true", "help": "leave out the hints' games"},
    "--port": {"type": int, "help": "default: 8000, or the next free one"},
    "--feedback": {"metavar": "URL", "help": "where feedback goes"},
    "--address": {"metavar": "URL", "help": "where the site will be, for link previews and search engines"},
    "--name": {"metavar": "TEXT", "help": f"what the site is called, if not {NAME}"},
    "--json": {"action": "store_true", "help": "print the result as JSON"},
}
VARIABLES = {"feedback": "PATIENCE_FEEDBACK_URL", "address": "PATIENCE_ADDRESS", "name": "PATIENCE_NAME"}

_SITE = "--feedback --address --name"
_POSITION = "game deal moves --rule --layout --json"
_STUDY = "game --rule --deals --player --against --no-hints --json"
COMMANDS = (
    (commands.serve, "build the site and serve it on localhost", f"--port {_SITE}"),
    (commands.build, "write the static site to a folder", f"dir {_SITE} --json"),
    (commands.show, "print the table and the legal moves", _POSITION),
    (commands.layout, "print the position with every card, as --layout reads it", _POSITION),
    (commands.hint, "print the hint", _POSITION),
    (commands.choices, "print the few different ways on, the best first", _POSITION),
    (commands.solve, "print the verdict and any winning line", f"{_POSITION} --seconds --positions"),
    (commands.review, "print the review of the moves", _POSITION),
    (commands.drill, "print a practice position and its answer", "game number --json"),
    (commands.odds, "measure win rates, on every core", f"{_STUDY} --seconds --positions"),
)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"patience: {' '.join(message.split())}\n")


def _parsers() -> tuple[Parser, dict[str, Parser]]:
    """The whole command's parser, and that of each of its commands."""
    parser = Parser(prog="patience", description="Czarina, Emperor and related solitaire games.")
    parser.add_argument("--version", action="version", version=f"patience {__version__}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    settings = {setting: os.environ.get(variable, "") for setting, variable in VARIABLES.items()}
    for run, summary, arguments in COMMANDS:
        command = subparsers.add_parser(run.__name__, help=summary, description=summary)
        for name in arguments.split():
            command.add_argument(name, **ARGUMENTS[name])
        command.set_defaults(run=run, **settings)
    return parser, subparsers.choices


def main(argv: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows has no suit signs otherwise
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    words = sys.argv[1:] if argv is None else argv
    parser, by_name = _parsers()
    command = by_name.get(words[0]) if words else None
    # Only a command's own parser lets moves follow an option.
    args = command.parse_intermixed_args(words[1:]) if command else parser.parse_args(words)
    try:
        if result := args.run(args):
            print(json.dumps(result[0]) if args.json else result[1], flush=True)
    except (KeyboardInterrupt, BrokenPipeError):
        sys.exit(130)
    except (Refusal, OSError) as error:
        parser.error(str(error))
