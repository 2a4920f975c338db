import numpy as np
import pytest

from patience.player.style import Style
from patience.rules.games import GAMES
from patience.score.score import Score, waits
from patience.score.tuned import tuned
from tests.search.helpers import solved
from tuning import contests, files, lists, nudges, selfplay
from tuning.features import COUNTERS, SCALE, as_floats, as_weights, features, first_guess

QUICK = Style(width=10, finalists=1, flip=50, finish=12)


@pytest.mark.parametrize("name", GAMES)
def test_the_features_times_the_weights_give_the_score(name):
    game, _ = solved(name)
    weights, wait = tuned(game.rules)["solver"], waits(game.table, game.positions[0])
    counts = features(Score(game.table, COUNTERS, wait), game.positions)
    score = Score(game.table, weights[1], wait)
    assert counts @ as_floats(weights)[1] * SCALE == pytest.approx(
        [score.cost(p) for p in game.positions], abs=1e-6
    )


def test_fitting_to_contests_picks_more_winners_of_other_deals():
    def found(deals):
        return [
            c
            for deal in deals
            for c in contests.contests("czarina", tuned(GAMES["czarina"])["solver"], 8, deal)
        ]

    def beaten(weights):
        return np.mean([counts @ weights[phase] > 0 for phase, counts in others])

    others = found(range(31, 46))
    assert (
        beaten(as_floats(contests.fit(found(range(1, 31)), as_weights(first_guess()))))
        > beaten(first_guess()) + 0.03
    )


def test_fitting_to_self_play_predicts_the_results_of_other_deals():
    weights = tuned(GAMES["klondike"])["hints"]
    records = [selfplay.play("klondike", weights, QUICK, 1, deal) for deal in range(1, 161)]
    fitted = as_floats(selfplay.fit(records[:120]))
    costs = {True: [], False: []}
    for record in records[120:]:
        if record.phases:
            costs[record.result == 1].append(record.counts[-1] @ fitted[record.phases[-1]])
    assert np.mean(costs[True]) + 0.3 < np.mean(costs[False])


def test_a_price_moves_the_way_that_wins():
    deals, start = range(1, 2_001), first_guess()
    results = [float(nudges._nudge(deal)[0] > 0) for deal in deals]
    change = as_floats(nudges.fit(as_weights(start), deals, results)) - start
    moved = np.linalg.lstsq(nudges.PRICES.T, change[0])[0]
    assert moved[0] > 5 * abs(moved[1:]).max()


def test_a_daily_list_is_never_written_again(monkeypatch, capsys):
    monkeypatch.delattr(files, "update")
    lists.write_daily("czarina")
    assert "frozen" in capsys.readouterr().out
