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


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"patience: {' '.join(message.split())}\n")


def _pairs(rules: list[str], option: str = "--rule") -> dict[str, str]:
    for rule in rules:
        if "=" not in rule:
            raise Refusal(f"{option} takes a name and a value, such as passes=2, not {quoted(rule)}.")
    return dict(rule.split("=", 1) for rule in rules)


def _house(args: argparse.Namespace) -> dict[str, Any]:
    """The house rules of the --rule options, checked, as keywords for `Game`."""
    return house_rules(with_house_rules(parse_game(args.game), **_pairs(args.rule)))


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
    from .progress import searching

    game = _game(args)
    with searching(args.seconds):
        solution = game.solve(args.seconds, positions=args.positions)
    text = f"{solution.verdict}\n{' '.join(solution.moves)}".strip()
    return _fields(solution, "verdict moves searched"), text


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
    from ..study.odds import MOST_DEALS, odds

    usage = f"--deals takes a rising range of at most {MOST_DEALS:,} deals, such as 1-100."
    first, dash, last = args.deals.replace("–", "-").partition("-")
    try:
        deals = range(parse_deal(first), parse_deal(last if dash else first) + 1)
    except Refusal as error:
        raise Refusal(f"{usage} {error}") from None
    if not 0 < len(deals) <= MOST_DEALS:
        raise Refusal(usage)
    found = odds(
        args.game,
        deals,
        args.player,
        against=_pairs(args.against, "--against") or None,
        hints=not args.no_hints,
        seconds=args.seconds,
        positions=args.positions,
        **_house(args),
    )
    return found, str(found)


def build(args: argparse.Namespace) -> Result:
    from ..site.build import build

    files = build(args.dir, **chosen(args))
    return {"dir": str(args.dir), "files": files}, f"Wrote {len(files)} files to {args.dir}"


def serve(args: argparse.Namespace) -> None:
    from ..site.serve import serve

    if not 0 <= (args.port or 0) <= 65535:
        raise Refusal("--port takes a number from 0 to 65535.")
    serve(args.port, **chosen(args))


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


def _add_port(command: Parser) -> None:
    command.add_argument("--port", type=int, help="default: 8000, or the next free one")


def _add_folder(command: Parser) -> None:
    command.add_argument("dir", metavar="DIR", type=Path)


def _parser() -> Parser:
    parser = Parser(prog="patience", description="Czarina, Emperor and related solitaire games.")
    parser.add_argument("--version", action="version", version=f"patience {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for run, summary, arguments in (
        (serve, "build the site and serve it on localhost", [_add_port, add_options]),
        (build, "write the static site to a folder", [_add_folder, add_options]),
        (show, "print the table and the legal moves", [_add_position]),
        (layout, "print the position with every card, as --layout reads it", [_add_position]),
        (hint, "print the hint", [_add_position]),
        (solve, "print the verdict and any winning line", [_add_position, _add_limits]),
        (review, "print the review of the moves", [_add_position]),
        (odds, "measure win rates, on every core", [_add_study, _add_limits]),
    ):
        command = commands.add_parser(run.__name__, help=summary, description=summary)
        command.set_defaults(run=run)
        for add in arguments:
            add(command)
        if run is not serve:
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
