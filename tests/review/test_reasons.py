"""Every statement in a hint or a review is checked against the position, from the legal moves and the piles."""

from functools import cache, reduce
from itertools import accumulate, chain

import pytest

from patience import Game
from patience.cards import DOWN, EMPTY, UNSEEN, label, suit
from patience.player.fallible import plain_move
from patience.player.hints import plan_in_force
from patience.player.seen import count_unseen, seen_after, turned_up, unseen_cards
from patience.review.choice import way_on
from patience.review.faults import faults
from patience.review.hint import line_reason
from patience.review.reasons import explain
from patience.rules.table import DRAW, FOUNDATION, HOME, STOCK, WASTE
from patience.searching import finish
from patience.words import reasons as say
from tests.review.played import played

GAMES = {
    "czarina": 3,
    "emperor": 2,
    "klondike-3": 2,
    "klondike": 1,
    "forty-thieves": 1,
    "freecell": 1,
}  # and how many deals
every_game = pytest.mark.parametrize("name", GAMES)


@cache
def hints(name):
    """The table, view, plan and facts of every hint in some games."""
    given = []
    for deal in range(1, GAMES[name] + 1):
        game = Game(name, deal)
        while True:
            view, plan = finish(plan_in_force(game.table, game.positions, game.line))
            if not plan:
                break
            given.append((game.table, view, plan, explain(game.table, view, plan)))
            game.make(plan[0])
    return given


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
        if target >= FOUNDATION or target < 0:
            return card, "home" if target > 0 else "cell"
        return card, view[target][-1] if view[target] else "space"

    def takes(self, host, card):
        return self.table.takes(bytes([host]), card)

    def unseen_guests(self, host):
        return sum(self.takes(host, card) for card in unseen_cards(self.table, self.view))

    def piles_under(self, card):
        return [pile for pile in self.view[: self.table.width] if pile[-1:] == bytes([card])]

    def precedes(self, card, other):
        return suit(card) == suit(other) and self.table.height[card] < self.table.height[other]

    def face_down(self, view):
        return sum(card >= DOWN for card in b"".join(view[:WASTE]))

    def could_be_home(self, card):
        return (card, "home") in self.legal or card in self.view[HOME]


def builds(check):
    """A statement about a build that is legal now."""
    return lambda s, f: (f.card, f.host) in s.legal and check(s, f)


def moved(card):
    return lambda steps: any(each == card for each, _ in steps)


