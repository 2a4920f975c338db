"""Which game is on the table: links, grades, house rules, layouts and other tabs."""

import pytest

from benchmarks.desk import Desk
from benchmarks.samples import shelf_of
from patience import Game, winnable_deals
from patience.records.choosing import FIRST_GAMES
from patience.rules.games import GAMES


def first_moves(name, deal, count, **house):
    game = Game(name, deal, **house)
    for _ in range(count):
        game.play(game.legal_moves()[0])
    return game.moves


def fields_of(link):
    parts = link.replace("#", "&").lstrip("?&").split("&")
    return dict((*part.split("="), "")[:2] for part in parts)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_comes_back_with_its_history_and_time(name):
    desk = Desk(name, 5)
    desk.ms = 61_000
    desk.play(*first_moves(name, 5, 3))
    desk.send("undo")
    again = Desk(name, stored=dict(desk.stored))
    assert again.view == desk.view
    assert again.view["ms"] == 61_000
    assert again.send("redo")["view"]["piles"] == desk.send("redo")["view"]["piles"]


@pytest.mark.parametrize(
    "leave",
    [
        {"op": "new"},
        {"op": "restart"},
        {"op": "deal", "name": "#1,234"},
        {"op": "daily", "name": ""},
        {"op": "puzzle", "name": ""},
        {"op": "lesson", "name": ""},
        {"op": "house", "rules": {"passes": "2"}},
    ],
    ids=lambda leave: leave["op"],
)
def test_a_game_that_is_left_can_be_returned_to_and_the_host_is_told(leave):
    desk = Desk("emperor", 5)
    first = desk.play("d", "d")["view"]
    reply = desk.send(**leave)
    given_up = leave["op"] in ("new", "restart")
    assert reply["view"]["moves"] == 0
    assert [event["type"] for event in reply["events"]] == ["over"] * given_up + ["deal"]
    assert Desk("emperor", stored=desk.stored, tab=desk.view["id"]).view == desk.view
    games = desk.send("games", most=30)["games"]
    [listed] = games["ended"] if given_up else games["open"]
    assert listed["moves"] == 2
    assert desk.send("resume", name=listed["id"])["view"]["piles"] == first["piles"]


def test_a_link_resumes_its_deal_says_so_and_offers_the_start():
    desk = Desk("emperor", 5)
    desk.play("d")
    Desk("emperor", 6, desk.stored).play("d", "d")
    opened = [Desk("emperor", deal, desk.stored).opening for deal in (5, 6, 7)]
    assert [(reply["view"]["moves"], reply.get("offer")) for reply in opened] == [
        (1, "restart"),
        (2, "restart"),
        (0, None),
    ]
    assert "goes on from move 2" in opened[1]["notice"]["text"]
    assert "notice" not in Desk("emperor", 5, desk.stored, tab=desk.view["id"]).opening


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ({"deal": "abc"}, "'abc' is not a deal number"),
        ({"deal": 1, "moves": "d.t2-t1"}, "Move 2 cannot be played"),
        ({"deal": 1, "beat": "d.t2-t1"}, "Move 2 cannot be played"),
        ({"deal": 1, "beat": "d", "seconds": "soon"}, "not a number of seconds"),
        ({"moves": "d"}, "no deal"),
        ({"deal": 1, "daily": ""}, "both"),
        ({"daily": "2027-02-30"}, "not a date"),
        ({"daily": "2027-06-01"}, "until today"),
        ({"daily": "", "passes": "2"}, "standard rules"),
        ({"passes": "7"}, "7"),
        ({"lesson": "chess"}, "no such lesson"),
        ({"layout": "T1.7D"}, "could not be opened"),
    ],
)
def test_a_bad_link_gets_a_message_and_a_game(link, cause):
    desk = Desk("czarina", **link)
    assert cause in desk.opening["notice"]["text"]
    assert desk.play("d")["view"]["moves"] == 1


def test_a_fault_of_ours_is_not_taken_for_a_refusal(monkeypatch):
    desk = Desk("czarina", 1)
    desk.play("d")

    def broken(*_):
        raise ValueError("a bug")

    monkeypatch.setattr(Game, "make", broken)
    with pytest.raises(ValueError, match="a bug"):
        desk.play("d")
    with pytest.raises(ValueError, match="a bug"):
        Desk("czarina", stored=desk.stored)
    assert len(desk.stored) == 1


def test_the_first_games_are_easy_and_say_so():
    desk, kinds = Desk("czarina"), []
    assert desk.view["deal"] in winnable_deals("czarina", "easy")
    assert "easy" in desk.view["promise"]
    assert desk.play("d")["view"]["promise"] == ""
    for _ in range(FIRST_GAMES + 1):
        kinds.append(desk.play("d")["view"]["kind"])
        desk.send("new")
    assert kinds == ["easy"] * FIRST_GAMES + ["random"]


