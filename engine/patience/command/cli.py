"""The `patience` command."""

import argparse
import io
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from .. import __version__
from ..game import Game, UnknownCard
from ..rules.house import HOUSE_RULES, house_rules, with_house_rules
from ..rules.notation import parse_deal, parse_game, quoted, split_moves, write_move
from ..site.settings import add_options, chosen
from ..words.phrase import Refusal

Result = tuple[dict[str, Any], str]  # for --json, and for a person

_SHARE = "{share:>7.1%}  ({low:.1%} to {high:.1%})"
_ODDS_ROWS = {
    "player": "Won by player   " + _SHARE,
    "hints": "Won by hints    " + _SHARE,
    "difference": "Player − hints  {share:>+7.1%}  ({low:+.1%} to {high:+.1%}), paired by deal",
    "won": "Proved winnable " + _SHARE,
    "lost": "Proved lost     " + _SHARE,
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"patience: {' '.join(message.split())}\n")


def _house(args: argparse.Namespace) -> dict[str, Any]:
    """The house rules of the --rule options, as keywords for `Game`."""
    rules = parse_game(args.game)
    for rule in args.rule:
        name, equals, value = rule.partition("=")
        if not equals:
            raise Refusal(f"--rule takes a name and a value, such as passes=2, not {quoted(rule)}.")
        rules = with_house_rules(rules, **{name: value})
    return house_rules(rules)


def _game(args: argparse.Namespace) -> Game:
    words = args.moves
    if args.layout is not None:
        game = Game.from_layout(args.game, _read(args.layout), **_house(args))
        words = [args.deal or "", *words]
    elif args.deal is None:
        raise Refusal("Give a deal number, or a position with --layout FILE.")
    else:
        game = Game(args.game, args.deal, **_house(args))
    # In "d=7H", the 7H is a card that the layout gave as "??".
    moves = [move for text in words for move in split_moves(re.sub(r"((=[^\s,=]*)+)", r"\1,", text))]
    for number, typed in enumerate(moves, 1):
        move, *cards = typed.split("=")
        try:
            game.play(move, turns_up=" ".join(cards))
        except Refusal as error:
            example = move.strip() + "=CARD" * error.count if isinstance(error, UnknownCard) else ""
            raise Refusal(
                f"move {number}, {quoted(typed)}: {error} {example and f'Write {example}.'}"
            ) from None
    return game


def _read(file: str) -> str:
    from ..layouts.read import MOST_CHARACTERS

    try:
        with open(0 if file == "-" else file, encoding="utf-8-sig") as stream:  # noqa: PTH123
            return stream.read(MOST_CHARACTERS + 1)
    except UnicodeDecodeError:
        raise Refusal(f"{quoted(file)} is not UTF-8 text. Save it as UTF-8.") from None


def show(args: argparse.Namespace) -> Result:
    game = _game(args)
    legal = game.legal_moves()
    facts: dict[str, Any] = {
        "game": game.rules.id,
        "rules": house_rules(game.rules),
        "deal": game.deal,
        "moves": game.moves,
    }
    facts |= {"won": game.won, "piles": game.piles(), "legal_moves": legal}
    return facts, f"{game}\nLegal moves: {' '.join(legal) or 'none'}"


def layout(args: argparse.Namespace) -> Result:
    text = _game(args).layout()
    return {"layout": text}, text.rstrip()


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


def review(args: argparse.Namespace) -> Result:
    from .progress import share_done

    game = _game(args)
    with share_done("Reviewing") as progress:
        found = game.review(progress)
    facts = _fields(found, "summary chances luck errors accuracy calibrated")
    facts["mistakes"] = [_fields(one, "at played better cost reason habit proved") for one in found.mistakes]
    facts["habits"] = [_fields(habit, "id name count cost") for habit in found.habits]
    parts: list[str] = [*found.paragraphs]
    if found.way_on:
        parts.append("Way on: " + " ".join(write_move(move) for gesture in found.way_on for move in gesture))
    rows = [
        f"{one.cost:>4.0%}  move {one.at + 1}: {' '.join(one.played)}; better: {' '.join(one.better)}\n"
        f"      {one.reason}"
        for one in found.mistakes
    ]
    if rows:
        parts.append("\n".join(["Mistakes, by the chance that they cost:", *rows]))
    return facts, "\n\n".join(parts)


def _fields(record: object, fields: str) -> dict[str, Any]:
    return {field: getattr(record, field) for field in fields.split()}


def odds(args: argparse.Namespace) -> Result:
    from .odds import MOST_DEALS, measure

    rules, house = parse_game(args.game), _house(args)
    usage = f"--deals takes a rising range of at most {MOST_DEALS:,} deals, such as 1-100."
    first, dash, last = args.deals.replace("–", "-").partition("-")
    try:
        deals = range(parse_deal(first), parse_deal(last if dash else first) + 1)
    except Refusal as error:
        raise Refusal(f"{usage} {error}") from None
    if not 0 < len(deals) <= MOST_DEALS:
        raise Refusal(usage)
    seconds = args.seconds if args.seconds is not None else 0 if args.player else 1.0
    found = measure(rules.id, deals, seconds, sys.stderr.isatty(), args.player, **house)
    name = ", ".join([rules.name, *map("=".join, house.items())])
    lines = [f"{name}, deals {deals[0]} to {deals[-1]} (95% intervals)"]
    lines += [row.format_map(found[key]) for key, row in _ODDS_ROWS.items() if key in found]
    return {"game": rules.id, "rules": house, **found}, "\n".join(lines)


def build(args: argparse.Namespace) -> Result:
    from ..site.build import build

    files = build(args.dir, **chosen(args))
    return {"dir": str(args.dir), "files": files}, f"Wrote {len(files)} files to {args.dir}"


def serve(args: argparse.Namespace) -> None:
    from ..site.serve import serve

    if not 0 <= (args.port or 0) <= 65535:
        raise Refusal("--port takes a number from 0 to 65535.")
    serve(args.port, **chosen(args))


def _parser() -> Parser:
    parser = Parser(prog="patience", description="Czarina, Emperor and related solitaire games.")
    parser.add_argument("--version", action="version", version=f"patience {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for run, summary in (
        (serve, "build the site and serve it on localhost"),
        (build, "write the static site to a folder"),
        (show, "print the table and the legal moves"),
        (layout, "print the position with every card, as --layout reads it"),
        (hint, "print the hint"),
        (solve, "print the verdict and any winning line"),
        (review, "print the review of the moves"),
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
            add_options(command)
        else:
            command.add_argument("game", metavar="GAME")
            names = ", ".join(HOUSE_RULES)
            command.add_argument(
                "--rule", metavar="NAME=VALUE", action="append", default=[], help=f"a house rule: {names}"
            )
        if run not in (serve, build, odds):
            command.add_argument("deal", metavar="DEAL", nargs="?")
            command.add_argument("moves", metavar="MOVE", nargs="*", default=[])
            command.add_argument("--layout", metavar="FILE", help="a position, in place of DEAL; - is stdin")
        if run is solve:
            command.add_argument("--seconds", metavar="S", type=float, default=1.0, help="default: 1")
        if run is odds:
            command.add_argument("--deals", metavar="A-B", required=True)
            command.add_argument("--player", metavar="FILE.py:NAME", default="", help="a function to measure")
            command.add_argument(
                "--seconds", metavar="S", type=float, help="the solver's time: 1, or 0 with --player"
            )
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
