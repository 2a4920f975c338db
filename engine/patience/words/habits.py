"""The rules of thumb. Each has a name, which is also that of its lesson, and one sentence with its exception."""

from .phrase import Phrase

DIG = Phrase("Dig out the waste")
DIG_RULE = Phrase("Build from the waste when that frees a card to go home, and otherwise leave it.")
EMPTY_A_PILE = Phrase("Empty a pile")
EMPTY_A_PILE_RULE = Phrase("Empty a pile whenever you can, unless the waste needs its card.")
SEND_HOME = Phrase("Send it home")
SEND_HOME_RULE = Phrase("Send a card home when you can, unless the waste needs it as a place.")
