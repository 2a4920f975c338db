import random
from collections import Counter
from functools import cache
from itertools import product

import pytest

from patience import Game, winnable_deals
from patience.cards import CODES, DOWN, shuffled
from patience.player import hints, plan
from patience.player.fallible import play
from patience.rules.games import GAMES
from patience.rules.house import house_options, with_house_rules
from patience.rules.table import DRAW, REDEALS, STOCK, deal_out, deck_of, kind_of
from patience.score.tuned import tuned
from patience.searching import finish
from patience.solver.stuck import stuck
from tests.search.helpers import cards_home, cards_waiting, ending, ramble, reachable, replay, unordered

every_game = pytest.mark.parametrize("name", GAMES)
# Between them these have every rule that changes how the hints search.
every_kind = pytest.mark.parametrize("name", ["czarina", "emperor", "corners", "klondike-3", "freecell"])


def plan_of(game):
    return finish(hints.plan_in_force(game.table, game.positions, game.line[: game.played]))[1]


def follow(game, vary=lambda game, move: move):
    """Follow every hint, with each of its moves changed by `vary`. Gives each hint, after the moves before it."""
    given = []
    while gestures := plan_of(game):
        given.append((game.played, gestures[0]))
        game.make([vary(game, gestures[0][0])] if len(gestures[0]) == 1 else gestures[0])
        assert game.played < 1_500
    return given


@cache
def followed(name, grade):
    game = Game(name, winnable_deals(name, grade)[0])
    return game, follow(game)


def easy(name):
    return followed(name, "easy")


def reload():
    hints._plans.clear()
    plan._player.cache_clear()


def reshuffled(game, rng):
    """The same moves, on a deck whose unseen cards have changed places."""
    deck = list(deck_of(game.rules, game.deal))
    sizes = game.rules.tableau
    places = [(pile, row) for row in range(max(sizes)) for pile in range(len(sizes)) if row < sizes[pile]]
    piles = game.position[: game.table.width]
    unseen = [
        i for i, (pile, row) in enumerate(places) if row < len(piles[pile]) and piles[pile][row] >= DOWN
    ]
    undrawn = min(len(position[STOCK]) for position in game.positions[: game.played + 1])
    unseen += range(len(deck) - undrawn, len(deck))
    for i, card in zip(unseen, rng.sample([deck[i] for i in unseen], len(unseen)), strict=True):
        deck[i] = card
    other = Game(game.rules.id, deck=[CODES[card] for card in deck])
    other.make(game.line[: game.played])
    return other


