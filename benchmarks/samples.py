"""Long games and full shelves, for timing."""

from patience import Game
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
            table, start = game.table, game.position
            for there in table.moves(start) if game.played > 30 else ():
                away, back = table.after(start, there), (there[1], there[0], there[2])
                if there != DRAW and back in table.moves(away) and table.after(away, back) == start:
                    while game.played < length:
                        game.make([there if game.position == start else back])
                    return game
    raise ValueError(f"No game of {name} could be drawn out.")


def record_of(game: Game) -> GameRecord:
    record = Attempt.new(Start(game.rules.id, {}, game.deal), "random", moves=".".join(game.moves)).record
    record.update({"touched": True, "aids": [], "rev": 1, "updated": 2 * 10**12})
    return record


def shelf_of(game: Game, count: int) -> dict[str, GameRecord]:
    """Finished games, all of one kind, as that is the most work."""
    model, shelf = record_of(game), {}
    for number in range(count):
        record = shelf[f"old{number}"] = model.copy()
        record.update({"id": f"old{number}", "updated": number + 1})
        if number % 3:
            record["loss"] = {"at": number, "order": number, "stuck": False}
        else:
            record["aids"] = ["undo"]
            record["result"] = {
                "at": number,
                "order": number,
                "ms": 300_000 + number,
                "moves": game.played,
                "aids": [],
            }
    return shelf
