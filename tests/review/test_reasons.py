"""Every statement in a hint or a review is checked against the position, from the legal moves and the piles."""

import random
from functools import cache, reduce
from itertools import accumulate, chain

import pytest

from patience import Game
from patience.cards import DOWN, EMPTY, UNSEEN, label, suit
from patience.player.fallible import plain_move
from patience.player.hints import plan_in_force
from patience.player.plan import player_of
from patience.player.seen import as_seen, seen_after, turned_up, unseen_cards
from patience.review.faults import HARMS, KINDS, faults
from patience.review.hint import explain, line_reason, recent_steps
from patience.review.plans import steps_along
from patience.review.reasons import against, goal, purposes, rivals
from patience.rules.notation import split_moves
from patience.rules.table import CELLS, DRAW, FOUNDATION, FOUNDATIONS, HOME, STOCK, WASTE
from patience.score.features import Weights
from patience.searching import finish
from patience.words import reasons as say
from patience.words.phrase import Phrase
from tests.review.played import played

DEALS = {"czarina": 4, "emperor": 2, "klondike-3": 1, "klondike": 1, "forty-thieves": 1, "freecell": 1}
DEALS |= {"spider-2": 1, "yukon": 3}
RECENT = {}  # the moves that led to each view
every_game = pytest.mark.parametrize("name", DEALS)


@cache
def hints(name):
    """The table, view and plan of every hint in some games. The player often strays."""
    given = []
    for deal in range(1, DEALS[name] + 1):
        game, rng = Game(name, deal), random.Random(deal)
        while game.played < 200:
            view, plan = finish(plan_in_force(game.table, game.positions, game.line))
            if not plan:
                break
            given.append((game.table, view, plan))
            RECENT[view] = recent_steps(*game.so_far())
            strays = rng.random() < 0.15
            game.make([rng.choice(game.table.moves(view))] if strays else plan[0])
    return given


def all_that_could_be_said(table, view, plan):
    steps = steps_along(table, view, plan)
    warnings = [against(table, view, rival, steps) for rival in rivals(table, view, steps[0])]
    return [fact for fact in (*purposes(table, steps), *warnings, goal(table, steps)) if fact]


class Scene:
    """A view, and the single moves of a plan from it."""

    def __init__(self, table, view, plan):
        self.table, self.view, self.first = table, view, plan[0]
        self.after = reduce(table.after, plan[0], view)
        self.moves = list(chain(*plan))
        self.views = list(accumulate(self.moves, table.after, initial=view))
        self.source = plan[0][0][0]
        self.target = plan[0][-1][1]
        self.legal = [self.described(view, move) for move in table.moves(view) if move != DRAW]
        self.planned = [
            self.described(*step) for step in zip(self.views, self.moves, strict=False) if step[1] != DRAW
        ]
        self.later = self.planned[len(plan[0]) :]

    def described(self, view, move):
        """The card that moves, and where to: a card, "home", "space" or "cell"."""
        source, target, count = move
        card = self.table.cards(view, source)[-count]
        if target in FOUNDATIONS | CELLS:
            return card, "cell" if target in CELLS else "home"
        return card, view[target][-1] if view[target] else "space"

    def takes(self, host, card):
        return self.table.takes(bytes([host]), card)

    def unseen_guests(self, host):
        """The unseen cards that fit on it. Those that start a foundation never count."""
        cards = unseen_cards(self.table, self.view)
        return sum(self.takes(host, card) and self.table.height[card] > 1 for card in cards)

    def could_be_played(self, card):
        drawn = (*self.view[:WASTE], bytes([card]), *self.view[STOCK:])
        moves = [move for move in self.table.moves(drawn) if move[0] == WASTE]
        return any(self.described(drawn, move)[1] != "space" for move in moves)

    def piles_under(self, card):
        return [pile for pile in self.view[: self.table.width] if pile[-1:] == bytes([card])]

    def precedes(self, card, other):
        return suit(card) == suit(other) and self.table.height[card] < self.table.height[other]

    def face_down(self, view):
        return sum(card >= DOWN for card in b"".join(self.table.tableau(view)))


