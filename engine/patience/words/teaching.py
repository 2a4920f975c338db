"""The lessons, the daily puzzle and practice."""

from .phrase import Phrase

NO_SUCH_LESSON = Phrase("This game has no such lesson.")

# The rules, a move at a time.
RULES = Phrase("The rules in two minutes")
CZARINA_HOME = Phrase(
    "You win by getting every card home to the four foundations in the corners. "
    "They go up in suit, so move the {card} onto the {under}."
)
CZARINA_BASE = Phrase(
    "The first card dealt to a corner was a 5. That makes 5 the base rank of this deal: "
    "every foundation starts with it. Move the {card} to an empty corner."
)
CZARINA_BUILD = Phrase(
    "The stock fills each space at once. In the cross, you build down in any suit: move the {card} onto the {under}."
)
CZARINA_WRAP = Phrase(
    "Ranks go round. On a foundation the ace follows the king, and in the cross a king goes on an ace. "
    "Move the {card} onto the {under}."
)
EMPEROR_HOME = Phrase(
    "You win by getting both decks home to the eight foundations. Each starts with an ace, so send the {card} home."
)
EMPEROR_BUILD = Phrase(
    "A face-down card turns over when you uncover it. On the piles, you build down in alternating colours: "
    "move the {card} onto the {under}."
)
EMPEROR_UP = Phrase("Foundations go up in suit. Move the {card} onto the {under}.")
EMPEROR_SPACE = Phrase(
    "That left a space, which takes any card. Move the {card} there, to see what it hides."
)
DRAW = Phrase("Now turn a card from the stock onto the waste. You go through the stock only once.")
FROM_THE_WASTE = Phrase("Only the top card of the waste can be played. Move the {card} onto the {under}.")
TAKE_BACK = Phrase(
    "A card may come back from a foundation, for you to build on. Move the {card} onto the {under}."
)
RULES_DONE = Phrase("One more rule: cards move one at a time. That is all, and you are ready for a game.")
ANOTHER_MOVE = Phrase("That move is allowed, but this lesson needs another. Undo it to go on.")

# The rules of thumb, a decision at a time.
NOT_THE_RULE = Phrase("The rule asks for another move. Undo, and look again.")
NOW_DRAW = Phrase("There is nothing more to do here, so draw.")

LOWEST_BORROW = Phrase(
    "Hearts are furthest behind, and their 9 is buried in the waste. Borrow a card from a foundation to get it home."
)
LOWEST_REPAY = Phrase("Now send home both of the cards that you parked.")
EMPTY_EARLY = Phrase("Each space brings a card from the stock without burying the waste. Empty a pile.")
EMPTY_LATE = Phrase(
    "You could empty another, but only ten cards are left. Once they are gone, a space stays open. Draw instead."
)
HOME_HOLD = Phrase("A spade can go home, but the waste needs it first. Get two cards of the waste home.")
HOME_BORROW = Phrase("The waste looks stuck. Take a card back from a foundation, and play on from the waste.")
HOME_NOW = Phrase("Nothing needs the spade any more. Send it home.")
BUILD_FREE = Phrase("No lower spade lies in the waste, so the queen need not wait for one. Build it.")
BUILD_NOT = Phrase(
    "The 10 fits, but must wait for the 7 of diamonds in the waste, and would tie up a free pile. Draw instead."
)
BUILD_TIED = Phrase("This diamond must wait too, but it fits on a pile that is tied up already. Build it.")
SUIT_SORT = Phrase("A run in one suit goes home in one go. Move a card onto its own suit.")
SUIT_HOME = Phrase("Here is the heart that they were waiting for. Send three cards home.")

SPACE_MAKE = Phrase("The 7 fits on the 8, but you have no space. Make one first, and then build the 7.")
SPACE_SPEND = Phrase("Spend your last space only to turn a card over. Choose the pile that hides fewest.")
TURN_FEWEST = Phrase(
    "Two black 8s fit on one 9. Move the one that hides fewer cards: its pile is nearer to a space."
)
TURN_BORROW = Phrase("Another card can be turned over, if you first take a card back from a foundation.")
DIG_DOWN = Phrase("Each draw buries the waste deeper. Play all that you can from it, and keep your space.")
DIG_STOP = Phrase("The king would take your last space, and turn no card over. Draw instead.")
JOIN_CARRY = Phrase(
    "A space lets you carry a run. Drag a whole pile onto another, and the single moves are made for you."
)
JOIN_SPEND = Phrase("With two spaces, you can spare one for a card that has nowhere else to go.")
CLEAR_CHOOSE = Phrase("The 8 fits in two places. Build it where it covers no face-down cards.")
CLEAR_MOVE = Phrase("Before you draw, move a card off a pile that has face-down cards.")

# The daily puzzle.
NO_PUZZLE = Phrase("{game} has no daily puzzle.")

# Practice.
NO_DRILLS = Phrase("{game} has no drills.")
