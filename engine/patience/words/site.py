"""What is said in a language on pages that are not in it."""

from .phrase import Phrase

# Translators: name your own language here, not English.
OFFER = Phrase("Play in English")
DECLINE = Phrase("No, thanks")
NOT_FOUND = Phrase("There is no page at this address.")
WAY_BACK = Phrase("All the games of {site}")
