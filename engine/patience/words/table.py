"""The table in words: its piles, what lies on them, and what a move did."""

from .phrase import Phrase, Words, aloud

# Places, by the first letter of a pile's name.
PLACES = {
    "s": Phrase("stock"),
    "w": Phrase("waste"),
    "t": Phrase("pile {number}"),
    "f": Phrase("foundation {number}"),
    "c": Phrase("cell {number}"),
}
ARMS_OF_THE_CROSS = {
    "t1": Phrase("top pile"),
    "t2": Phrase("left pile"),
    "t3": Phrase("centre pile"),
    "t4": Phrase("right pile"),
    "t5": Phrase("bottom pile"),
}
ROUTE = Phrase("From {source} to {target}.")

# What lies on a pile.
LABEL = Phrase("{place}: {contents}")
EMPTY = Phrase("empty")
STARTS_WITH = Phrase("empty, starts with {rank}")
CARDS = Phrase("{n} card", "{n} cards")
FACE_DOWN = Phrase("{n} face down", "{n} face down")
MORE = Phrase("{n} more", "{n} more")
ON = Phrase("{upper}, on {lower}")
PASS = Phrase("pass {number} of {passes}")
REDEAL = Phrase("redeal")
NO_REDEAL = Phrase("no redeal")

# A move as a noun. `n` counts the cards that are carried, and `card` leads them.
A_DRAW = Phrase("a draw from the stock")
A_REDEAL = Phrase("a redeal")
TO_CARD = Phrase("the {card} to the {host}", "the {card} and its run to the {host}")
TO_SPACE = Phrase("the {card} to a space", "the {card} and its run to a space")
TO_FOUNDATION = Phrase("the {card} to a foundation")
TO_CELL = Phrase("the {card} to a cell")

# What a move did.
DREW = Phrase("Drew the {card}.")
REDEALT = Phrase("Turned the waste over.")
MOVED_TO_CARD = Phrase(
    "Moved the {card} to the {host}, {place}.", "Moved the {card} and its run to the {host}, {place}."
)
MOVED_TO_SPACE = Phrase(
    "Moved the {card} to a space, {place}.", "Moved the {card} and its run to a space, {place}."
)
MOVED_TO_PLACE = Phrase("Moved the {card} to {place}.")
WENT_HOME = Phrase("{n} more card went home.", "{n} more cards went home.")
SHOWS = Phrase("{place} shows the {card}.")
IS_EMPTY = Phrase("{place} is empty.")
STOCK_IS_EMPTY = Phrase("The stock is empty.")
TOOK_BACK = Phrase("Took back {move}.")
AT_MOVE = Phrase("At move {number}.")


def place(shape: str, pile: str) -> Words:
    """A pile such as "t3", on a table of this shape, as it is called within a sentence: "pile 3"."""
    if shape == "cross" and pile in ARMS_OF_THE_CROSS:
        return ARMS_OF_THE_CROSS[pile]()
    return PLACES[pile[0]](number=pile[1:])


def title(shape: str, pile: str) -> str:
    """A place on its own, or at the start of a sentence: "Pile 3"."""
    name = place(shape, pile)
    return name[0].upper() + name[1:]


def with_route(words: str, shape: str, source: str, target: str) -> Words:
    """Words about a move, which when spoken also name its two piles. The eye gets an arrow for that."""
    route = ROUTE(source=place(shape, source), target=place(shape, target))
    return Words(words, f"{aloud(words)} {route}")