HINT_CHECKS = {
    say.DRAW: lambda s, f: s.first == [DRAW] and s.view[STOCK],
    say.REDEAL: lambda s, f: s.first == [DRAW] and not s.view[STOCK],
    say.SEND_HOME: lambda s, f: s.planned[0] == (f.card, "home"),
    say.TO_CELL: lambda s, f: s.planned[0] == (f.card, "cell"),
    say.TO_CARD: lambda s, f: s.after[s.target][-f.n - 1 :][:2] == bytes([f.other, f.card]),
    say.TO_SPACE: lambda s, f: (s.after[s.target][0], len(s.after[s.target])) == (f.card, f.n),
    say.WASTE_TO_CARD: lambda s, f: s.source == WASTE and s.planned[0] == (f.card, f.other),
    say.WASTE_TO_SPACE: lambda s, f: s.source == WASTE and s.planned[0] == (f.card, "space"),
    say.BACK_TO_CARD: lambda s, f: s.source >= FOUNDATION and s.planned[0] == (f.card, f.other),
    say.BACK_TO_SPACE: lambda s, f: s.source >= FOUNDATION and s.planned[0] == (f.card, "space"),
    say.WINS: lambda s, f: s.table.won(s.after),
    say.TURNS_OVER: lambda s, f: s.face_down(s.after) < s.face_down(s.view),
    say.REFILLS: lambda s, f: len(s.after[STOCK]) < len(s.view[STOCK]) and len(s.after[s.source]) == 1,
    say.EMPTIES: lambda s, f: not s.after[s.source],
    say.SAFE: lambda s, f: s.target >= FOUNDATION,
    say.FREES_FOR_HOME: lambda s, f: (
        (f.card, "home") in s.later and f.card in s.table.cards(s.after, s.source)
    ),
    say.FREES: lambda s, f: moved(f.card)(s.later) and f.card in s.table.cards(s.after, s.source),
    say.CLEARS: lambda s, f: s.after[s.source][-1] == f.other and (f.card, f.other) in s.later,
    say.MAKES_ROOM: lambda s, f: moved(f.card)(s.later) and (s.source >= FOUNDATION or not s.after[s.source]),
    say.THEN_BUILT: lambda s, f: (f.card, s.after[s.target][-1]) in s.later,
    say.THEN_FOLLOWS: lambda s, f: (f.card, "home") in s.later and s.precedes(s.planned[0][0], f.card),
    say.OPENS: lambda s, f: s.after[s.source][-1] == f.card and f.n == s.unseen_guests(f.card),
    say.UNCOVERS: lambda s, f: s.after[s.source][-1] == f.card,
    say.SAVES: lambda s, f: s.source == WASTE and DRAW in s.moves,
    say.EMPTIES_WASTE: lambda s, f: s.view[WASTE] and not s.after[WASTE],
    say.FREES_CELL: lambda s, f: s.source in s.table.cells,
    say.COMES_UP: lambda s, f: (
        s.moves[: f.n] == [DRAW] * f.n and s.planned[0][0] == s.views[f.n][WASTE][-1] == f.card
    ),
    say.BRINGS_UP: lambda s, f: s.after[WASTE][-1] == f.card,
    say.LOOKING: lambda s, f: s.table.rules.passes is None and UNSEEN in s.view[STOCK],
    say.ONLY_MOVE: lambda s, f: all(place == "space" for _, place in s.legal),
    say.ONLY_TAKEBACKS: lambda s, f: all(card in s.view[HOME] or place == "space" for card, place in s.legal),
    say.NOTHING_BETTER: lambda s, f: True,
    say.WINS_LATER: lambda s, f: s.table.won(s.views[len(s.first) + f.n]),
    say.TURNS_LATER: lambda s, f: s.face_down(s.views[len(s.first) + f.n]) < s.face_down(s.view),
    say.EMPTIES_LATER: lambda s, f: any(
        pile and s.views[len(s.first) + f.n][i] in (b"", bytes([UNSEEN]))
        for view in s.views[: len(s.first) + f.n]
        for i, pile in enumerate(view[: s.table.width])
    ),
    say.HOME_LATER: lambda s, f: moved(f.card)(s.legal) and (f.card, "home") in s.later,
    say.MOVES_LATER: lambda s, f: moved(f.card)(s.legal) and moved(f.card)(s.later),
    say.HOME_CAN_WAIT: lambda s, f: (f.card, "home") in Scene(s.table, s.views[-1], [[DRAW]]).legal,
    say.MOVE_CAN_WAIT: lambda s, f: moved(f.card)(Scene(s.table, s.views[-1], [[DRAW]]).legal),
    say.LOOK_FIRST: lambda s, f: (
        s.table.rules.passes is None and UNSEEN in s.view[STOCK] and moved(f.card)(s.legal)
    ),
    say.COMES_ROUND: lambda s, f: (
        (s.table.rules.passes, s.table.rules.draw, s.view[WASTE][-1]) == (None, 1, f.card)
    ),
    say.CHANGES_ORDER: lambda s, f: (
        (s.table.rules.passes, s.table.rules.draw, s.view[WASTE][-1]) == (None, 3, f.card)
    ),
    say.NEEDED_FOR: lambda s, f: (f.card, "home") in s.legal and (f.other, f.card) in s.planned,
    say.PLACE_FOR_WASTE: lambda s, f: (
        s.could_be_home(f.card) and f.other in s.view[WASTE] and s.takes(f.card, f.other)
    ),
    say.PLACE_FOR: lambda s, f: (
        s.could_be_home(f.card) and s.takes(f.card, f.other) and f.other in b"".join(s.view[:HOME])
    ),
    say.PLACE_FOR_UNSEEN: lambda s, f: s.could_be_home(f.card) and f.n == s.unseen_guests(f.card) > 0,
    say.TWIN_FIRST: lambda s, f: (f.card, "home") in s.legal and b"".join(s.view[:HOME]).count(f.card) == 2,
    say.COVERS_AT_HOME: lambda s, f: (
        (f.card, "home") in s.legal
        and s.precedes(f.other, f.card)
        # It can come back now, or once the hint has put the card where it takes it.
        and (moved(f.other)(s.legal) or (s.planned[0][0] == f.card and s.takes(f.card, f.other)))
    ),
    say.NO_BETTER: lambda s, f: moved(f.card)(s.legal),
    say.BLIND_REFILL: lambda s, f: s.table.rules.refills and s.view[STOCK] and bytes([f.card]) in s.view,
    say.SPENDS_SPACE: lambda s, f: (f.card, "space") in s.legal and s.view[: s.table.width].count(b"") > 1,
    say.SPENDS_LAST_SPACE: lambda s, f: (
        (f.card, "space") in s.legal and s.view[: s.table.width].count(b"") == 1
    ),
    say.ROOM_FOR_OTHER: lambda s, f: any(
        (f.other, place) in s.planned for card, place in s.legal if card == f.card
    ),
    say.COVERS_READY: builds(lambda s, f: (f.host, "home") in s.legal),
    say.COVERS_SOON: builds(
        lambda s, f: (
            s.table.height[f.host] <= 3
            or any(
                s.precedes(top, f.host) and s.table.height[f.host] - s.table.height[top] <= 3
                for top in s.view[HOME]
            )
        )
    ),
    say.BLOCKS: builds(
        lambda s, f: s.precedes(f.other, f.card) and any(f.other in p for p in s.piles_under(f.host))
    ),
    say.TIES_UP: builds(lambda s, f: s.precedes(f.other, f.card) and f.other in s.view[WASTE]),
    say.COVERS_LONE: builds(lambda s, f: bytes([f.host]) in s.piles_under(f.host)),
    say.COVERS_FACE_DOWN: builds(lambda s, f: f.n in [p.count(UNSEEN + DOWN) for p in s.piles_under(f.host)]),
    say.TAKES_PLACE: builds(lambda s, f: f.n == s.unseen_guests(f.host) > 0),
    say.LENGTHENS: builds(lambda s, f: f.n - 1 in map(s.table.run_length, s.piles_under(f.host))),
    say.GOES_LATE: builds(lambda s, f: s.view[WASTE][-1] == f.card and s.table.height[f.card] >= 10),
}


