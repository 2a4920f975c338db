"""Statistics, lists of games, the calendar and shared results."""

from .phrase import Phrase

PLAYED = Phrase("Played")
WON = Phrase("Won")
LOST = Phrase("Lost")
IN_PROGRESS = Phrase("In progress")
STREAK = Phrase("Streak")
BEST_STREAK = Phrase("Best streak")
BEST_TIME = Phrase("Best time")
FEWEST_MOVES = Phrase("Fewest moves")
RANDOM_DEALS = Phrase("Random deals")
WINNABLE_DEALS = Phrase("Winnable deals")
NAMED_DEALS = Phrase("By number or link")
STANDARD_RULES = Phrase("Standard rules")

# Translators: it stands under the player's level, a number out of 100.
LEVEL_IS = Phrase(
    "The mark of your last game, out of 100.", "The average mark of your last {n} games, out of 100."
)
UP = Phrase("Up {change} from the game before.", "Up {change} from the {n} before.")
DOWN = Phrase("Down {change} from the game before.", "Down {change} from the {n} before.")
STEADY = Phrase("About the same as the game before.", "About the same as the {n} before.")
# Translators: {habit} is the name of a rule of thumb or of a kind of mistake.
COSTLIEST_HABIT = Phrase(
    "Work on this first: “{habit}”. It costs your mark about {n} point a game.",
    "Work on this first: “{habit}”. It costs your mark about {n} points a game.",
)
PRACTICE_RATING = Phrase(
    "Practice rating: {rating}, after {n} position.", "Practice rating: {rating}, after {n} positions."
)

WON_UNAIDED = Phrase("Won unaided")
# Translators: as in "Won with hints and undo".
WON_WITH = Phrase("Won with {help}")
MARK = Phrase("mark {mark}")
OLD_MARK = Phrase("mark {mark} on the old scale")
DEAD_END = Phrase("No moves left")
GIVEN_UP = Phrase("Given up")
CARDS_HOME = Phrase("{n} card home", "{n} cards home")

NOT_A_DATE = Phrase("{typed} is not a date. Write one such as 2027-01-05.")
NO_SUCH_DAY = Phrase("Only the days from {first} until today can be played.")
DAYS = {
    "unplayed": Phrase("{day}: not played"),
    "tried": Phrase("{day}: tried"),
    "late": Phrase("{day}: won late"),
    "won": Phrase("{day}: won"),
}
STREAK_OF = Phrase("Streak: {n} day.", "Streak: {n} days.")
NO_STREAK = Phrase("Win today’s to start a streak.")
FULL_MONTH = Phrase("Every day won!")

FIRST_WIN = Phrase("Your first win!")
FIRST_UNAIDED = Phrase("Your first win without help!")
IN_A_ROW = Phrase("{n} win in a row.", "{n} wins in a row.")
NEW_FASTEST = Phrase("Your fastest win yet.")
NEW_SHORTEST = Phrase("Your fewest moves yet.")

WHICH_REALLY = Phrase("Which card was it really?")
# Translators: a card that the player has named, and where it turned up.
FROM_STOCK = Phrase("{card}, card {number} of the stock")
FROM_PILE = Phrase("{card}, turned up in pile {number}")
NONE_NAMED = Phrase("You have not named any card yet.")
CORRECTED = Phrase("The {wrong} is now the {right}.")

SHARED = Phrase("{game}, {title}.")
WITH_HELP = Phrase("With help.")
ON_TRY = Phrase("Try {number}.")
LATE = Phrase("Played late.")
CAN_YOU_BEAT = Phrase("Can you do better?")
TO_BEAT = Phrase("Your friend’s result, to beat: {result}")
