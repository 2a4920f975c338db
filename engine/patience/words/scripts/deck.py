"""What is printed on the cards and on the table."""

from ..phrase import Phrase

# Translators: the capital letter in the corner of an ace.
ACE_LETTER = Phrase("A")
# Translators: the capital letter in the corner of a jack.
JACK_LETTER = Phrase("J")
# Translators: the capital letter in the corner of a queen.
QUEEN_LETTER = Phrase("Q")
# Translators: the capital letter in the corner of a king.
KING_LETTER = Phrase("K")

BASE_CAPTION = Phrase("Base {rank}")
HOLD_TO_SPREAD = Phrase("Hold to spread")