def builds(check):
    """A statement about a build that is legal now."""
    return lambda s, f: (f.card, f.host) in s.legal and check(s, f)


def sends_home(check):
    """A statement about a card that can go home now."""
    return lambda s, f: (f.card, "home") in s.legal and check(s, f)


def moved(card, steps):
    return any(each == card for each, _ in steps)


HINT_CHECKS = {
    say.WINS: lambda s, f: s.table.won(s.after),
    say.COMPLETES: lambda s, f: s.table.cards_home(s.after) == s.table.cards_home(s.view) + 13,
    say.COMPLETES_LATER: lambda s, f: (
        s.views[len(s.first) + f.n][HOME] != s.views[len(s.first) + f.n - 1][HOME]
    ),
    say.IN_SUIT: lambda s, f: (
        list(s.after[s.target][-f.n :]) == [s.after[s.target][-1] + i for i in range(f.n)][::-1]
    ),
    say.FILLS_TO_DEAL: lambda s, f: DRAW in s.moves and not s.view[s.target],
    say.DEAL_COMES: lambda s, f: s.table.rules.deals and DRAW in s.moves,
    say.ALL_TIDY: lambda s, f: all(
        s.face_down(after) == s.face_down(s.view)
        and after[HOME] == s.view[HOME]
        and b"" not in s.table.tableau(after)
        for after in (s.table.after(s.view, move) for move in s.table.moves(s.view) if move != DRAW)
    ),
    say.OFF_SUIT: builds(lambda s, f: suit(f.card) != suit(f.host)),
    say.SPLITS_SUIT: lambda s, f: moved(f.card, s.legal) and f.other == f.card + 1,
    say.THEN_GOES: lambda s, f: (f.card, f.host) in s.later and s.after[s.target][-1] == f.host,
    say.TURNS_OVER: lambda s, f: s.face_down(s.after) < s.face_down(s.view),
    say.REFILLS: lambda s, f: len(s.after[STOCK]) < len(s.view[STOCK]) and len(s.after[s.source]) == 1,
    say.EMPTIES: lambda s, f: not s.after[s.source],
    say.FREES_FOR_HOME: lambda s, f: (
        (f.card, "home") in s.later and f.card in s.table.cards(s.after, s.source)
    ),
    say.FREES_FOR_HOST: lambda s, f: (
        (f.card, f.host) in s.later and f.card in s.table.cards(s.after, s.source)
    ),
    say.FREES: lambda s, f: moved(f.card, s.later) and f.card in s.table.cards(s.after, s.source),
    say.CLEARS: lambda s, f: s.after[s.source][-1] == f.host and (f.card, f.host) in s.later,
    say.MAKES_SPACE: lambda s, f: (f.card, "space") in s.later and not s.after[s.source],
    say.MAKES_ROOM: lambda s, f: (
        moved(f.card, s.later) and (s.source in FOUNDATIONS or not s.after[s.source])
    ),
    say.THEN_BUILT: lambda s, f: (f.card, s.after[s.target][-1]) in s.later,
    say.THEN_FOLLOWS: lambda s, f: (f.card, "home") in s.later and s.precedes(s.planned[0][0], f.card),
    say.LEADS_TO_PLACE: lambda s, f: (
        s.source in FOUNDATIONS
        and any(
            card == f.card and s.table.cards(view, s.target)[-1] == host
            for card, host in s.later
            for view in s.views[1:]
            if view[s.target]
        )
    ),
    say.STARTS: lambda s, f: len(s.table.cards(s.after, s.target)) == 1 and s.target in FOUNDATIONS,
    say.SAFE: lambda s, f: s.planned[0] == (f.card, "home"),
    say.UNBLOCKS: lambda s, f: (
        s.source == WASTE and f.card in s.after[WASTE] and s.precedes(f.card, s.planned[0][0])
    ),
    say.GIVES_PLACE: lambda s, f: f.card in s.after[WASTE] and s.takes(s.after[s.target][-1], f.card),
    say.SAVES: lambda s, f: s.source == WASTE and s.view[STOCK],
    say.FREES_CELL: lambda s, f: s.source in s.table.cells,
    say.UNCOVERS: lambda s, f: s.after[s.source][-1] == f.card,
    say.COMES_UP: lambda s, f: (
        s.moves[: f.n] == [DRAW] * f.n and s.planned[0][0] == s.views[f.n][WASTE][-1] == f.card
    ),
    say.BRINGS_UP: lambda s, f: s.after[WASTE][-1] == f.card,
    say.LOOKING: lambda s, f: s.table.rules.passes is None and UNSEEN in s.view[STOCK],
    say.NO_PLACE: lambda s, f: s.view[WASTE][-1] == f.card and not moved(f.card, s.legal),
    say.ONLY_A_SPACE: lambda s, f: (f.card, "space") in s.legal and not s.could_be_played(f.card),
    say.MAY_FIT: lambda s, f: f.n == sum(map(s.could_be_played, unseen_cards(s.table, s.view))),
    say.WINS_LATER: lambda s, f: s.table.won(s.views[len(s.first) + f.n]),
    say.TURNS_LATER: lambda s, f: s.face_down(s.views[len(s.first) + f.n]) < s.face_down(s.view),
    say.EMPTIES_LATER: lambda s, f: any(
        pile and s.views[len(s.first) + f.n][i] in (b"", bytes([UNSEEN]))
        for view in s.views[: len(s.first) + f.n]
        for i, pile in enumerate(view[: s.table.width])
    ),
    say.NO_HURRY: lambda s, f: (
        moved(f.card, s.legal) and moved(f.card, Scene(s.table, s.after, [[DRAW]]).legal)
    ),
    say.COMES_ROUND: lambda s, f: (
        (s.table.rules.passes, s.table.rules.draw, s.view[WASTE][-1]) == (None, 1, f.card)
    ),
    say.CHANGES_ORDER: lambda s, f: (
        (s.table.rules.passes, s.table.rules.draw, s.view[WASTE][-1]) == (None, 3, f.card)
    ),
    say.NEEDED_FOR: sends_home(lambda s, f: (f.other, f.card) in s.planned),
    say.PLACE_FOR_WASTE: sends_home(
        lambda s, f: f.other in s.view[WASTE] and s.takes(f.card, f.other) and s.table.height[f.other] > 1
    ),
    say.PLACE_FOR_UNSEEN: sends_home(lambda s, f: 0 < f.n <= s.unseen_guests(f.card)),
    say.TWIN_FIRST: sends_home(
        lambda s, f: (
            s.view[HOME].count(s.table.follows[f.card]) == 1
            and b"".join(s.view[:HOME]).count(f.card) + unseen_cards(s.table, s.view).count(f.card) == 2
        )
    ),
    say.COVERS_AT_HOME: sends_home(
        lambda s, f: (
            s.precedes(f.other, f.card)
            # It can come back now, or once the hint has moved a card.
            and any(
                s.table.takes(pile, f.other) for pile in s.view[: s.table.width] + s.after[: s.table.width]
            )
        )
    ),
    say.SPENDS_SPACE: lambda s, f: (f.card, "space") in s.legal,
    say.COVERS_READY: builds(lambda s, f: (f.host, "home") in s.legal),
    say.BLOCKS: builds(
        lambda s, f: s.precedes(f.other, f.card) and any(f.other in p for p in s.piles_under(f.host))
    ),
    say.TIES_UP: builds(lambda s, f: s.precedes(f.other, f.card) and f.other in s.view[WASTE]),
    say.COVERS_LONE: builds(lambda s, f: bytes([f.host]) in s.piles_under(f.host)),
    say.COVERS_FACE_DOWN: builds(lambda s, f: f.n in [p.count(UNSEEN + DOWN) for p in s.piles_under(f.host)]),
    say.TAKES_PLACE: builds(lambda s, f: 0 < f.n <= s.unseen_guests(f.host)),
    say.LENGTHENS: builds(lambda s, f: max(map(s.table.run_length, s.piles_under(f.host))) > 1),
    say.GOES_LATE: builds(lambda s, f: s.view[WASTE][-1] == f.card and s.table.height[f.card] >= 10),
}


