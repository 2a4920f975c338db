"""How each game stands, on the front page."""

from ..phrase import Phrase

FRONT_PLAYING = Phrase("In progress: {n} move", "In progress: {n} moves")
FRONT_DAILY_WON = Phrase("Today’s deal won")
FRONT_DAILY_TRIED = Phrase("Today’s deal tried")
FRONT_PUZZLE_SOLVED = Phrase("Today’s puzzle solved")
FRONT_STREAK = Phrase("Streak: {n} day", "Streak: {n} days")
