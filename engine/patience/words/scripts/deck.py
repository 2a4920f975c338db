"""What is written on the table."""

from ..phrase import Phrase

# Translators: on the first foundation of a cross game; the rank that every foundation starts with.
BASE_CAPTION = Phrase("Base {rank}")
