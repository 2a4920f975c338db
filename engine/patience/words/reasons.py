"""Why a move is good or bad, in terms that a player can check on the table."""

from .phrase import Phrase

# What to do. `n` counts the cards that are carried, and `card` leads them.
DRAW = Phrase("Draw from the stock.")
REDEAL = Phrase("Turn the waste over.")
SEND_HOME = Phrase("Move the {card} to a foundation.")
TO_CELL = Phrase("Move the {card} to a cell.")
TO_CARD = Phrase("Move the {card} to the {other}.", "Move the {card} and its run to the {other}.")
TO_SPACE = Phrase("Move the {card} to a space.", "Move the {card} and its run to a space.")
WASTE_TO_CARD = Phrase("Move the {card} from the waste to the {other}.")
WASTE_TO_SPACE = Phrase("Move the {card} from the waste to a space.")
BACK_TO_CARD = Phrase("Take the {card} back to the {other}.")
BACK_TO_SPACE = Phrase("Take the {card} back to a space.")

# What the move does. "It" is the card that moves, and "home" is a foundation.
WINS = Phrase("That wins the game.")
TURNS_OVER = Phrase("That turns over a card.")
REFILLS = Phrase("That empties a pile, so a new card comes to the table.")
EMPTIES = Phrase("That empties a pile.")
SAFE = Phrase("No other card needs it.")
FREES_FOR_HOME = Phrase("That frees the {card} to go home.")
FREES = Phrase("That frees the {card} to move.")
CLEARS = Phrase("That clears the {other} for the {card}.")
MAKES_ROOM = Phrase("That makes room for the {card}.")
THEN_BUILT = Phrase("The {card} can then be built on it.")
THEN_FOLLOWS = Phrase("The {card} can then follow it home.")
OPENS = Phrase(
    "That uncovers the {card}, a place for {n} unseen card.",
    "That uncovers the {card}, a place for {n} unseen cards.",
)
UNCOVERS = Phrase("That uncovers the {card}.")
SAVES = Phrase("A draw would bury it.")
EMPTIES_WASTE = Phrase("That empties the waste.")
FREES_CELL = Phrase("That frees a cell.")
COMES_UP = Phrase(
    "The {card} comes up, and can be played.", "The {card} comes up in {n} draws, and can be played."
)
BRINGS_UP = Phrase("That brings up the {card}.")
LOOKING = Phrase("Looking through it costs nothing, and shows what there is to play.")
ONLY_MOVE = Phrase("Nothing else can move.")
ONLY_TAKEBACKS = Phrase("Nothing else can move, unless a card is taken back.")
NOTHING_BETTER = Phrase("No other move looks better.")

# Where the plan leads.
WINS_LATER = Phrase("The game is won in {n} more move.", "The game is won in {n} more moves.")
TURNS_LATER = Phrase("A card turns over in {n} more move.", "A card turns over in {n} more moves.")
EMPTIES_LATER = Phrase("A pile is emptied in {n} more move.", "A pile is emptied in {n} more moves.")

# Why an obvious move is not made now.
HOME_LATER = Phrase("The {card} goes home later in this plan.")
MOVES_LATER = Phrase("The {card} moves later in this plan.")
HOME_CAN_WAIT = Phrase("The {card} can wait: it can still go home once the next card is seen.")
MOVE_CAN_WAIT = Phrase("The {card} can wait: it can still move once the next card is seen.")
NO_BETTER = Phrase("Moving the {card} now looks no better.")
LOOK_FIRST = Phrase("The {card} can wait until you have seen the whole stock.")
COMES_ROUND = Phrase("The {card} can wait: it comes round again.")
CHANGES_ORDER = Phrase("Playing the {card} now would change which cards come up on the next pass.")

# What is wrong with one way of playing, beside another. Hints and reviews both say these, so they have no tense.
NEEDED_FOR = Phrase("The {card} is needed on the table, not at home, to take the {other}.")
PLACE_FOR_WASTE = Phrase(
    "The {card} is worth more on the table than at home, as a place for the {other} in the waste."
)
PLACE_FOR = Phrase("The {card} is worth more on the table than at home, as a place for the {other}.")
PLACE_FOR_UNSEEN = Phrase(
    "The {card} is worth more on the table than at home, as a place for {n} unseen card.",
    "The {card} is worth more on the table than at home, as a place for {n} unseen cards.",
)
TWIN_FIRST = Phrase("The other {card} has more need of that foundation.")
COVERS_AT_HOME = Phrase("Sending the {card} home covers the {other}, which may be wanted back on the table.")
BLIND_REFILL = Phrase("Moving the {card} empties its pile, and the card that fills it may be a worse one.")
SPENDS_SPACE = Phrase("Putting the {card} in a space uses up room that may be needed later.")
SPENDS_LAST_SPACE = Phrase("Putting the {card} in a space leaves none free.")
SPENDS_CELL = Phrase("Putting the {card} in a cell leaves less room to move.")
ROOM_FOR_OTHER = Phrase("The {other} has more need of that place than the {card}.")
COVERS_READY = Phrase("Building the {card} on the {host} covers a card that can go home.")
COVERS_SOON = Phrase("Building the {card} on the {host} covers a card that will soon be wanted at home.")
BLOCKS = Phrase("Building the {card} on the {host} blocks the {other}, which must go home before it.")
TIES_UP = Phrase("Building the {card} on the {host} ties up that pile until the {other} is out of the waste.")
COVERS_LONE = Phrase("Building the {card} on the {host} covers a lone card, so that pile is harder to empty.")
COVERS_FACE_DOWN = Phrase(
    "Building the {card} on the {host} makes {n} face-down card harder to reach.",
    "Building the {card} on the {host} makes {n} face-down cards harder to reach.",
)
TAKES_PLACE = Phrase(
    "Building the {card} on the {host} uses up a place that {n} unseen card could have.",
    "Building the {card} on the {host} uses up a place that {n} unseen cards could have.",
)
LENGTHENS = Phrase(
    "Building the {card} on the {host} makes a run of {n} card, which is harder to move.",
    "Building the {card} on the {host} makes a run of {n} cards, which is harder to move.",
)
GOES_LATE = Phrase("The {card} goes home late, so it is better left in the waste than built on the {host}.")
CAN_TURN_OVER = Phrase("A face-down card can be turned over, by moving the {card}.")
CAN_REFILL = Phrase(
    "Moving the {card} empties a pile, so the next card comes to the table and not to the waste."
)
CAN_EMPTY = Phrase("A pile can be emptied, by moving the {card}.")
BURIES = Phrase("The {card} can be played from the waste before a draw buries it.")
BURIES_OVER = Phrase("Left in the waste, the {card} blocks the {other}, which must go home before it.")
CAN_PLAY = Phrase("The {card} can be brought into play.")
CAN_GO_HOME = Phrase("The {card} can go home.", "{n} more cards can go home, among them the {card}.")
CAN_UNCOVER = Phrase("The {other} can be uncovered, by moving the {card}.")
MORE_PLACES = Phrase(
    "The better play leaves a place for {n} more of the unseen cards.",
    "The better play leaves a place for {n} more of the unseen cards.",
)
