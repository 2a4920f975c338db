"""What is wrong with a layout, and what is asked about a card that it leaves out."""

from .phrase import Phrase

# Translators: each begins a line of a layout that a player types. Use letters alone, and no word twice.
LABELS = {
    "s": Phrase("stock", context="label in a layout"),
    "w": Phrase("waste", context="label in a layout"),
    "f": Phrase("foundations", context="label in a layout"),
    "c": Phrase("cells", context="label in a layout"),
    "base": Phrase("base", context="label in a layout"),
    "t1": Phrase("top", context="label in a layout"),
    "t2": Phrase("left", context="label in a layout"),
    "t3": Phrase("centre", context="label in a layout"),
    "t4": Phrase("right", context="label in a layout"),
    "t5": Phrase("bottom", context="label in a layout"),
}

# Translators: {problem} is a whole sentence. Keep the examples, such as "base: 5", as they are.
ON_LINE = Phrase("Line {line}: {problem}")
NO_LAYOUT = Phrase("A layout is text with one pile to a line, and at most {n} characters.")
NOT_A_CARD = Phrase(
    "{text} is not a card. Write rank then suit, such as 7D or 10♥, or ?? for an unseen card."
)
NO_SUCH_PILE = Phrase("{game} has no pile {text}.")
TOO_MANY_PILES = Phrase("{game} has no room for another pile of this kind.")
PILE_TWICE = Phrase("This pile is already on line {line}.")
WHICH_SPACES = Phrase(
    "With its empty lines this layout has more than {n} piles. Write - for an empty pile, and remove the rest."
)
NOT_SOLVITAIRE = Phrase("This is not a deal in Solvitaire’s JSON format.")
OTHER_GAME = Phrase("This is not a layout of {game}.")
NO_SUCH_PASS = Phrase("{text} is not a pass through the stock under these rules.")
WHICH_BASE = Phrase("Write each foundation in full, or give the base rank on a line such as “base: 5”.")
NO_SUCH_BASE = Phrase("{text} cannot be the base rank in {game}.")

DOUBLED = Phrase("The {card} is already on line {line}.")
THIRD_COPY = Phrase("The {card} is already on line {line} and on line {other}.")
TOO_MANY_COPIES = Phrase("The {card} is already in this layout {copies} times.")
NOT_IN_DECK = Phrase("{game} is played without the {card}.")
MISSING = Phrase("A card is missing: {cards}.", "{n} cards are missing: {cards}.")
WRONG_COUNT = Phrase("{game} has {n} cards, and this layout has {found}. Write ?? for each unseen card.")
CANNOT_LIE_ON = Phrase("The {card} cannot lie on the {under}.")
MARK_FACE_DOWN = Phrase("Write a face-down card as {example}.")
NOT_FACE_DOWN = Phrase("{text} cannot be face down or unseen in this place.")
WHOLE_SUITS = Phrase("A suit goes to a foundation whole, as soon as it lies in order from king to ace.")
NO_SPACE = Phrase("Pile {pile} cannot be empty, because a space is filled at once.")

WHICH_CARD = Phrase(
    "The layout does not give the next card. Which card turns up?",
    "The layout does not give the next cards. Which {n} cards turn up, in order?",
)
ALREADY_PLACED = Phrase("The {card} is elsewhere in this layout.")
NOTHING_TO_NAME = Phrase("That move turns up no card that the layout leaves out.")
NOT_NAMED = Phrase(
    "There is no such card: {n} has been named.", "There is no such card: {n} have been named."
)
# Translators: the reason follows, as a sentence of its own.
NO_LONGER_FITS = Phrase("With that card, move {number} could not have been played. Undo it first.")
NEEDS_EVERY_CARD = Phrase("The solver needs every card, and this layout has some written as ??.")
