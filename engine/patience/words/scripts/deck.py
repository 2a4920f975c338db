"""What is written on the table."""

from ..phrase import Phrase

# Translators: above the first foundation of a cross game; the rank that every foundation starts with.
BASE_CAPTION = Phrase("Base {rank}")
# Translators: on a pile with too many cards to read; a long press lays them out. Keep it very short.
HOLD_TO_SPREAD = Phrase("Hold to spread")
