"""Long games and full shelves, for timing."""

from patience import Game
from patience.player.fallible import play
from patience.records.attempt import Attempt, Start
from patience.records.record import GameRecord
from patience.rules.table import DRAW

FIRST_DEAL = 5_000_001  # nothing is tuned on these


def long_game(name: str, length: int) -> Game:
    """A middle game played by hints, with a card moved there and back to make up the length."""
    for deal in range(FIRST_DEAL, FIRST_DEAL + 100):
        game = Game(name, deal)
        while game.played < 150 and (hint := game.hint()):
            for move in hint.moves:
                game.play(move)
            if game.played > 30 and _shuffle(game, length):
                return game
    raise ValueError(f"No game of {name} could be drawn out.")


def casual_game(name: str, length: int) -> Game:
    """A game that takes half of the hints, cut off at this length. Past 300 moves, it is drawn out early on."""
    game, padding = Game(name, FIRST_DEAL), max(0, length - 300)
    for move in play(game.table, game.position, "half-advised", seed=1).moves[: length - padding]:
        game.make([move])
        if padding and game.played > 30 and _shuffle(game, game.played + padding):
            padding = 0
    return game


def _shuffle(game: Game, until: int) -> bool:
    """Move a card there and back until the game has this many moves, if any card can."""
    table, start = game.table, game.position
    for there in table.moves(start):
        away, back = table.after(start, there), (there[1], there[0], there[2])
        if there != DRAW and back in table.moves(away) and table.after(away, back) == start:
            while game.played < until:
                game.make([there])
                game.make([back])
            return True
    return False


def record_of(game: Game) -> GameRecord:
    record = Attempt.new(Start(game.rules.id, {}, game.deal), "random", moves=".".join(game.moves)).record
    record.update({"touched": True, "aids": [], "hinted": "", "rev": 1, "updated": 2 * 10**12})
    return record


def shelf_of(game: Game, count: int) -> dict[str, GameRecord]:
    """Games given up, all of one kind, as that is the most work."""
    model, shelf = record_of(game), {}
    for number in range(count):
        record = shelf[f"old{number}"] = model.copy()
        record.update({"id": f"old{number}", "updated": number + 1})
        record["loss"] = {
            "at": number,
            "order": number,
            "stuck": False,
            "cursor": model["cursor"],
            "aids": [],
        }
    return shelf