@every_game
def test_what_a_hint_says_is_so(name):
    met = set()
    for table, view, plan, facts in hints(name):
        scene = Scene(table, view, plan)
        for fact in facts:
            assert HINT_CHECKS[fact.phrase](scene, fact), (view, plan[:3], fact.words())
            met.add(fact.phrase)
    assert len(met) >= 10


@every_game
def test_few_hints_give_no_reason(name):
    with_a_choice = [
        facts for *_, facts in hints(name) if facts[-1].phrase not in (say.ONLY_MOVE, say.ONLY_TAKEBACKS)
    ]
    vague = [facts for facts in with_a_choice if facts[-1].phrase in (say.NOTHING_BETTER, say.NO_BETTER)]
    assert len(vague) < 0.05 * len(with_a_choice)


@pytest.mark.parametrize("name", ["czarina", "emperor"])
def test_a_draw_that_passes_over_a_card_for_home_names_it(name):
    passed_over = 0
    for table, view, plan, facts in hints(name):
        ready = {card for card, place in Scene(table, view, plan).legal if place == "home"}
        if plan[0] == [DRAW] and ready:
            passed_over += 1
            assert facts[-1].card in ready, (view, facts[-1].words())
    assert passed_over


def test_the_seven_of_hearts_is_sent_home_or_the_hint_says_why_not():
    game = Game("czarina", 9)
    game.play("d", "w-t1", "d", "d", "w-f1", "t5-t2")
    reason = game.hint().reason
    assert "7♥" in reason
    assert "7 of hearts" in reason.spoken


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


