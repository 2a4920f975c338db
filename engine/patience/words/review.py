"""The review of a game, the comparison of a move with the hint, and the ranked choices."""

from .phrase import Phrase

# How the game stands.
WON = Phrase("You won, in {n} move.", "You won, in {n} moves.")
WINNABLE = Phrase("This game can still be won.")
OPEN = Phrase("This game is still open, at about {chance}.")
FAINT = Phrase("There is little hope from here.")
BLOCKED = Phrase("No way is left to turn up a card.")
UNDECIDED = Phrase("The solver finds no win from here.")
LOST = Phrase("This game cannot be won from here.")
NEVER_COULD = Phrase("This game could not be won, whatever you played.")
ROUGH = Phrase("Under these house rules, the chances are only a rough guide.")
MARK = Phrase("Your mark is {mark} out of 100.")

# Luck. `before` and `after` are chances of winning, such as "60%".
KIND_CARDS = Phrase("The cards were kind.")
EVEN_CARDS = Phrase("Good and bad cards evened out.")
HARD_CARDS = Phrase("The cards were against you.")
LUCKIEST = Phrase("A lucky card: the {card} at move {number}, from about {before} to about {after}.")
UNLUCKIEST = Phrase("An unlucky card: the {card} at move {number}, from about {before} to about {after}.")
LUCKIEST_DEAL = Phrase("Lucky cards: those dealt at move {number}, from about {before} to about {after}.")
UNLUCKIEST_DEAL = Phrase("Unlucky cards: those dealt at move {number}, from about {before} to about {after}.")

# The one thing to remember, where it is not a mistake.
SOUND = Phrase("Your play was sound: no move cost much.")
NO_MISTAKE = Phrase("No move cost much.")
SMALL_SLIPS = Phrase("Small slips add up.")
SLIP_AT = Phrase("Small slips add up, such as move {number}.")

# A mistake. `moves` is a move as a noun, such as "the 7♥ to a foundation".
FELL = Phrase("Move {number} cut your chance from about {before} to about {after}.")
FELL_BRIEFLY = Phrase("Move {number}: from about {before} to about {after}.")
FELL_OVER = Phrase("Moves {number}–{last} cut your chance from about {before} to about {after}.")
BLOCKED_BY = Phrase("Move {number} blocked the game, when your chance was about {before}.")
BLOCKED_OVER = Phrase("Moves {number}–{last} blocked the game, when your chance was about {before}.")
GAVE_UP = Phrase("Move {number} gave up a win.")
LIKELY_GAVE_UP = Phrase("Move {number} probably gave up a win.")
GAVE_UP_AMONG = Phrase("One of moves {number}–{last} gave up a win.")
LIKELY_AMONG = Phrase("One of moves {number}–{last} probably gave up a win.")
BETTER = Phrase("Better: {moves}.")
KEEPS_WIN = Phrase("That keeps the win.")
PLAYED_OUT = Phrase("That does better over the next few cards.")

# A move beside the hint.
THE_HINT = Phrase("That is just what the hint would do.")
SAME_PLACE = Phrase("That is as good as the hint: it leads to the same position.")
AS_GOOD = Phrase("That looks as good as the hint.")
NO_HARM_YET = Phrase("Nothing is lost yet, but the hints would move the {card} back.")
STILL_WINS = Phrase("The game can still be won after that.")
NOTHING_TO_LOSE = Phrase("No way to win has been found from here, so that costs nothing.")
COSTS = Phrase("That cuts your chance from about {before} to about {after}.")
LOSES = Phrase("That gives up a win.")
LIKELY_LOSES = Phrase("The solver finds no win after that.")

# The ranked choices. Each follows the name of a way of playing.
BEST = Phrase("The best way.")
ONLY_WAY = Phrase("No other way leads anywhere different.")
HINTS_WAY = Phrase("The hint’s way.")
AS_GOOD_AS_FIRST = Phrase("About as good.")