@pytest.mark.parametrize("name", [name for name, rules in GAMES.items() if rules.stock])
def test_hints_never_use_an_unseen_card(name):
    rng, changed = random.Random(1), 0
    line = easy(name)[0].line
    for count in [0, 3, *rng.sample(range(len(line) // 3), 4)]:
        game = Game(name, easy(name)[0].deal)
        game.make(line[:count])
        other = reshuffled(ramble(game, rng, rng.choice([0, 0, 2])), rng)
        planned = plan_of(game)
        reload()
        assert other.piles() == game.piles()
        assert plan_of(other) == planned
        changed += other.position != game.position
    assert changed >= 2


@every_kind
def test_the_same_moves_get_the_same_hint_after_a_reload_or_an_undo(name):
    game, given = easy(name)
    for count, hint in given[:: len(given) // 4]:
        reload()
        again = Game(name, game.deal)
        again.make(game.line[:count])
        again.make(game.line[count:])
        again.undo()
        assert plan_of(again)[0] == hint


@every_game
def test_following_hints_wins_an_easy_deal_and_never_comes_back_to_a_position(name):
    game, _ = easy(name)
    assert game.won
    assert game.hint() is None
    assert_no_detours(game)


@pytest.mark.parametrize("name", ["czarina", "emperor", "klondike-3"])
def test_following_hints_through_a_hard_deal_ends_with_no_hint(name):
    game, _ = followed(name, "hard")
    assert not game.won
    assert game.hint() is None
    assert_no_detours(game)


def test_a_card_does_not_go_out_and_straight_back():
    game = Game("emperor", 8)
    follow(game)
    assert_no_detours(game)


def assert_no_detours(game):
    stops = [unordered(game.table, game.positions[stop]) for stop in game.stops]
    # Looking through a stock with unlimited passes does come back to where it began.
    assert max(Counter(stops).values()) <= (1 if game.rules.passes else 3)


def last_equal_place(game, move):
    source, target, count = move
    cards = game.table.cards(game.position, target)
    return max(
        other
        for other in game.table.moves(game.position)
        if other[::2] == (source, count)
        and kind_of(other[1]) == kind_of(target)
        and game.table.cards(game.position, other[1]) == cards
    )


@pytest.mark.parametrize(("name", "deal"), [("emperor", 1294), ("four-seasons", 1), ("freecell", 1)])
def test_any_equal_space_cell_or_foundation_is_the_hinted_move(name, deal):
    game, changed = Game(name, deal), []

    def vary(game, move):
        planned, tried = plan_of(game), game.copy()
        other = last_equal_place(game, move)
        if other != move and len(planned) > 1:
            tried.make([other])
            assert list(map(len, plan_of(tried))) == list(map(len, planned[1:]))
            changed.append(other)
        return other

    follow(game, vary)
    assert changed
    assert_no_detours(game)


@every_kind
def test_hints_never_go_round_in_a_circle_after_a_ramble(name, monkeypatch):
    monkeypatch.setattr(hints, "MOST_DETOURS", 1)
    game, rng = Game(name, easy(name)[0].deal), random.Random(2)
    game.make(easy(name)[0].line[: easy(name)[0].played * 5 // 6])
    for _ in range(2):
        ramble(game, rng, 3)
        for _ in range(4):
            game.make(next(iter(plan_of(game)), []))
    follow(game)


@every_game
def test_hints_play_legal_moves_to_an_end_under_any_house_rules(name):
    options = house_options(GAMES[name])
    every = list(product(*options.values()))
    for values in random.Random(name).sample(every, min(3, len(every))):
        rules = with_house_rules(GAMES[name], **dict(zip(options, values, strict=True)))
        table, position = deal_out(rules, deck_of(rules, 1))
        played = play(table, position, "quick")
        assert played.moves
        assert replay(table, position, played.moves) == played.position


def test_a_long_ramble_needs_few_plans(monkeypatch):
    game, rng = Game("four-seasons", 1), random.Random(3)
    while game.played < 2_000:
        game.make([rng.choice([move for move in game.table.moves(game.position) if move != DRAW])])
    reload()
    assert plan_of(game)
    assert len(hints._plans) <= hints.MOST_DETOURS + 11


@pytest.mark.parametrize("name", ["czarina", "emperor", "corners", "klondike-3"])
def test_the_hint_is_to_draw_when_nothing_else_can_move(name):
    rules = GAMES[name]
    deck = sorted(shuffled(rules.decks, 1), key=lambda card: (card % 13 % 2 == 0, -(card % 13)))
    if rules.wraps:  # queens and a 10 in the cross, and kings for the base
        deck.insert(5, deck.pop(deck.index(12)))
    table, position = deal_out(rules, bytes(deck))
    assert table.moves(position) == [DRAW]
    assert finish(hints.plan_in_force(table, [position], []))[1] == [[DRAW]]


def useful_move_exists(table, position, take_backs=True):
    home, waiting = cards_home(table, position), cards_waiting(position)

    def progress(other):
        return cards_home(table, other) > home or cards_waiting(other) < waiting

    first_pass = table.rules.passes and len(position[REDEALS]) == table.rules.passes - 1
    return bool(first_pass and position[STOCK]) or reachable(table, position, progress, 500, take_backs)


@pytest.mark.parametrize("name", [*list(GAMES)[:8], "indian", "freecell"])
def test_no_moves_left_is_said_exactly_when_only_shuffling_remains(name):
    seen = Counter()
    for seed in range(400):
        table, position = ending(name, seed)
        useful = useful_move_exists(table, position)
        if useful is not None and not table.won(position):
            said = finish(stuck(table, position))
            # Klondike can go on laying cards from its stock to no end, which is shuffling too.
            if name == "klondike" and said and useful:
                assert reachable(table, position, table.won, 20_000) is False
            else:
                assert said != useful, seed
            seen[said] += 1
    assert min(seen[True], seen[False]) >= 5, seen


@every_kind
def test_no_moves_left_is_never_said_on_the_way_to_a_win(name):
    game, _ = easy(name)
    assert not any(finish(stuck(game.table, position)) for position in game.positions)


@pytest.mark.parametrize("name", ["czarina", "emperor", "four-seasons", "rank-and-file", "klondike-3"])
def test_a_take_back_counts_as_a_useful_move(name):
    for seed in range(3_000):
        table, position = ending(name, seed)
        if useful_move_exists(table, position, take_backs=False) is False and useful_move_exists(
            table, position
        ):
            assert not finish(stuck(table, position))
            return
    pytest.fail("No such ending was found.")


@every_kind
def test_with_every_card_seen_hints_finish_what_can_be_won(name):
    finished = 0
    for seed in range(25):
        table, position = ending(name, seed)
        position = tuple(bytes(card % DOWN for card in pile) for pile in position)
        if not position[STOCK] and reachable(table, position, table.won, 1_000):
            positions, moves = [position], []
            while gestures := finish(hints.plan_in_force(table, positions, moves))[1]:
                for move in gestures[0]:
                    assert move in table.moves(positions[-1])
                    positions.append(table.after(positions[-1], move))
                    moves.append(move)
            assert table.won(positions[-1])
            finished += 1
    assert finished


def test_the_hints_spend_fewer_moves_once_a_game_is_all_but_won():
    game = Game("emperor", winnable_deals("emperor", "easy")[0])
    style, weights = plan.player_of(game.table).style, tuned(game.rules)["hints"]
    thrifty, lavish = (
        play(game.table, game.position, "hints", adviser=plan.Player(game.table, weights, each))
        for each in (style, style._replace(lead_price=0))
    )
    assert thrifty.won
    assert len(thrifty.moves) < len(lavish.moves)
