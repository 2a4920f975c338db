import random
import re
from collections import Counter

import pytest

from patience import Game, winnable_deals
from patience.cards import CODES, DOWN, label, shuffled
from patience.player import hints, plan
from patience.review.hint import hint as hint_after
from patience.rules.games import GAMES
from patience.rules.table import DRAW, FOUNDATION, REDEALS, STOCK, WASTE, deal_out
from patience.searching import finish
from patience.solver.stuck import stuck
from tests.search.helpers import cards_home, cards_waiting, ending, followed, ramble, reachable

every_game = pytest.mark.parametrize("name", GAMES)
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def easy(name):
    return followed(name, winnable_deals(name, "easy")[0])


def hard(name):
    return followed(name, winnable_deals(name, "medium")[0])


def reload():
    hints._plans.clear()
    plan._player.cache_clear()


def reshuffled(game, rng):
    """The same moves, on a deck whose unseen cards have changed places."""
    deck = list(shuffled(game.rules.decks, game.deal))
    sizes = game.rules.tableau
    places = [(pile, row) for row in range(max(sizes)) for pile in range(len(sizes)) if row < sizes[pile]]
    piles = game.position[:WASTE]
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


@every_game
def test_hints_never_use_an_unseen_card(name):
    rng, changed = random.Random(1), 0
    line = easy(name)[0].line
    for count in [0, 3, *rng.sample(range(len(line) // 2), 10)]:
        game = Game(name, easy(name)[0].deal)
        game.make(line[:count])
        other = reshuffled(ramble(game, rng, rng.choice([0, 0, 2])), rng)
        hint = game.hint()
        reload()
        assert other.piles() == game.piles()
        assert other.hint() == hint
        changed += other.position != game.position
    assert changed >= 4


@every_game
def test_the_same_moves_get_the_same_hint_after_a_reload_or_an_undo(name):
    game, given = easy(name)
    for count, hint in given[:: len(given) // 6]:
        reload()
        again = Game(name, game.deal)
        again.make(game.line[:count])
        again.make(game.line[count:])
        again.undo()
        assert again.hint() == hint


@every_game
def test_following_hints_ends_in_a_win_or_with_no_hint(name):
    assert easy(name)[0].won
    assert not hard(name)[0].won
    for game, _ in easy(name), hard(name):
        assert game.hint() is None
        stops = [game.positions[stop] for stop in game.stops]
        assert max(Counter(stops).values()) <= (1 if game.rules.passes else 3)


@every_game
def test_hints_never_go_round_in_a_circle_after_a_ramble(name, monkeypatch):
    monkeypatch.setattr(hints, "MOST_DETOURS", 1)
    game, rng = Game(name, easy(name)[0].deal), random.Random(2)
    game.make(easy(name)[0].line[: easy(name)[0].played * 2 // 3])
    for _ in range(3):
        ramble(game, rng, 4)
        for _ in range(5):
            if hint := game.hint():
                game.play(*hint.moves)
    while hint := game.hint():
        game.play(*hint.moves)
        assert game.played < 1_500


def test_a_long_ramble_needs_few_plans(monkeypatch):
    game, rng = Game("four-seasons", 1), random.Random(3)
    while game.played < 2_000:
        game.make([rng.choice([move for move in game.table.moves(game.position) if move != DRAW])])
    reload()
    assert game.hint()
    assert len(hints._plans) <= hints.MOST_DETOURS + 11


@every_game
def test_the_hint_is_to_draw_when_nothing_else_can_move(name):
    rules = GAMES[name]
    deck = sorted(shuffled(rules.decks, 1), key=lambda card: (card % 13 % 2 == 0, -(card % 13)))
    if rules.wraps:  # queens and a 10 in the cross, and kings for the base
        deck.insert(5, deck.pop(deck.index(12)))
    table, position = deal_out(rules, bytes(deck))
    assert table.moves(position) == [DRAW]
    hint = finish(hint_after(table, [position], []))
    assert hint.moves == ["d"]
    assert hint.reason.startswith("Draw from the stock. ")


def check_action(game, count, hint, action):
    before, after = game.positions[count], game.positions[count + len(hint.gesture)]
    source, target = hint.gesture[0][0], hint.gesture[-1][1]
    if source == STOCK:
        assert action == ("Draw from the stock" if before[STOCK] else "Turn the waste over")
        return
    card, extra, place = re.fullmatch(
        r"(?:Move|Take) the (\S+)(?: and the (.*?) ?cards? on it| from the waste| back)? to (.*)", action
    ).groups()
    moved = game.table.cards(after, target)[len(game.table.cards(before, target)) :]
    assert label(moved[0]) == card
    assert len(moved) == (1 if extra is None else 1 + number(extra or "one"))
    assert ("from the waste" in action, " back " in action) == (source == WASTE, source >= FOUNDATION)
    if target >= FOUNDATION:
        assert place == "a foundation"
    else:
        assert place == (f"the {label(before[target][-1])}" if before[target] else "a space")


def number(word):
    return NUMBERS.index(word) if word in NUMBERS else int(word)


def check_claim(game, count, hint, claim):
    """Assert that the claim came true, and return its kind."""
    claim, _, later = re.fullmatch(r"(.*?)( in (\w+) more moves?)?\.", claim).groups()
    due = count + len(hint.gesture) + number(later or "no")
    start, before, after = game.positions[count], game.positions[due - 1], game.positions[due]
    source, target, _ = game.line[due - 1]
    card = re.search(r"\S+[♣♦♥♠]", claim)
    kind = claim.replace(card[0], "card") if card else claim
    rest = game.line[due:]
    checks = {
        "That wins the game": lambda: game.table.won(after),
        "That turns over a card": lambda: (
            cards_waiting(after) < cards_waiting(start)
            and sum(c >= DOWN for c in b"".join(after[:WASTE]))
            < sum(c >= DOWN for c in b"".join(start[:WASTE]))
        ),
        "That empties a pile": lambda: after[:WASTE].count(b"") > start[:WASTE].count(b""),
        "That brings a card from the stock to the tableau": lambda: (
            source != STOCK and len(after[STOCK]) < len(before[STOCK])
        ),
        "That uncovers the card": lambda: label(after[source][-1]) == card[0],
        "That empties the waste": lambda: before[WASTE] and not after[WASTE],
        "The card then goes to a foundation": lambda: (
            target >= FOUNDATION and label(before[source][-1]) == card[0]
        ),
        "The card then leaves the waste": lambda: source == WASTE and label(before[WASTE][-1]) == card[0],
        "That prepares the table for the next draw": lambda: DRAW in rest,
        "No other card needs it": lambda: target >= FOUNDATION and not game.rules.wraps,
        "Looking through it costs nothing, and shows what there is to play": lambda: not game.rules.passes,
        "No other move looks better": lambda: not later,
    }
    assert checks[kind](), (game.deal, count, hint.reason)
    return kind


@every_game
def test_what_a_reason_claims_comes_true(name):
    kinds = set()
    for game, given in easy(name), hard(name):
        for count, hint in given:
            action, claim = hint.reason.split(". ", 1)
            check_action(game, count, hint, action)
            kinds.add(check_claim(game, count, hint, claim))
            assert len(hint.reason) < 130
    assert len(kinds) >= 5


def useful_move_exists(table, position, take_backs=True):
    home, waiting = cards_home(table, position), cards_waiting(position)

    def progress(other):
        return cards_home(table, other) > home or cards_waiting(other) < waiting

    first_pass = table.rules.passes and len(position[REDEALS]) == table.rules.passes - 1
    return bool(first_pass and position[STOCK]) or reachable(table, position, progress, 500, take_backs)


@every_game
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


@every_game
def test_no_moves_left_is_never_said_on_the_way_to_a_win(name):
    game, _ = easy(name)
    assert not any(finish(stuck(game.table, position)) for position in game.positions)


# Corners builds on nothing. In Forty Thieves, a card that takes one back could itself go home.
@pytest.mark.parametrize("name", [name for name in GAMES if name not in ("corners", "forty-thieves")])
def test_a_take_back_counts_as_a_useful_move(name):
    for seed in range(3_000):
        table, position = ending(name, seed)
        if useful_move_exists(table, position, take_backs=False) is False and useful_move_exists(
            table, position
        ):
            assert not finish(stuck(table, position))
            return
    pytest.fail("No such ending was found.")


@every_game
def test_with_every_card_seen_hints_finish_what_can_be_won(name):
    finished = 0
    for seed in range(25):
        table, position = ending(name, seed)
        position = tuple(bytes(card % DOWN for card in pile) for pile in position)
        if not position[STOCK] and reachable(table, position, table.won, 1_000):
            positions, moves = [position], []
            while hint := finish(hint_after(table, positions, moves)):
                for move in hint.gesture:
                    assert move in table.moves(positions[-1])
                    positions.append(table.after(positions[-1], move))
                    moves.append(move)
            assert table.won(positions[-1])
            finished += 1
    assert finished
