import random
from collections import Counter
from itertools import pairwise

import pytest

from patience import Game, winnable_deals
from patience.rules.games import GAMES
from patience.rules.notation import write_move
from patience.rules.table import DRAW, FOUNDATION, STOCK
from patience.score.tuned import tuned
from patience.searching import finish
from patience.solver import beam
from patience.solver.easier import hopeless
from patience.solver.solver import solve
from tests.search.helpers import ending, ramble, reachable, replay, solved, unordered, within

every_game = pytest.mark.parametrize("name", GAMES)


@every_game
def test_a_win_replays_through_the_rules(name):
    game, solution = solved(name)
    fresh = Game(name, game.deal)
    fresh.play(*solution.moves)
    assert solution.verdict == "won"
    assert fresh.won
    assert solution.moves == [write_move(move) for gesture in solution.gestures for move in gesture]


@every_game
def test_a_winning_line_has_no_pointless_moves(name):
    game, _ = solved(name)
    stops = [unordered(game.positions[stop]) for stop in game.stops]
    assert len(set(stops)) == len(stops)
    singles = [game.gesture(i) for i in range(game.cursor)]
    for [first, *more], [second, *further] in pairwise(singles):
        if not more and not further and first[0] != STOCK and first[1:] == (second[0], second[2]):
            # Cards may step off a pile and back again, to turn over the card beneath.
            assert first[0] >= FOUNDATION or first[0] == second[1], "the same cards moved twice running"


@every_game
def test_verdicts_agree_with_exhaustive_search_on_endings(name):
    seen = Counter()
    for seed in range(150):
        table, position = ending(name, seed)
        truth = table.won(position) or reachable(table, position, table.won, 800)
        if truth is not None:
            solution = finish(solve(table, position))
            assert solution.verdict == ("won" if truth else "lost"), seed
            line = [move for gesture in solution.gestures for move in gesture]
            assert table.won(replay(table, position, line)) == truth
            seen[truth] += 1
    assert min(seen[True], seen[False]) >= 10, seen


@every_game
def test_verdicts_agree_with_exhaustive_search_late_in_real_games(name):
    compared = 0
    for seed in range(12):
        game = Game(name, seed + 1)
        game.make([DRAW] * len(game.position[STOCK]) * (seed % 2 and game.rules.passes == 1))
        ramble(game, random.Random(seed), 150)
        truth = reachable(game.table, game.position, game.table.won, 1_500)
        if truth is not None:
            assert finish(solve(game.table, game.position)).verdict == ("won" if truth else "lost"), seed
            compared += 1
    assert compared >= 2


# In Corners a card can be taken back only to a space, which it then blocks.
@pytest.mark.parametrize("name", [name for name in GAMES if name != "corners"])
def test_it_wins_endings_that_need_a_card_taken_back(name):
    found = 0
    for seed in range(3_000):
        table, position = ending(name, seed)
        if table.won(position) or reachable(table, position, table.won, 300, take_backs=False) is not False:
            continue
        if reachable(table, position, table.won, 300):
            solution = finish(solve(table, position))
            assert solution.verdict == "won", seed
            assert any(move.startswith("f") for move in solution.moves)
            found += 1
            if found == 5:
                break
    assert found == 5


@every_game
def test_no_position_on_a_winning_line_is_called_lost(name):
    game, _ = solved(name)
    solutions = [within(solve(game.table, position), 2_000) for position in game.positions[::-7]]
    verdicts = Counter(solution.verdict for solution in solutions if solution)
    assert set(verdicts) == {"won"}


@every_game
def test_the_easier_game_is_lost_only_where_the_real_one_is(name):
    endings = [ending(name, seed) for seed in range(200)]
    proved = [(table, position) for table, position in endings if any(hopeless(table, position))]
    assert len(proved) >= 20
    assert not any(reachable(table, position, table.won, 500) for table, position in proved)
    game, _ = solved(name)
    assert not any(any(hopeless(game.table, position)) for position in game.positions[::3])


def test_the_easier_game_decides_a_deal_that_is_too_large_to_search():
    game = Game("klondike-3", 110)
    weights = tuned(game.rules)["solver"]
    assert within(solve(game.table, game.position), 50_000).verdict == "lost"
    assert any(searched > 50_000 for searched in beam.Beam(game.table, game.position, weights).persist())


@every_game
def test_a_search_that_runs_out_of_time_says_unknown(name):
    game, _ = solved(name)
    assert Game(name, game.deal).solve(seconds=0) == ("unknown", [], [])


@every_game
def test_a_search_that_runs_out_of_memory_says_unknown(name, monkeypatch):
    game, _ = solved(name)
    monkeypatch.setattr(beam, "MOST_HELD", 0)
    monkeypatch.setattr(beam, "SLICE", 1)
    assert finish(solve(game.table, game.positions[0])) == ("unknown", [], [])


def test_a_search_that_cannot_keep_its_layers_wins_with_fresh_sweeps(monkeypatch):
    game = Game("emperor", winnable_deals("emperor", "medium")[0])
    monkeypatch.setattr(beam, "MOST_HELD", 2_000)
    widths, run = [], beam.Beam.run
    monkeypatch.setattr(beam.Beam, "run", lambda self, width: widths.append(width) or run(self, width=width))
    game.play(*within(solve(game.table, game.position), 300_000).moves)
    assert game.won
    assert len(widths) == 1


def test_searches_can_take_turns_and_repeat_exactly():
    games = [solved(name)[0] for name in ("czarina", "emperor")]
    alone = [list(solve(game.table, game.positions[0])) for game in games]
    together = list(zip(*[solve(game.table, game.positions[0]) for game in games], strict=False))
    assert together == list(zip(*alone, strict=False))
    for counts in alone:
        assert all(0 <= later - earlier < 400 for earlier, later in pairwise(counts))


def test_a_won_game_needs_no_moves():
    assert solved("czarina")[0].solve() == ("won", [], [])


@pytest.mark.parametrize(
    "seconds", [float("nan"), float("inf"), -1, "1", None, True, 86_401, 10**5_000], ids=range(8)
)
def test_bad_seconds_are_refused(seconds):
    with pytest.raises(ValueError, match="seconds from 0 to 86,400"):
        Game("czarina", 1).solve(seconds)


def test_an_untuned_game_borrows_the_weights_of_one_like_it():
    assert tuned(GAMES["emperor"]._replace(id="streets", face_down=False)) == tuned(GAMES["emperor"])
    assert tuned(GAMES["klondike"]._replace(id="open", face_down=False)) == tuned(GAMES["klondike"])


@every_game
def test_the_table_allows_exactly_the_legal_single_moves(name):
    game, rng = Game(name, 5), random.Random(5)
    piles = [-4, *range(game.table.width), *range(FOUNDATION, FOUNDATION + 4 * game.rules.decks)]
    counts = range(1, 14) if game.rules.runs else [1]
    for _ in range(12):
        position = ramble(game, rng, 10).position
        moves = [(source, target, count) for source in piles for target in piles for count in counts]
        legal = {move for move in game.table.moves(position) if move[0] != STOCK}
        assert {move for move in moves if game.table.allows(position, move)} == legal