@every_game
def test_all_that_a_hint_could_say_is_so(name):
    met = set()
    for table, view, plan in hints(name):
        scene = Scene(table, view, plan)
        for fact in all_that_could_be_said(table, view, plan):
            assert HINT_CHECKS[fact.phrase](scene, fact), (view, plan[:3], fact.words())
            met.add(fact.phrase)
    assert len(met) >= 8


def test_every_kind_of_reason_has_a_check():
    kinds = {phrase for phrase in vars(say).values() if isinstance(phrase, Phrase)}
    assert kinds - {*HINT_CHECKS, *FAULT_CHECKS} == {say.RULE, say.BY_NOW}  # each has a test of its own
    assert set(FAULT_CHECKS) == set(KINDS)


@every_game
def test_few_hints_give_no_reason_or_the_reason_before(name):
    bare = again = 0
    before, advised = set(), None
    for table, view, plan in hints(name):
        said = {fact.words() for fact in explain(table, view, plan, RECENT[view])[0]}
        bare += not said
        again += bool(said & before) and RECENT[view][0].move == advised
        before, advised = said, plan[0][-1]
    assert bare < 0.05 * len(hints(name))
    assert again < 0.03 * len(hints(name))


@pytest.mark.parametrize("name", ["czarina", "emperor"])
def test_a_move_that_the_player_has_passed_over_is_not_warned_against_again(name):
    warned = 0
    for table, view, plan in hints(name):
        warning = [fact for fact in explain(table, view, plan)[0] if fact.phrase in HARMS]
        if warning and plan == [[DRAW]] and view[WASTE][-1:] != bytes([warning[0].card]):
            then = (*view[:WASTE], view[WASTE] + bytes([UNSEEN]), view[STOCK][1:], *view[HOME:])
            assert warning[0] not in explain(table, then, plan, steps_along(table, view, plan))[0]
            warned += 1
    assert warned


