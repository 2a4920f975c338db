"""The solver on real games. Verdicts under generated rules are in test_any_rules."""

from collections import Counter

import pytest

from patience import Game
from patience.rules.games import GAMES
from patience.rules.notation import write_move
from patience.score.tuned import solver_scores
from patience.searching import finish
from patience.solver import beam
from patience.solver.easier import proved_hopeless
from patience.solver.frontier import Frontier
from patience.solver.shorter import Shortener
from patience.solver.solver import solve
from patience.solver.steps import steps_of
from tests.search.helpers import ending, reachable, replay, solved, unordered, within

every_game = pytest.mark.parametrize("name", GAMES)
# One game for each way of playing.
unlike_games = pytest.mark.parametrize(
    "name", ["czarina", "corners", "emperor", "indian", "klondike-3", "freecell"]
)
# Seeds of `ending` that cannot be won without taking a card back.
TAKEBACKS = {
    "czarina": [162, 168, 385, 421],
    "emperor": [24, 32, 89, 140],
    "indian": [140, 146, 180, 224],
    "klondike": [7, 32, 159, 185],
    "klondike-3": [7, 89, 158, 159],
}


def line_of(solution):
    return [move for gesture in solution.gestures for move in gesture]


@every_game
def test_a_win_replays_through_the_rules_and_repeats_no_position(name):
    game, solution = solved(name)
    fresh = Game(name, game.deal)
    fresh.play(*solution.moves)
    assert fresh.won
    assert solution.moves == list(map(write_move, line_of(solution)))
    stops = [unordered(game.table, game.positions[stop]) for stop in game.stops]
    assert len(set(stops)) == len(stops)


@unlike_games
def test_no_position_on_a_winning_line_is_called_lost(name):
    game, _ = solved(name)
    solutions = [within(solve(game.table, position), 1_500) for position in game.positions[::-15]]
    assert {solution.verdict for solution in solutions if solution} == {"won"}
    assert not any(finish(proved_hopeless(game.table, position)) for position in game.positions[::10])


@every_game
def test_verdicts_agree_with_a_plain_search_on_endings(name):
    truths = Counter()
    for seed in range(60):
        table, position = ending(name, seed)
        truth = table.won(position) or reachable(table, position, table.won, 400)
        if truth is not None:
            solution = finish(solve(table, position))
            assert solution.verdict == ("won" if truth else "lost"), seed
            assert table.won(replay(table, position, line_of(solution))) == truth
            truths[truth] += 1
    assert truths.total() >= 25
    assert min(truths[True], truths[False]) >= 3, truths


@pytest.mark.parametrize(("name", "seeds"), TAKEBACKS.items())
def test_it_wins_endings_that_need_a_card_taken_back(name, seeds):
    for seed in seeds:
        table, position = ending(name, seed)
        assert reachable(table, position, table.won, 300, take_backs=False) is False
        solution = finish(solve(table, position))
        assert table.won(replay(table, position, line_of(solution)))


@pytest.mark.parametrize(("name", "deal"), [("klondike-3", 110), ("klondike-3", 2022), ("freecell", 11982)])
def test_deals_that_are_proved_lost(name, deal):
    game = Game(name, deal)
    assert within(solve(game.table, game.position), 1_000_000).verdict == "lost"


@pytest.mark.parametrize(
    ("name", "house"),
    [
        ("czarina", {"passes": "any"}),
        ("czarina", {"spaces": "waste", "takebacks": False}),
        ("emperor", {"passes": "any"}),
        ("klondike", {"passes": 3, "runs": False, "spaces": "any"}),
        ("freecell", {"spaces": "kings", "takebacks": True}),
    ],
)
def test_it_wins_under_house_rules(name, house):
    games = (Game(name, deal, **house) for deal in range(1, 6))
    tries = ((game, within(solve(game.table, game.position), 40_000)) for game in games)
    game, solution = next((game, solution) for game, solution in tries if solution and solution.moves)
    game.play(*solution.moves)
    assert game.won


@pytest.mark.parametrize("name", ["czarina", "klondike", "freecell"])
def test_a_win_is_shortened_and_is_a_win_whenever_that_stops(name):
    game, solution = solved(name)
    shortener, lines = Shortener(game.table, game.positions[0], solution.gestures), {}
    for searched in shortener.run(25_000):
        assert searched < 26_000
        if searched % 10 == 0:
            lines[len(shortener.solution.moves)] = shortener.solution
    lines[len(shortener.solution.moves)] = shortener.solution
    assert list(lines) == sorted(lines, reverse=True)
    assert min(lines) < len(solution.moves)
    assert all(
        game.table.won(replay(game.table, game.positions[0], line_of(line))) for line in lines.values()
    )


def test_a_search_that_runs_out_of_time_says_unknown():
    assert Game("emperor", 1).solve(seconds=0)[:2] == ("unknown", [])


def test_a_search_that_runs_out_of_memory_says_unknown(monkeypatch):
    game = Game("emperor", 1)
    monkeypatch.setattr(beam, "MOST_HELD", 5)
    assert finish(solve(game.table, game.position))[:2] == ("unknown", [])


def test_a_search_that_cannot_keep_its_layers_wins_with_fresh_sweeps(monkeypatch):
    game = Game("emperor", solved("emperor")[0].deal)
    monkeypatch.setattr(beam, "MOST_HELD", 2_000)
    search = beam.Beam(steps_of(game.table), game.position, solver_scores(game.table, game.position))
    assert finish(search.sweep(50)) is None
    assert search.failure == "out of memory"
    assert within(search.run(), 300_000)


def test_searches_can_take_turns_and_repeat_exactly():
    games = [solved(name)[0] for name in ("czarina", "emperor", "klondike-3")]
    alone = [list(solve(game.table, game.positions[0])) for game in games]
    together = list(zip(*[solve(game.table, game.positions[0]) for game in games], strict=False))
    assert together == list(zip(*alone, strict=False))
    for counts in alone:
        assert 0 <= min(counts) < max(counts) < 400


def test_a_won_game_needs_no_moves():
    assert solved("czarina")[0].solve()[:2] == ("won", [])


@pytest.mark.parametrize(
    "seconds", [float("nan"), float("inf"), -1, "1", True, 86_401, 10**5_000], ids=range(7)
)
def test_bad_seconds_are_refused(seconds):
    with pytest.raises(ValueError, match="seconds from 0 to 86,400"):
        Game("czarina", 1).solve(seconds)


def test_a_backlog_waits_longer_for_its_turn_when_it_has_had_many():
    frontier, taken = Frontier(), []
    for cost in 0, 1, 2, 3:
        frontier.push(b"good", (cost, bytes([cost]), None))
    frontier.push(b"poor", (15, b"", None))
    while frontier.queues:
        backlog, node = frontier.pop(lambda backlog, best, turns: (best[0] + 10 * turns, backlog))
        frontier.turns[backlog] = frontier.turns.get(backlog, 0) + 1
        taken.append(node[0])
    assert taken == [0, 1, 15, 2, 3]
