import random
from itertools import accumulate

import numpy as np
import pytest

from patience import Game
from patience.player.style import Style
from patience.rules.games import GAMES
from patience.score.score import Score, waits
from patience.score.tuned import tuned
from patience.study.trials import hints_win
from tests.search.helpers import ramble
from tuning import contests, files, grades, ledger, lists, nudges, selfplay
from tuning.features import COUNTERS, SCALE, as_floats, as_weights, features, first_guess

QUICK = Style(width=10, finalists=1, flip=50, finish=12)


@pytest.mark.parametrize("name", GAMES)
def test_the_features_times_the_weights_give_the_score(name):
    game = ramble(Game(name, 1), random.Random(1), 60)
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
            for c in contests.contests("czarina", tuned(GAMES["czarina"])["solver"], 8, None, deal)
        ]

    def beaten(weights):
        return np.mean([counts @ weights[phase] > 0 for phase, counts in others])

    others = found(range(31, 46))
    assert (
        beaten(as_floats(contests.fit(found(range(1, 31)), as_weights(first_guess(GAMES["czarina"])))))
        > beaten(first_guess(GAMES["czarina"])) + 0.03
    )


def test_fitting_to_self_play_predicts_the_results_of_other_deals():
    weights = tuned(GAMES["klondike"])["hints"]
    records = [selfplay.play("klondike", weights, QUICK, 1, deal) for deal in range(1, 161)]
    fitted = as_floats(selfplay.fit(records[:120], as_weights(first_guess(GAMES["klondike"]))))
    costs = {True: [], False: []}
    for record in records[120:]:
        if record.phases:
            costs[record.result == 1].append(record.counts[-1] @ fitted[record.phases[-1]])
    assert np.mean(costs[True]) + 0.3 < np.mean(costs[False])


def test_a_price_moves_the_way_that_wins():
    deals, start = range(1, 2_001), first_guess(GAMES["czarina"])
    results = [float(nudges._nudge(deal)[0] > 0) for deal in deals]
    change = as_floats(nudges.fit(as_weights(start), deals, results)) - start
    moved = np.linalg.lstsq(nudges.PRICES.T, change[0])[0]
    assert moved[0] > 5 * abs(moved[1:]).max()


def test_a_daily_list_is_never_written_again(monkeypatch, capsys):
    monkeypatch.delattr(files, "update")
    lists.write_daily("czarina")
    assert "frozen" in capsys.readouterr().out


def test_sieves_are_tried_in_order_and_only_as_far_as_needed():
    asked = []

    def thirds(deals):
        asked.extend(deals)
        return [deal % 3 == 0 for deal in deals]

    found = grades.sifted(range(1, 10_000), lambda deals: [deal % 2 == 0 for deal in deals], thirds)
    assert [next(found), next(found)] == [6, 12]
    assert asked == list(range(2, grades.BATCH + 1, 2))


def test_regrading_keeps_every_listed_deal_and_grades_by_the_players(monkeypatch, tmp_path):
    written = {}
    monkeypatch.setattr(ledger, "CACHE", tmp_path)
    monkeypatch.setattr(files, "update", lambda _, game, lists: written.update(lists))
    monkeypatch.setattr(grades, "BATCH", 4)
    monkeypatch.setattr(grades, "winnable_deals", lambda _, grade: [900] if grade == "hard" else [])
    monkeypatch.setitem(grades.QUOTAS, "klondike", grades.Quota(easy=2, hard=1, listed=5, ranked=30))
    grades.write_grades("klondike")
    easy, medium, hard = (list(accumulate(gaps)) for gaps in written.values())
    assert (len(easy), len(medium), len(hard)) == (2, 2, 1)
    assert 900 in medium
    assert [hints_win("klondike", deal) for deal in easy + hard] == [True, True, False]