def test_a_grade_chosen_in_one_game_deals_in_another():
    view = Desk("emperor", settings={"grade": "medium"}).view
    assert view["deal"] in winnable_deals("emperor", "medium")
    assert view["title"] == f"Medium deal {view['deal']}"


def test_no_graded_deal_repeats_until_the_list_is_used_up_despite_restarts(monkeypatch):
    monkeypatch.setattr("patience.records.choosing.winnable_deals", lambda *_: [1, 2, 3])
    desk, deals = Desk("czarina", 9, settings={"grade": "hard"}), []
    for turn in range(9):
        deals.append(desk.send("new")["view"]["deal"])
        assert ("restart" in desk.stored[desk.view["id"]]["aids"]) == (turn >= 3)
        for _ in range(deals[-1]):
            desk.play("d")
            desk.send("restart")
    assert deals == deals[:3] * 3
    assert sorted(deals[:3]) == [1, 2, 3]


def test_choosing_a_deal_reads_only_the_latest_records():
    old = Game("czarina", 1)
    old.play("d")
    desk = Desk("czarina", stored=shelf_of(old, 300) | {"odd": "%%%"}, settings={"grade": "hard"})
    assert (len(desk.sent), desk.aside) == (101, ["%%%"])
    assert Desk("emperor", stored=desk.stored).sent == {}
    for request, most in (
        ({"op": "new"}, 0),
        ({"op": "daily", "name": ""}, 0),
        ({"op": "deal", "name": "1"}, 100),
    ):
        assert desk.send(**request)["view"]
        assert len(desk.sent) == most


def test_a_game_keeps_its_house_rules_in_saves_links_and_new_games():
    desk = Desk("czarina", 1, spaces="Waste", takebacks="no")
    moves = first_moves("czarina", 1, 4, spaces="waste", takebacks=False)
    desk.play(*moves)
    assert desk.view["variant"] == "No take-backs · Spaces fill from the waste"
    rules = dict(desk.send("think")["manual"]["sections"])
    assert "stays there" in rules["Foundations"]
    assert "top card of the waste, or of the stock" in rules["Tableau"]
    link = desk.send("share")["links"]["moves"]
    assert link == f"?deal=1&takebacks=no&spaces=waste#moves={'.'.join(moves)}"
    assert Desk("czarina", **fields_of(link)).view["piles"] == desk.view["piles"]
    assert Desk("czarina", stored=desk.stored).view == desk.view
    assert Desk("czarina", 1, desk.stored).view["moves"] == 0
    assert desk.send("new")["view"]["variant"] == "No take-backs · Spaces fill from the waste"
    assert (desk.view["kind"], desk.send("daily", name="")["view"]["variant"]) == ("random", "")


def test_a_pasted_layout_is_saved_and_shared_and_asks_for_unknown_cards():
    real = Game("czarina", 1)
    hidden = "\n".join(
        f"stock: {'?? ' * 46}" if line.startswith("s") else line for line in real.layout().splitlines()
    )
    desk = Desk("czarina")
    assert desk.send("layout", name="t1: 7D 7D")["refused"]
    desk.send("layout", name=hidden.lower())
    assert desk.view["piles"] == real.piles()
    assert "needs every card" in desk.send("verdict")["notice"]["text"]
    assert "point" in desk.ask("hint")
    assert "view" not in (asked := desk.play("d"))
    assert asked["which"]
    assert desk.send("tap", pile="s", turns_up="7D")["refused"]
    assert desk.send("tap", pile="s", turns_up="jd")["view"]["piles"]["w"] == ["JD"]
    assert Desk("czarina", stored=desk.stored).view["piles"] == desk.view["piles"]
    assert (
        Desk("czarina", **fields_of(desk.send("share")["links"]["moves"])).view["piles"] == desk.view["piles"]
    )


def test_two_tabs_that_play_differently_keep_both_games():
    one = Desk("czarina", 1)
    one.play("d")
    two = Desk("czarina", stored=one.stored)
    one.play("d")
    assert "both versions are kept" in two.play("t1-t4")["notice"]["text"]
    two.play("d")
    assert sorted(record["moves"] for record in one.stored.values()) == ["d.d", "d.t1-t4.d"]


def test_a_tab_that_only_looked_forks_nothing_and_catches_up():
    one = Desk("czarina", 1)
    one.play("d")
    two = Desk("czarina", stored=one.stored)
    two.ask("hint")
    assert "notice" not in one.play("d")
    assert two.send("refresh")["view"]["moves"] == 2
    assert [record["moves"] for record in one.stored.values()] == ["d.d"]
