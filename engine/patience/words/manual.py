"""The rules of a game, a sentence for each choice."""

from .phrase import Phrase

FOUNDATIONS = Phrase("Foundations")
TABLEAU = Phrase("Tableau")
CELLS = Phrase("Cells")
STOCK = Phrase("Stock")
STOCK_AND_WASTE = Phrase("Stock and waste")

BASE = {
    "ace": Phrase("Each foundation starts with an ace and builds up in suit to the king."),
    "dealt": Phrase(
        "The card dealt to the first corner sets the base rank. Every foundation starts with that rank and builds "
        "up in suit, going on from king to ace, until it has 13 cards. The base rank never changes."
    ),
}
WHOLE_SUITS = Phrase("A run from king to ace, all of one suit, goes to a foundation by itself.")
FILL_ALL = Phrase("Fill them all to win.")
TAKEBACKS = {
    True: Phrase(
        "You may take the top card of a foundation back to any tableau pile or space that accepts it, but not "
        "to another foundation."
    ),
    False: Phrase("A card on a foundation stays there."),
}
BUILDS = {
    "any-suit": Phrase("Build down in any suit."),
    "other-colour": Phrase("Build down in alternating colours."),
    "same-suit": Phrase("Build down in suit."),
    "other-suit": Phrase("Build down in any suit but the card’s own."),
    "none": Phrase("Cards are not built on each other."),
}
WRAPS = Phrase("A king goes on an ace.")
LIFTS = {
    "one": Phrase("One card moves at a time."),
    "run": Phrase("A run, or any upper part of one, moves as a whole."),
    "run-in-suit": Phrase("Cards move together only as a run in one suit."),
    "any": Phrase("Any face-up card can move, with all that lies on it, in order or not."),
}
SHIFTS = Phrase("If you drag a run and have the room to shift it, the single moves are made for you.")
CELLS_ADD = Phrase("Each free cell adds one card to the length that can go.")
SPACES_DOUBLE = Phrase("Each spare space doubles the length that can go.")
CELLS_AND_SPACES = Phrase(
    "Each free cell adds one card to the length that can go, and each spare space then doubles it."
)
TURNS_OVER = Phrase("A face-down card turns over when it is uncovered.")
SPACES = {
    "any": Phrase("A space takes any card."),
    "king": Phrase("A space takes only a king."),
    "stock": Phrase(
        "A space is filled at once with the top card of the stock, never of the waste. While the stock is empty, "
        "any card may fill a space."
    ),
    "waste": Phrase(
        "A space is filled at once with the top card of the waste, or of the stock while the waste is empty."
    ),
}
CELL = Phrase("A cell holds any one card, from the tableau or another cell, and that card is free to move.")
DEALS = Phrase(
    "Tap the stock to deal a card to each pile. Every space must be filled first, unless too few cards are left."
)
DRAWS_ONE = Phrase("Tap the stock to turn one card onto the waste.")
DRAWS = Phrase("Tap the stock to turn {cards} cards, or what is left, onto the waste.")
WASTE = Phrase("The top card of the waste can go to the tableau or a foundation.")
ONE_PASS = Phrase("You go through the stock once: there is no redeal.")
PASSES = Phrase(
    "When the stock is empty, tap it to turn the waste over, unshuffled, for {passes} passes in all."
)
ANY_PASSES = Phrase(
    "When the stock is empty, tap it to turn the waste over, unshuffled, as often as you like."
)
GOAL = {
    "ace": Phrase("Foundations go up in suit from the ace."),
    "dealt": Phrase("Each corner goes up in suit, from the rank dealt to the first."),
}