@pytest.mark.parametrize("name", ["czarina", "emperor"])
def test_a_hint_cites_only_a_rule_that_asks_for_its_move_or_is_against_the_one_that_it_warns_of(name):
    cited = set()
    for table, view, plan in hints(name):
        if habit := explain(table, view, plan, RECENT[view])[1]:
            cited.add(habit)
            if plan[0] == [DRAW]:
                others = [seen_after(table, view, move) for move in table.moves(view) if move != DRAW]
                assert any(
                    habit.verdict(table, view, end) < 0 or habit.excepts(table, view, end) for end in others
                )
            else:
                assert habit.verdict(table, view, seen_after(table, view, *plan[0])) > 0
    assert len(cited) >= 3


def test_the_seven_of_hearts_is_sent_home_or_the_hint_says_why_not():
    game = Game("czarina", 9)
    game.play("d", "w-t1", "d", "d", "w-f1", "t5-t2")
    reason = game.hint().reason
    assert "7♥" in reason
    assert "7 of hearts" in reason.spoken


def test_a_two_is_not_kept_as_a_place_for_aces():
    game = Game("emperor", 17969)
    for _ in range(40):
        view, plan = finish(plan_in_force(game.table, game.positions, game.line))
        for fact in all_that_could_be_said(game.table, view, plan):
            assert "2♠ home yet: it is a place" not in fact.words()
        game.make(plan[0])


