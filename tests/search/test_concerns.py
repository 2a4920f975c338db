import random

import numpy as np
import pytest

from patience import Game
from patience.cards import CODES
from patience.player.seen import views_of
from patience.player.style import Style
from patience.rules.games import GAMES
from patience.rules.table import deck_of
from patience.score.concerns import FINE, Concern, ConcernedScore, Concerns, kinship
from patience.score.features import IN_WASTE, Weights, each_weight, flattened, shaped
from patience.score.score import Score
from patience.score.tuned import as_concerns, tuned
from tests.search.helpers import ramble
from tuning import concerns as learning
from tuning.features import COUNT, SCALE

QUICK = Style(width=6, finish=8)


def random_concerns(rng, kinds):
    return [
        Concern(
            rng.random() < 0.5,
            rng.randint(-500, 500),
            [shaped(rng.randint(-60, 60) for _ in range(COUNT)) for _ in range(kinds)],
        )
        for _ in range(5)
    ]


def one_at_a_time(table, concerns, view):
    total = 0
    for concern in concerns:
        for suit in range(4):
            by_suit = [concern.weights[kinship(suit, other, len(concern.weights))] for other in range(4)]
            value = concern.start + Score(table, concern.weights[0], by_suit=by_suit).cost(view)
            total += max(value, 0) * (1 if concern.worry else -1)
    return total // FINE


@pytest.mark.parametrize(
    ("name", "kinds"),
    [("czarina", 2), ("emperor", 3), ("forty-thieves", 2), ("klondike-3", 3), ("freecell", 3)],
)
def test_concerns_worked_out_together_equal_those_worked_out_one_at_a_time(name, kinds):
    rng = random.Random(name)
    game, concerns = ramble(Game(name, 3), rng, 120), random_concerns(rng, kinds)
    weights = tuned(game.rules)["hints"][1]
    plain, concerned = Score(game.table, weights), ConcernedScore(game.table, weights, Concerns(concerns))
    for view in views_of(game.table, game.positions)[::12]:
        assert concerned.cost(view) == plain.cost(view) + one_at_a_time(game.table, concerns, view)
        assert concerned.parts(view) == plain.parts(view)


def test_a_worry_can_count_two_cards_of_one_suit_and_not_two_of_different_suits():
    card = each_weight(lambda _: 0, Weights().card)
    card[IN_WASTE] = [10 * FINE] * 14
    worry = Concerns([Concern(True, -10 * FINE, [Weights(card=card), Weights()])])

    def cost(*drawn):
        dealt = ["AS", "9H", "8C", "3C", "KD", "2D", *drawn]
        game = Game("czarina", deck=dealt + [code for code in CODES if code not in dealt])
        game.play("d", "d")
        return ConcernedScore(game.table, Weights(), worry).cost(game.position)

    assert (cost("5H", "QH"), cost("5S", "QS"), cost("5H", "QS")) == (10, 10, 0)


def test_czarinas_concerns_favour_no_suit():
    game = ramble(Game("czarina", 5), random.Random(5), 30)
    swap = str.maketrans("CSDH", "SCHD")
    other = Game("czarina", deck=[CODES[card].translate(swap) for card in deck_of(game.rules, 5)])
    other.make(game.line)
    found = tuned(game.rules)
    score = ConcernedScore(game.table, found["hints"][2], Concerns(found["concerns"]))
    assert other.position != game.position
    assert list(map(score.cost, other.positions)) == list(map(score.cost, game.positions))


def test_weights_keep_their_places_when_flattened():
    assert flattened(shaped(range(COUNT))) == list(range(COUNT))


def test_what_is_learnt_predicts_other_games_and_can_be_stored_and_taken_up_again():
    rules, weights = GAMES["klondike"], tuned(GAMES["klondike"])["hints"]
    taught, _ = learning.lessons("klondike", [], QUICK, 40, 1)
    # A lesson that is easy to check: the plain score is 200 points too hopeful.
    taught = taught._replace(results=1 / (1 + np.exp(taught.plain + 200 / SCALE)))
    learner = learning.Learner(rules, [], taught)
    learner.study([learner.trimmed(taught)], 150 * learning.BATCH, pace=10)
    concerns = as_concerns(learning.concerns_as_stored(learner.concerns()))

    game = ramble(Game("klondike", 99), random.Random(1), 60)
    views = views_of(game.table, game.positions)[30:]

    def costs(concerns):
        return np.array(list(map(ConcernedScore(game.table, weights[2], Concerns(concerns)).cost, views)))

    plain = list(map(Score(game.table, weights[2]).cost, views))
    assert 120 < np.mean(costs(concerns) - plain) < 280
    assert costs(learning.Learner(rules, concerns, taught).concerns()) == pytest.approx(
        costs(concerns), abs=2
    )
