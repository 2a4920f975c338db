"""Why a call of `Game`, or of another public function, is refused."""

from .phrase import Phrase

DEAL_OR_DECK = Phrase("A game needs either a deal number or a deck.")
NOT_A_DECK = Phrase("A deck is a list of cards, not {typed}.")
DECK_TOO_SHORT = Phrase("{game} needs {n} cards, and this deck has {found}.")
DECK_TOO_LONG = Phrase("{game} needs {n} cards, and this deck has more.")
UNEVEN_DECK = Phrase("This deck has too many of {extra} and too few of {missing}.")
NO_DEAL_TYPED = Phrase("Give a deal number, from 1 to {last}.")
GAME_IS_FULL = Phrase("A game holds at most {n} moves.")
NOTHING_TO_COMPARE = Phrase("Give one or more moves to compare with the hint.")
NOT_SECONDS = Phrase("The time allowed is a number of seconds from 0 to {most}, not {typed}.")
NOT_POSITIONS = Phrase("The positions allowed are a whole number from 0 up, not {typed}.")
# Translators: random.Random and datetime.date are names in Python. Keep them, and the grades, as they are.
NOT_RANDOM = Phrase("A sample needs a random.Random, not {typed}.")
NOT_A_DATE = Phrase("{typed} is not a date. Give a datetime.date.")
NO_SUCH_GRADE = Phrase("There is no grade called {typed}. The grades are {grades}.")
NO_LIST = Phrase("{game} has no list of winnable deals yet.")
