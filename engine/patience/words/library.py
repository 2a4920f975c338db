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
ACCURACY = Phrase("Latest game: {latest}. Average: {average}.")
HABIT = Phrase("{habit}: {n} time", "{habit}: {n} times")

WON_UNAIDED = Phrase("Won unaided")
WON_WITH = Phrase("Won with help ({help})")
AIDS = {
    "hints": Phrase("hints"),
    "undo": Phrase("undo"),
    "solver": Phrase("the solver"),
    "restart": Phrase("a second try"),
    "link": Phrase("shared moves"),
}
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
NEW_DAY = Phrase("It is a new day, with a new deal.")

SHARED = Phrase("{game}, {title}.")
WON_IN = Phrase("Won in {moves}, {time}.")
WON_IN_HELPED = Phrase("Won with help in {moves}, {time}.")
GOT_HOME = Phrase("{n} card home in {moves}, {time}.", "{n} cards home in {moves}, {time}.")
GOT_HOME_HELPED = Phrase(
    "{n} card home with help in {moves}, {time}.", "{n} cards home with help in {moves}, {time}."
)
ON_TRY = Phrase("Try {number}.")
LATE = Phrase("Played late.")
CAN_YOU_BEAT = Phrase("Can you do better?")
TO_BEAT = Phrase("Your friend’s result, to beat: {result}")
