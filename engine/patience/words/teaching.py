"""The lessons and the daily puzzle."""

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

# Problems.
GOAL = Phrase("Get the {card} home.")
GOAL_WITHOUT_DRAWING = Phrase("Get the {card} home without drawing.")
DREW = Phrase("This can be done without drawing. Undo, and look again.")
ASTRAY = Phrase("That leads away from the goal. Undo, and look again.")

HOLD = Phrase("Hold a card back")
HOLD_START = Phrase("A card that can go home does not have to go yet.")
HOLD_CLUE = Phrase("The top card of the waste needs somewhere to go first.")
HOLD_DONE = Phrase(
    "By waiting, you kept a place for the card that blocked the waste. "
    "Before you send a card home, check whether the waste needs it."
)

TAKEBACK = Phrase("Take a card back")
TAKEBACK_START = Phrase("It looks as if nothing can move.")
TAKEBACK_CLUE = Phrase("A card on a foundation could hold the top card of the waste.")
TAKEBACK_DONE = Phrase(
    "One card came back, and the waste is clear. Before you draw, look at the foundations too."
)

DIG = Phrase("Dig out the waste")
DIG_START = Phrase("Each draw buries the waste deeper, so dig while you can.")
DIG_CLUE = Phrase("The waste needs a 9. Move one card aside, and another can go home and uncover one.")
DIG_DONE = Phrase(
    "Moving a card to an equal place looks pointless, but it changes which card can go home next."
)

SPACE = Phrase("Make a space, and spend it well")
SPACE_START = Phrase("There is a king in the waste, and no card can hold a king.")
SPACE_CLUE = Phrase("Empty a pile before you build on it, and keep the space for the king.")
SPACE_DONE = Phrase(
    "A space takes any card. Make one early, and save it for a card that has nowhere else to go."
)

SHIFT = Phrase("Shift a run through spaces")
SHIFT_START = Phrase("Cards move one at a time, but spaces let you carry a run.")
SHIFT_CLUE = Phrase("Two spaces carry four cards. Move the whole run, and the single moves are made for you.")
SHIFT_DONE = Phrase(
    "Each space doubles the run that you can carry, and is free again when the run has landed."
)

# The daily puzzle.
NO_PUZZLE = Phrase("{game} has no daily puzzle.")

# Practice.
NO_DRILLS = Phrase("{game} has no drills.")
