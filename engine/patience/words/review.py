"""The review of a game, and the comparison of a move with the hint. A point is one chance in a hundred."""

from .phrase import Phrase

# How the game stands.
WON = Phrase("You won, in {n} move.", "You won, in {n} moves.")
WINNABLE = Phrase(
    "This game can still be won: every card has been seen, and the solver finishes it in {n} move.",
    "This game can still be won: every card has been seen, and the solver finishes it in {n} moves.",
)
OPEN = Phrase("This game is still open: the hints would win about {chance} of games from here.")
FAINT = Phrase(
    "There is little hope from here, with {n} card home.",
    "There is little hope from here, with {n} cards home.",
)
BLOCKED = Phrase(
    "The game ends here, with {n} card home: no way is found to turn up another card.",
    "The game ends here, with {n} cards home: no way is found to turn up another card.",
)
UNDECIDED = Phrase("The solver finds no win from here, though it cannot prove that there is none.")
LOST = Phrase(
    "This game cannot be won from here, with {n} card home.",
    "This game cannot be won from here, with {n} cards home.",
)
ROUGH = Phrase("The chances have not been measured under these house rules, so take them as a rough guide.")

# Start + luck − errors = result.
START = Phrase("At the start, your chance was about {chance}.")
GOOD_LUCK = Phrase("The cards brought you about {n} point.", "The cards brought you about {n} points.")
BAD_LUCK = Phrase("The cards took away about {n} point.", "The cards took away about {n} points.")
NO_LUCK = Phrase("Good and bad cards cancelled out.")
ERRORS = Phrase(
    "Your choices cost about {n} point, which leaves {chance}.",
    "Your choices cost about {n} points, which leaves {chance}.",
)
NO_ERRORS = Phrase("Your choices cost nothing that shows, which leaves {chance}.")
LUCKIEST = Phrase(
    "The luckiest card was the {card}, at move {number}: it added about {n} point.",
    "The luckiest card was the {card}, at move {number}: it added about {n} points.",
)
UNLUCKIEST = Phrase(
    "The unluckiest card was the {card}, at move {number}: it took away about {n} point.",
    "The unluckiest card was the {card}, at move {number}: it took away about {n} points.",
)
ACCURACY = Phrase("Your play scores {score} out of 100, where following the hints scores 100.")
NEVER_WINNABLE = Phrase("By the time every card had been seen, it was already lost.")
NEVER_COULD = Phrase("It could not be won from the start, whatever you played.")

# A mistake. `moves`, `first` and `second` are moves as nouns, such as "the 7♥ to a foundation".
COSTLY = Phrase("Move {number} cost about {n} point.", "Move {number} cost about {n} points.")
COSTLY_MOVES = Phrase(
    "Moves {number} to {last} cost about {n} point.", "Moves {number} to {last} cost about {n} points."
)
GAVE_UP = Phrase("Move {number} gave up a win.")
LIKELY_GAVE_UP = Phrase("Move {number} probably gave up a win.")
GAVE_UP_AMONG = Phrase("One of moves {number} to {last} gave up a win.")
LIKELY_GAVE_UP_AMONG = Phrase("One of moves {number} to {last} probably gave up a win.")
PLAYED = Phrase("Played: {moves}.")
BETTER = Phrase("Better: {moves}.")
THEN = Phrase("{first}, then {second}")
DRAWS = Phrase("{n} draw", "{n} draws")
AND_MORE = Phrase("{moves}, then {n} more move", "{moves}, then {n} more moves")
PROVED = Phrase("Every card had been seen, and the solver proves that no win is left after this.")
UNPROVED = Phrase("Every card had been seen, and the solver finds a win before this but none after.")
PLAYED_OUT = Phrase("No one thing stands out, but it does worse when both ways are played on.")

# A move beside the hint.
THE_HINT = Phrase("That is just what the hint would do.")
SAME_PLACE = Phrase("That is as good as the hint: it leads to the same position.")
AS_GOOD = Phrase("That looks as good as the hint.")
TOO_CLOSE = Phrase("The hint looks a shade better, but the difference is too small to measure.")
NO_HARM_YET = Phrase("Nothing is lost yet, but the hints would move the {card} back.")
STILL_WINS = Phrase("The game can still be won after that.")
NOTHING_TO_LOSE = Phrase("No way to win has been found from here, so that costs nothing.")
COSTS = Phrase("That costs about {n} point of your chance.", "That costs about {n} points of your chance.")
LOSES = Phrase("That gives up a win.")
LIKELY_LOSES = Phrase("The solver finds no win after that.")

# Habits, by an id that statistics store. Each has a name, and a sentence for the times that it showed.
HABITS = {
    "home-too-soon": Phrase("Sending cards home too soon"),
    "missed-home": Phrase("Holding cards back too long"),
    "missed-takeback": Phrase("Not taking cards back"),
    "missed-dig": Phrase("Leaving cards in the waste"),
    "missed-space": Phrase("Not emptying piles"),
    "spent-space": Phrase("Using up spaces"),
    "missed-flip": Phrase("Leaving cards face down"),
    "missed-shift": Phrase("Not rearranging the table"),
    "poor-build": Phrase("Covering useful cards"),
}
HABIT_SENTENCES = {
    "home-too-soon": Phrase("{times} you sent a card home that was more use on the table: {cost}."),
    "missed-home": Phrase("{times} you kept back a card that should have gone home: {cost}."),
    "missed-takeback": Phrase("{times} you left a card at home that was worth taking back: {cost}."),
    "missed-dig": Phrase("{times} you left a card in the waste that could have been played: {cost}."),
    "missed-space": Phrase("{times} you passed up a way to empty a pile: {cost}."),
    "spent-space": Phrase("{times} you used up room that was better kept: {cost}."),
    "missed-flip": Phrase("{times} you passed up a way to turn over a card: {cost}."),
    "missed-shift": Phrase("{times} you went on without rearranging the table first: {cost}."),
    "poor-build": Phrase("{times} you built on a card that was better left free: {cost}."),
}
# Translators: these two begin the sentences about habits, as `times`.
TIMES = Phrase("Once", "{n} times")
TWICE = Phrase("Twice")
POINTS = Phrase("about {n} point", "about {n} points")


def points(chance: float) -> int:
    """A difference in the chance that is worth telling, in whole points."""
    return max(1, round(100 * abs(chance)))
