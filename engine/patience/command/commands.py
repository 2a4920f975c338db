"""What each command does, given its arguments."""

import argparse
import re
import sys
from typing import Any

from ..game import Game, UnknownCard
from ..rules.house import house_rules, with_house_rules
from ..rules.notation import parse_deal, parse_game, quoted, split_moves, write_move
from ..words.phrase import Refusal
from .progress import searching

Answer = tuple[dict[str, Any], str]  # for --json, and for a person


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
            advice = example and f"Write {example}."
            raise Refusal(f"move {number}, {quoted(typed)}: {error} {advice}") from None
    return game


def _read(file: str) -> str:
    from ..layouts.read import MOST_CHARACTERS

    try:
        with open(0 if file == "-" else file, encoding="utf-8-sig") as stream:  # noqa: PTH123
            return stream.read(MOST_CHARACTERS + 1)
    except UnicodeDecodeError:
        raise Refusal(f"{quoted(file)} is not UTF-8 text. Save it as UTF-8.") from None


def show(args: argparse.Namespace) -> Answer:
    game = _game(args)
    legal = game.legal_moves()
    facts = {"game": game.rules.id, "rules": house_rules(game.rules)} | _fields(game, "deal moves won")
    facts |= {"piles": game.piles(), "legal_moves": legal}
    return facts, f"{game}\nLegal moves: {' '.join(legal) or 'none'}"


def layout(args: argparse.Namespace) -> Answer:
    text = _game(args).layout()
    return {"layout": text}, text.rstrip()


def hint(args: argparse.Namespace) -> Answer:
    game = _game(args)
    if found := game.hint():
        return _fields(found, "moves reason"), f"{' '.join(found.moves)}\n{found.reason}"
    return {"moves": [], "reason": _no_way_on(game)}, _no_way_on(game)


def choices(args: argparse.Namespace) -> Answer:
    game = _game(args)
    found = game.choices()
    rows = [f"{number}. {' '.join(one.moves)}\n   {one.reason}" for number, one in enumerate(found, 1)]
    facts = {"choices": [_fields(one, "moves cost reason") for one in found]}
    return facts, "\n".join(rows) or _no_way_on(game)


def _no_way_on(game: Game) -> str:
    return "The game is won." if game.won else "No good move found."


def solve(args: argparse.Namespace) -> Answer:
    game = _game(args)
    with searching(args.seconds):
        solution = game.solve(args.seconds, positions=args.positions)
    text = f"{solution.verdict}\n{' '.join(solution.moves)}".strip()
    return _fields(solution, "verdict moves searched"), text


def review(args: argparse.Namespace) -> Answer:
    from tqdm import tqdm

    game = _game(args)
    shape = "Reviewing {bar} {percentage:.0f}%"
    with tqdm(total=1, delay=1, bar_format=shape, leave=False, disable=not sys.stderr.isatty()) as bar:

        def advance(share: float) -> None:
            bar.update(share - bar.n)

        found = game.review(advance)
    facts = _fields(found, "summary accuracy chances costs luck errors calibrated")
    facts["mistakes"] = [_fields(one, "at played better cost reason habit proved") for one in found.mistakes]
    facts["habits"] = [_fields(habit, "id name count cost") for habit in found.habits]
    parts: list[str] = [found.summary]
    parts += [
        f"{one.heading}\n  Played: {' '.join(one.played)}\n  Better: {' '.join(one.better)}\n  {one.reason}"
        for one in found.mistakes
    ]
    if found.way_on:
        parts.append("Way on: " + " ".join(write_move(move) for gesture in found.way_on for move in gesture))
    return facts, "\n\n".join(parts)


def drill(args: argparse.Namespace) -> Answer:
    from ..teaching.drills import drills

    every = drills(args.game)
    if not 1 <= args.number <= len(every):
        raise Refusal(f"The drills of {parse_game(args.game).name} are numbered from 1 to {len(every)}.")
    found = every[args.number - 1]
    facts = _fields(found, "answer tempting habit reason") | {"piles": found.game.piles()}
    tempting, better = " ".join(found.tempting), " ".join(found.answer)
    return facts, f"{found.game}\nTempting: {tempting}\nBetter: {better}\n{found.reason}"


def _fields(record: object, fields: str) -> dict[str, Any]:
    return {field: getattr(record, field) for field in fields.split()}


def odds(args: argparse.Namespace) -> Answer:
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


def build(args: argparse.Namespace) -> Answer:
    from ..site.build import build

    files = build(args.dir, args.feedback, args.address, args.name)
    return {"dir": str(args.dir), "files": files}, f"Wrote {len(files)} files to {args.dir}"


def serve(args: argparse.Namespace) -> None:
    from ..site.serve import serve

    if not 0 <= (args.port or 0) <= 65535:
        raise Refusal("--port takes a number from 0 to 65535.")
    serve(args.port, args.feedback, args.address, args.name)
