"""Why a move is good or bad, in terms that a player can check on the table."""

from .phrase import Phrase

# Translators: these follow a move, and say what it is for. "It" is the card that moves; "home" is a foundation.
WINS = Phrase("That wins the game.")
COMPLETES = Phrase("That completes a suit.")
TURNS_OVER = Phrase("That turns over a card.", "That turns over a card: {n} in a row.")
REFILLS = Phrase("That empties a pile for a new card.", "That empties a pile for a new card: {n} in a row.")
EMPTIES = Phrase("That empties a pile.", "That empties a pile: {n} in a row.")
FREES_FOR_HOME = Phrase("That frees the {card} to go home.")
FREES_FOR_HOST = Phrase("That frees the {card} to go on the {host}.")
FREES = Phrase("That frees the {card} to move.")
CLEARS = Phrase("That clears the {host} for the {card}.")
MAKES_SPACE = Phrase("That makes a space for the {card}.")
MAKES_ROOM = Phrase("That makes room for the {card}.")
THEN_BUILT = Phrase("The {card} can then be built on it.")
THEN_GOES = Phrase("The {card} can then go on the {host}.")
THEN_FOLLOWS = Phrase("The {card} can then follow it home.")
IN_SUIT = Phrase("That makes a run of {n} in suit.", "That makes a run of {n} in suit.")
FILLS_TO_DEAL = Phrase("Every space must be filled before a deal.")
LEADS_TO_PLACE = Phrase("That leads to a place for the {card}.")
STARTS = Phrase("That starts a foundation.")
SAFE = Phrase("No card needs the {card} as a place.")
UNBLOCKS = Phrase("In the waste it would block the {card}, which goes home first.")
GIVES_PLACE = Phrase("There it is a place for the {card} in the waste.")
SAVES = Phrase("A draw would bury it.")
# Translators: why a card is built now, when others that fitted the same place were drawn over.
BY_NOW = Phrase(
    "By now {n} card like it is buried in the waste.", "By now {n} cards like it are buried in the waste."
)
FREES_CELL = Phrase("That frees a cell.")
UNCOVERS = Phrase("That uncovers the {card}.")

# What a draw is for.
COMES_UP = Phrase(
    "The {card} comes up, and can be played.", "The {card} comes up in {n} draws, and can be played."
)
BRINGS_UP = Phrase("That brings up the {card}.")
ALL_TIDY = Phrase("No move turns over a card, empties a pile or makes a longer run in suit.")
LOOKING = Phrase("Looking through it costs nothing.")
NO_PLACE = Phrase("The {card} has nowhere to go.")
ONLY_A_SPACE = Phrase("Only a space would take the {card}.")
MAY_FIT = Phrase(
    "{n} of the unseen cards could be built or sent home.",
    "{n} of the unseen cards could be built or sent home.",
)

# Where the plan leads.
WINS_LATER = Phrase("The game is won in {n} more move.", "The game is won in {n} more moves.")
COMPLETES_LATER = Phrase("A suit is completed in {n} more move.", "A suit is completed in {n} more moves.")
DEAL_COMES = Phrase("Tidy up now: the next deal will cover every pile.")
TURNS_LATER = Phrase("A card turns over in {n} more move.", "A card turns over in {n} more moves.")
EMPTIES_LATER = Phrase("A pile is emptied in {n} more move.", "A pile is emptied in {n} more moves.")

# Translators: `name` is that of a rule of thumb, such as "Empty a pile".
RULE = Phrase("Rule: {name}.")

# Why an obvious move that does no harm is not made now.
NO_HURRY = Phrase("See the next card before you move the {card}: that move will still be there.")
COMES_ROUND = Phrase("Leave the {card} for now: it comes round again.")
CHANGES_ORDER = Phrase("Do not play the {card} yet: that would change which cards come up next pass.")

# Translators: advice against a move. Hints give it beforehand, and reviews afterwards.
NEEDED_FOR = Phrase("Do not send the {card} home yet: the {other} needs it as a place.")
PLACE_FOR_WASTE = Phrase("Do not send the {card} home yet: it is a place for the {other} in the waste.")
PLACE_FOR_UNSEEN = Phrase(
    "Do not send the {card} home yet: it is a place for {n} unseen card.",
    "Do not send the {card} home yet: it is a place for {n} unseen cards.",
)
TWIN_FIRST = Phrase("Do not send the {card} home yet: its twin may need that foundation first.")
COVERS_AT_HOME = Phrase("Do not send the {card} home yet: you may want the {other} back as a place.")
SPENDS_SPACE = Phrase("Do not put the {card} in a space: an empty pile is room to move.")
SPENDS_CELL = Phrase("Do not put the {card} in a cell: a free cell is room to move.")
COVERS_READY = Phrase("Do not put the {card} on the {host}, which can go home.")
BLOCKS = Phrase("Do not put the {card} on the {host}: it blocks the {other}, which goes home first.")
TIES_UP = Phrase("Do not put the {card} on the {host}: it cannot go home until the {other} leaves the waste.")
COVERS_LONE = Phrase("Do not put the {card} on the lone {host}: that pile would be harder to empty.")
COVERS_FACE_DOWN = Phrase(
    "Do not put the {card} on the {host}: it buries {n} face-down card deeper.",
    "Do not put the {card} on the {host}: it buries {n} face-down cards deeper.",
)
TAKES_PLACE = Phrase(
    "Do not put the {card} on the {host} yet: {n} unseen card could use that place.",
    "Do not put the {card} on the {host} yet: {n} unseen cards could use that place.",
)
OFF_SUIT = Phrase("Do not put the {card} on the {host}: cards of two suits cannot move together.")
SPLITS_SUIT = Phrase("Do not take the {card} off the {other}: that splits a run in suit.")
LENGTHENS = Phrase("Do not put the {card} on the {host}: a longer run is harder to move.")
GOES_LATE = Phrase("Do not put the {card} on the {host}: it goes home late, and would be in the way.")

# Translators: advice to make a move that the player left out.
CAN_TAKE_BACK = Phrase("Take the {card} back from its foundation, as a place for the {other}.")
CAN_TURN_OVER = Phrase("Move the {card}: that turns over a card.")
CAN_EMPTY = Phrase("Move the {card}: that empties a pile.")
CAN_JOIN = Phrase("Put the {card} on the {host}: that makes a run in suit.")
CAN_UNCOVER = Phrase("Move the {card}: that uncovers the {other}.")
BURIES_OVER = Phrase("Play the {card} from the waste: there it blocks the {other}, which goes home first.")
CAN_PLAY = Phrase("Bring the {card} into play while you can.")
CAN_GO_HOME = Phrase("Send the {card} home while you can.")