def test_a_build_like_one_that_was_passed_over_says_what_has_changed():
    game = Game("emperor", 17969)
    opening = (
        "t7-f1 t5-t3 d d d d d d d w-t9 d w-t2 t7-t2 d d d d d w-t2 t8-t2 t8-f2 t6-t8 d w-t3 t1-t3 d w-t4"
    )
    game.play(*split_moves(f"{opening} t1-t4 d d w-t9 t7-t9 d d"))

    def said():
        view = as_seen(game.position, stock_seen=False)
        facts, _ = explain(game.table, view, [[(WASTE, 5, 1)]], recent_steps(*game.so_far()))
        return " ".join(fact.words() for fact in facts)

    assert "By now" not in said()  # of the first 10♦ for the J♣
    game.play(*split_moves("d w-t8 t10-t8 d d d d"))  # it is buried, and so is the 10♥
    assert said() == "By now 2 cards like it are buried in the waste."


class Outcomes:
    """Where two ways of playing from one view end."""

    def __init__(self, table, start, better, worse):
        self.table, self.start, self.better, self.worse = table, start, better, worse

    def on(self, view, card, host):
        """How many times the card lies directly on the host, which may be EMPTY or a face-down UNSEEN."""
        piles = [bytes([EMPTY]) + bytes(card % DOWN for card in pile) for pile in view[: self.table.width]]
        return sum(pile.count(bytes([host, card])) for pile in piles)

    def more_on(self, card, host):
        """How many more times it does after the worse way."""
        return self.on(self.worse, card, host) - self.on(self.better, card, host)

    def more_home(self, card):
        def home(view):
            return sum(card in self.table.cards(view, FOUNDATION + i) for i in range(len(view[HOME])))

        return home(self.worse) - home(self.better)

    def more_in_waste(self, card):
        return (self.worse[WASTE] + self.worse[STOCK]).count(card) - (
            self.better[WASTE] + self.better[STOCK]
        ).count(card)

    def more_spaces(self):
        return self.worse[: self.table.width].count(b"") - self.better[: self.table.width].count(b"")

    def sent_home(self, card):
        """Whether the worse way itself sent the card home, and the better did not."""
        return (
            self.more_home(card)
            > 0
            < Outcomes(self.table, self.start, self.start, self.worse).more_home(card)
        )

    def put_on(self, card, host):
        """The same for laying it on the host."""
        return self.on(self.worse, card, host) > max(
            self.on(view, card, host) for view in (self.start, self.better)
        )


FAULT_CHECKS = {
    **dict.fromkeys(
        [phrase for phrase in HARMS if "{host}" in phrase.text],
        lambda o, f: o.put_on(f.card, f.host),
    ),
    **dict.fromkeys(
        (say.PLACE_FOR_WASTE, say.PLACE_FOR_UNSEEN),
        lambda o, f: (
            o.sent_home(f.card) and any(pile[-1:] == bytes([f.card]) for pile in o.table.tableau(o.better))
        ),
    ),
    **dict.fromkeys((say.BURIES_OVER, say.CAN_PLAY), lambda o, f: o.more_in_waste(f.card) > 0),
    say.NEEDED_FOR: lambda o, f: o.sent_home(f.card) and o.more_on(f.other, f.card) < 0,
    say.TWIN_FIRST: lambda o, f: o.sent_home(f.card) and o.table.follows[f.card] not in o.worse[HOME],
    say.COVERS_AT_HOME: lambda o, f: o.sent_home(f.card) and f.other in o.better[HOME],
    say.SPENDS_SPACE: lambda o, f: o.put_on(f.card, EMPTY) and o.more_spaces() < 0,
    say.SPENDS_CELL: lambda o, f: bytes([f.card]) in o.table.in_cells(o.worse),
    say.CAN_TAKE_BACK: lambda o, f: (
        not o.sent_home(f.card) and o.more_home(f.card) > 0 > o.more_on(f.other, f.card)
    ),
    say.SPLITS_SUIT: lambda o, f: o.on(o.worse, f.card, f.card + 1) < o.on(o.start, f.card, f.other),
    say.CAN_JOIN: lambda o, f: f.host == f.card + 1 and o.more_on(f.card, f.host) < 0,
    say.CAN_TURN_OVER: lambda o, f: o.more_on(f.card, UNSEEN) > 0,
    say.CAN_EMPTY: lambda o, f: o.more_on(f.card, EMPTY) > 0 > min(o.more_spaces(), o.more_on(UNSEEN, EMPTY)),
    say.CAN_UNCOVER: lambda o, f: o.more_on(f.card, f.other) > 0,
    say.CAN_GO_HOME: lambda o, f: o.more_home(f.card) < 0,
}