def only_worse_builds(o, f):
    return o.more_on(f.card, f.host) > 0


def only_worse_has_it_home(o, f):
    return o.more_home(f.card) > 0 and any(pile[-1:] == bytes([f.card]) for pile in o.better[:WASTE])


FAULT_CHECKS = {
    **dict.fromkeys(
        (say.COVERS_READY, say.COVERS_SOON, say.BLOCKS, say.TIES_UP, say.COVERS_LONE), only_worse_builds
    ),
    **dict.fromkeys((say.COVERS_FACE_DOWN, say.TAKES_PLACE, say.LENGTHENS, say.GOES_LATE), only_worse_builds),
    **dict.fromkeys((say.PLACE_FOR, say.PLACE_FOR_WASTE, say.PLACE_FOR_UNSEEN), only_worse_has_it_home),
    **dict.fromkeys(
        (say.SPENDS_SPACE, say.SPENDS_LAST_SPACE), lambda o, f: o.more_on(f.card, EMPTY) > 0 > o.more_spaces()
    ),
    **dict.fromkeys((say.BURIES, say.BURIES_OVER, say.CAN_PLAY), lambda o, f: o.more_in_waste(f.card) > 0),
    say.NEEDED_FOR: lambda o, f: o.more_home(f.card) > 0 > o.more_on(f.other, f.card),
    say.ROOM_FOR_OTHER: lambda o, f: any(
        o.more_on(f.card, host) > 0 > o.more_on(f.other, host) for host in range(54)
    ),
    say.BLIND_REFILL: lambda o, f: o.more_on(f.card, EMPTY) < 0 < o.more_on(UNSEEN, EMPTY),
    say.CAN_REFILL: lambda o, f: o.more_on(f.card, EMPTY) > 0 > o.more_on(UNSEEN, EMPTY),
    say.CAN_EMPTY: lambda o, f: o.more_on(f.card, EMPTY) > 0 > o.more_spaces(),
    say.CAN_TURN_OVER: lambda o, f: o.more_on(f.card, UNSEEN) > 0,
    say.CAN_UNCOVER: lambda o, f: o.more_on(f.card, f.other) > 0,
    say.TWIN_FIRST: lambda o, f: o.more_home(f.card) > 0 > o.more_in_waste(f.card),
    say.COVERS_AT_HOME: lambda o, f: o.more_home(f.card) > 0 and f.other in o.better[HOME],
    say.CAN_GO_HOME: lambda o, f: o.more_home(f.card) < 0,
    say.MORE_PLACES: lambda o, f: f.n > 0,
}


@pytest.mark.parametrize("name", ["czarina", "emperor", "klondike-3"])
def test_a_fault_is_a_real_difference_from_the_better_way(name):
    met = set()
    for table, view, plan, _ in hints(name)[::3]:
        worse = view
        for _ in range(30):
            if turned_up(worse) is None and (move := plain_move(table, worse)):
                worse = seen_after(table, worse, move)
        if count_unseen(view):
            better = seen_after(table, view, *chain(*finish(way_on(table, view, plan))))
            for fact, _ in faults(table, view, better, worse):
                assert FAULT_CHECKS[fact.phrase](Outcomes(table, view, better, worse), fact), (
                    view,
                    fact.words(),
                )
                met.add(fact.phrase)
    assert len(met) >= 4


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
