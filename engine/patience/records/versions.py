"""Merging records from elsewhere with those stored: the same result in any order, any number of times.

Each opening of an attempt is a writer, and `writers` counts the gestures that each has played. One version
grew out of another if it has every count that the other has. Versions that grew apart are both kept.
"""

from itertools import zip_longest
from zlib import crc32

from .attempt import Start
from .migration import FORMAT_1_WRITER
from .record import GameRecord, first_id


def merged(versions: list[GameRecord], incoming: GameRecord) -> tuple[GameRecord, GameRecord | None]:
    """The record that holds the incoming play from now on, and the stored version that it replaces, if any."""
    for ours in versions:
        if _play(ours) == _play(incoming):
            return _in_place_of(ours, _joined(ours, incoming)), ours
    for ours in versions:
        if _grew_out_of(ours, incoming):
            return ours, ours
    for ours in versions:
        if _grew_out_of(incoming, ours):
            return _in_place_of(ours, incoming), ours
    taken, record = {ours["id"] for ours in versions}, incoming.copy()
    while record["id"] in taken:
        record["id"] = f"{first_id(record)}~{crc32(ascii((record['id'], record['moves'])).encode()):x}"
    return record, None


def _play(record: GameRecord) -> object:
    return Start.of(record), record["moves"], record["writers"]


def _grew_out_of(later: GameRecord, earlier: GameRecord) -> bool:
    if (later["game"], later["deal"]) != (earlier["game"], earlier["deal"]):
        return False
    if earlier["result"] not in (None, later["result"]):
        return False
    counts, earlier_counts = later["writers"], earlier["writers"]
    if counts != earlier_counts and all(counts.get(name, 0) >= n for name, n in earlier_counts.items()):
        return True
    # Of a format 1 record, all that can be told is that its moves have been carried on.
    from_format_1 = all(name.startswith(FORMAT_1_WRITER) for name in earlier_counts)
    carried_on = not earlier["moves"] or later["moves"].startswith(f"{earlier['moves']}.")
    return from_format_1 and carried_on and later["rev"] > earlier["rev"]


def _joined(one: GameRecord, other: GameRecord) -> GameRecord:
    """Two copies of one version: the later one, with the first win and all the time and help of both."""
    record = max(one, other, key=lambda copy: (copy["updated"], copy["cursor"], copy["rev"])).copy()
    wins = [copy["result"] for copy in (one, other) if copy["result"]]
    record["result"] = min(wins, key=lambda win: (win["order"], win["ms"]), default=None)
    record["hinted"] = "".join(map(max, zip_longest(one["hinted"], other["hinted"], fillvalue="0")))
    same_end = (copy for copy in (one, other) if copy["loss"] == record["loss"])
    record["marks"] = record["marks"] or next(filter(None, (copy["marks"] for copy in same_end)), None)
    record["ms"] = max(one["ms"], other["ms"])
    record["touched"] = one["touched"] or other["touched"]
    record["aids"] = record["aids"] + sorted({*one["aids"], *other["aids"]} - {*record["aids"]})
    return record


def _in_place_of(ours: GameRecord, record: GameRecord) -> GameRecord:
    """Under our id. If more than the time differs, it has a new revision, so that an open tab notices."""
    same: GameRecord = {**record, "id": ours["id"], "rev": ours["rev"]}
    if {**same, "ms": 0} != {**ours, "ms": 0}:
        same["rev"] = max(record["rev"], ours["rev"] + 1)
    return same
