"""What drawing can bring up, where the passes are unlimited."""

from functools import lru_cache

from .table import DRAW, STOCK, WASTE, Position, Table, table_of

Drawn = tuple[int, bytes, bytes]  # a number of draws, and the waste and stock after them


@lru_cache(512)
def within_reach(table: Table, waste: bytes, stock: bytes) -> list[Drawn]:
    """Each way that drawing alone can leave a card on top of the waste, soonest first. Refills are left out."""
    if table.refills:
        table = table_of(table.rules._replace(refill=None), table.base)
    position: Position = (waste, stock, b"", b"")
    found: list[Drawn] = []
    draws, met = 0, set()
    while len(position[WASTE]) not in met:
        met.add(len(position[WASTE]))
        if position[WASTE]:
            found.append((draws, position[WASTE], position[STOCK]))
        position = table.after(position, DRAW)
        draws += 1
    return found