def contrasts(name):
    """A view, where the hints' plan ends, a move of the player's, and where plain habits go on to from it."""
    rng = random.Random(name)
    for table, view, plan in hints(name)[::2]:
        own = worse = seen_after(table, view, rng.choice(table.moves(view)))
        for _ in range(10):
            if turned_up(worse) is None and (move := plain_move(table, worse)):
                worse = seen_after(table, worse, move)
        yield table, view, seen_after(table, view, *chain(*plan[:12])), own, worse


@every_game
def test_a_fault_is_true_of_the_moves_really_played(name):
    met = set()
    for table, view, better, own, worse in contrasts(name):
        for end, found in (
            (worse, faults(table, view, better, worse)),
            (own, faults(table, view, better, worse, own)),
        ):
            for fact, _ in found:
                assert FAULT_CHECKS[fact.phrase](Outcomes(table, view, better, end), fact), (
                    view,
                    fact.words(),
                )
                met.add(fact.phrase)
    assert len(met) >= 4


def queen_on_the_king():
    """Czarina 67 after four draws: the view, and that with the Q♦ built on the K♦."""
    game = Game("czarina", 67)
    game.play("d", "d", "d", "d")
    view = as_seen(game.position, stock_seen=False)
    return game, view, seen_after(game.table, view, (WASTE, 2, 1))


@pytest.mark.parametrize(
    ("feature", "phrase"),
    [("card", say.GOES_LATE), ("takes_any", say.TAKES_PLACE), ("waits_for_waste", say.TIES_UP)],
)
def test_the_fault_given_is_the_one_that_the_score_minds_most(feature, phrase, monkeypatch):
    game, view, built = queen_on_the_king()

    def parts(_, position):
        return dict.fromkeys(Weights._fields, 0) | {feature: 40 if position == built else 0}

    monkeypatch.setattr(type(player_of(game.table).score_for(view)), "parts", parts)
    assert faults(game.table, view, view, built)[0].fact.phrase is phrase


def test_a_fault_names_the_card_that_was_built_on_and_not_one_that_the_hints_would_go_on_to():
    game, view, built = queen_on_the_king()
    # The K♣ comes back onto the A♦, and the Q♦ moves over to it.
    shifted = seen_after(game.table, built, (FOUNDATION, 0, 1), (2, 0, 1))
    found = [fault.fact.words() for fault in faults(game.table, view, view, shifted, built)]
    assert found
    assert all("the Q♦ on the K♦" in words or "on the lone K♦" in words for words in found)


def test_a_comparison_speaks_of_the_move_that_was_tried():
    game, _, _ = queen_on_the_king()
    assert "Do not put the Q♦ on the K♦" in game.compare("w-t3").reason


@pytest.mark.parametrize("name", ["czarina", "emperor", "klondike", "freecell"])
def test_each_gesture_of_a_winning_line_is_named_and_nearly_all_are_explained(name):
    game = next(game for deal in range(1, 9) if (game := played(name, deal, "quick")).won)
    game.go_to(0)
    line, explained = [[move] for move in game.line], 0
    for i, gesture in enumerate(line):
        reason = line_reason(game.table, game.positions[i], line[i:])
        source, _, count = gesture[0]
        assert source == STOCK or label(game.table.cards(game.positions[i], source)[-count]) in reason
        assert "unseen" not in reason
        explained += reason.count(".") > 1
    assert explained > 0.9 * len(line)
