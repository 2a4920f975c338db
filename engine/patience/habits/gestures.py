"""What a player can do with one tap or drag, and the short lines that a person sees at a glance."""

from __future__ import annotations

from collections.abc import Iterator

from ..cards import EMPTY
from ..player.seen import Seen, shows_a_card
from ..rules.table import FOUNDATION, HOME, WASTE, Move, Position, Table

AHEAD = 3  # gestures

Line = tuple[Move, ...]  # each may stand for a run that is carried through spaces


def gestures(table: Table, position: Position) -> list[Move]:
    """The moves and carried runs, in a game without cells whose spaces take any card.

    Of like spaces or foundations only the first is used, and no whole pile or foundation card goes to a space.
    """
    piles, found = table.tableau(position), []
    spaces = piles.count(b"")
    space = piles.index(b"") if spaces else -1
    tops = [(target, pile[-1]) for target, pile in enumerate(piles) if pile]
    for source in (*range(table.width), WASTE):
        if pile := position[source]:
            if (foundation := table.foundation_for(position, pile[-1])) is not None:
                found.append((source, foundation, 1))
            longest = (
                min(table.run_length(pile), table.longest_carry(0, spaces))
                if spaces and source != WASTE
                else 1
            )
            for count in range(1, longest + 1):
                hosts = table.hosts[pile[-count]]
                found += [
                    (source, target, count) for target, top in tops if top in hosts and target != source
                ]
                if (
                    spaces
                    and count <= table.longest_carry(0, spaces - 1)
                    and (count < len(pile) or source == WASTE)
                ):
                    found.append((source, space, count))
    for source, card in enumerate(position[HOME], FOUNDATION):
        if card != EMPTY and table.rules.takebacks:
            hosts = table.hosts[card]
            found += [(source, target, 1) for target, top in tops if top in hosts]
    return found


def lines(table: Table, view: Seen) -> Iterator[tuple[Line, Seen]]:
    """Each line of up to AHEAD gestures, the shortest first, and where it leads.

    Every gesture uses a pile that the one before it changed, and a line ends when it turns up a card.
    """
    met = {view}
    ends: list[tuple[Line, Seen]] = [((), view)]
    for _ in range(AHEAD):
        starts, ends = ends, []
        for line, before in starts:
            changed = line[-1][:2] if line else ()
            for move in gestures(table, before):
                if not line or move[0] in changed or move[1] in changed:
                    after = Seen(table.after(before, move))
                    if after not in met:
                        met.add(after)
                        yield (*line, move), after
                        if not shows_a_card(after):
                            ends.append(((*line, move), after))


def same_for_equal_places(table: Table, position: Position) -> Position:
    """The same for positions that differ only in which space or foundation was used."""
    return (*sorted(table.tableau(position)), *position[table.width : HOME], bytes(sorted(position[HOME])))
