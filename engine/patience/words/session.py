"""Deals, links and saved games: what the page may need to say from its first moment."""

from .phrase import Phrase

TITLES = {
    "random": Phrase("Random deal {deal}"),
    "chosen": Phrase("Chosen deal {deal}"),
    "shared": Phrase("Shared game {deal}"),
    "challenge": Phrase("Challenge, deal {deal}"),
    "easy": Phrase("Easy deal {deal}"),
    "medium": Phrase("Medium deal {deal}"),
    "hard": Phrase("Hard deal {deal}"),
    "daily": Phrase("Daily deal, {day}"),
    "puzzle": Phrase("Puzzle, {day}"),
    "layout": Phrase("Your own layout"),
    "lesson": Phrase("Lesson"),
    "copy": Phrase("A copy to try things on"),
}
_SOLVED = Phrase("This deal can be won, though it may take some luck.")
PROMISES = {
    "easy": Phrase("An easy deal: it can be won, and forgives mistakes."),
    "medium": _SOLVED,
    "hard": _SOLVED,
    "daily": Phrase("This deal can be won with good play."),
    "copy": Phrase("This copy does not count. Your own game is in “Your games”."),
}
DEALING = Phrase("Dealing…")
INTRODUCTION = Phrase("{game}. {title}.")
STARTS_WITH = Phrase("Foundations start with {rank}.")
MOVES_PLAYED = Phrase("{n} move played.", "{n} moves played.")
SCORE = Phrase("Score {points}")
AT_MOVE = Phrase("At move {number}.")

AIDS = {
    "hints": Phrase("hints"),
    "undo": Phrase("undo"),
    "solver": Phrase("the solver"),
    "restart": Phrase("a second try"),
    "link": Phrase("shared moves"),
}
# Translators: a list of the help that was used, as in "With hints and undo."
HELP_USED = Phrase("With {help}.")
WON_IN = Phrase("Won in {moves}, {time}.")
GOT_HOME = Phrase("{n} card home in {moves}, {time}.", "{n} cards home in {moves}, {time}.")

ALREADY_WON = Phrase("This game is won.")
NOTHING_TO_UNDO = Phrase("There is nothing to undo.")
NOTHING_TO_REDO = Phrase("There is nothing to redo.")
RESUMED = Phrase("You had begun this deal, so it goes on from move {number}.")
FORKED = Phrase("This game moved on in another tab, so both versions are kept.")
WIN_KEPT = Phrase("Your win is kept in “Your games”.")
MOVES_KEPT = Phrase("Your earlier moves are kept in “Your games”.")
NEW_DAY = Phrase("It is a new day, with a new deal.")
NO_SUCH_GAME = Phrase("That game is no longer stored.")

BAD_LINK = Phrase("That link could not be opened.")
LINK_WITHOUT_DEAL = Phrase("It has moves but no deal number.")
LINK_NAMES_TWO = Phrase("It has both “{one}” and “{other}”.")
STANDARD_RULES_ONLY = Phrase("Daily deals, puzzles, lessons and practice use the standard rules.")
NOT_A_TIME = Phrase("{typed} is not a number of seconds.")
TOO_MANY_MOVES = Phrase("A game holds at most {n} move.", "A game holds at most {n} moves.")
MOVE_REFUSED = Phrase("Move {number} cannot be played.")

NOT_A_SAVED_GAME = Phrase("It is not a saved game.")
BAD_FIELD = Phrase("Its “{field}” is missing or wrong.")
FROM_LATER_RELEASE = Phrase("Games saved by a later release will be left alone.")
SET_ASIDE = Phrase(
    "{n} saved game could not be read, and will be kept aside in your export.",
    "{n} saved games could not be read, and will be kept aside in your export.",
)
NOT_AN_EXPORT = Phrase("The file is not an export from this site.")
