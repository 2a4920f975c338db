"""Why a move, or something typed, cannot be taken."""

from .phrase import Phrase

# The obstacles that are the same whatever the cards.
OBSTACLES = {
    "space to fill": Phrase("Fill every space before you deal."),
    "from the stock": Phrase("Cards leave the stock only by a draw."),
    "face down": Phrase("A face-down card cannot be moved."),
    "mixed suits": Phrase("Cards move together only if they are all of one suit."),
    "no take-backs": Phrase("In this game a card cannot come back from a foundation."),
    "whole suits only": Phrase(
        "Only a whole suit goes home. Build it from king to ace, and it goes by itself."
    ),
}

# Drawing.
NO_STOCK = Phrase("{game} has no stock.")
NOTHING_TO_DRAW = Phrase("The stock and the waste are empty.")
NOTHING_TO_DEAL = Phrase("The stock is empty: there are no more deals.")
NO_REDEAL = Phrase("The stock is empty, and there is no redeal.")
NO_MORE_PASSES = Phrase("The stock is empty, and that was the last pass.")

# Picking cards up.
EMPTY_WASTE = Phrase("The waste is empty.")
EMPTY_PILE = Phrase("That pile is empty.")
TOO_FEW_CARDS = Phrase("That pile has fewer than {count} cards.")
COVERED = Phrase("The {card} is covered by the {cover}.")
COVERED_BY_NO_RUN = Phrase("The {card} is covered by cards that are not a run.")

# Putting them down.
ALREADY_THERE = Phrase("The {card} is already there.")
WRONG_WAY = {
    "stock": Phrase("No card can be put on the stock."),
    "waste": Phrase("No card can be put on the waste."),
    "cell": Phrase("A cell takes a card only from the tableau or another cell."),
    "foundation": Phrase("A card cannot move from one foundation to another."),
}
ONE_AT_A_TIME = {
    "cell": Phrase("A cell holds only one card."),
    "tableau": Phrase("In this game only one card moves at a time."),
    "foundation": Phrase("Cards go to a foundation one at a time."),
}
# Translators: `room` is one of the phrases that follow, such as "2 free cells and no spare space".
LITTLE_ROOM = Phrase("Cards move one at a time, and with {room} only {most} can go.")
NO_SPARE_SPACE = Phrase("no spare space")
SPARE_SPACES = Phrase("{n} spare space", "{n} spare spaces")
NO_FREE_CELL = Phrase("no free cell")
FREE_CELLS = Phrase("{n} free cell", "{n} free cells")
CELLS_AND_SPACES = Phrase("{cells} and {spaces}")
ONLY_A_KING = Phrase("Only a king can fill a space.")
NO_BUILDING = Phrase("Cards are not built on each other in {game}.")
NO_HOST = Phrase("The {card} cannot be built on any card.")
NEEDS_RANK = Phrase("The {card} needs {a_rank}.")
NEEDS_RED = Phrase("The {card} needs a red {rank}.")
NEEDS_BLACK = Phrase("The {card} needs a black {rank}.")
NEEDS_OTHER_SUIT = Phrase("The {card} needs {a_rank} of another suit.")
NEEDS_CARD = Phrase("The {card} needs the {host}.")
FOUNDATION_STARTS = Phrase("A foundation starts with {a_rank}.")
FOUNDATION_FULL = Phrase("That foundation is full.")
FOUNDATION_NEEDS = Phrase("That foundation needs the {card} next.")
FOUNDATION_SUIT = Phrase("That foundation is for {suit}, and needs the {card} next.")
NO_MOVE = Phrase("There is no move for the {card}.")
ONLY_TO_A_SPACE = Phrase("The {card} can only go to a space, which would gain nothing.")
ONLY_TO_A_CELL = Phrase("The {card} can only go to another cell, which would gain nothing.")

# Collect.
NONE_CAN_GO_HOME = Phrase("No card can go home now.")
RISKS = {
    "refill": Phrase("Sending the {card} home would force a refill."),
    "later cards": Phrase("Sending the {card} home could change which cards come up later."),
    "wanted": Phrase("The {card} may still be wanted to build on."),
    "twin": Phrase("The other {card} may need that foundation first."),
}
SEND_IT_YOURSELF = Phrase("You can still send it yourself.")

# What people type.
NO_SUCH_GAME = Phrase("There is no game called {typed}. The games are {games}.")
NOT_A_DEAL = Phrase("{typed} is not a deal number. Deals are whole numbers from 1 to {last}.")
NOT_A_CARD = Phrase("{typed} is not a card. Write rank then suit, such as 7D, 10H or QS.")
NO_SUCH_PILE = Phrase("{game} has no pile {typed}. Its piles are {piles}.")
NOT_A_MOVE = Phrase("{typed} is not a move. Write d to draw, or a move like w-t3 or t1-t2x3.")
NO_SUCH_HOUSE_RULE = Phrase("{game} has no house rule {typed}. Its house rules are {names}.")
NO_HOUSE_RULES = Phrase("{game} has no house rules.")
BAD_HOUSE_RULE = Phrase("In {game}, {name} cannot be {typed}. It can be one of {values}.")
