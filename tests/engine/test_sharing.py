"""Daily deals, links between friends, and an address that stays true to the table."""

from datetime import date

import pytest

from benchmarks.desk import Desk
from patience import Game, daily_deal
from tests.engine.test_choosing import fields_of
from tests.engine.test_statistics import DEAL, MOVES

TODAY = "2027-01-05"
CROSS = "stock: 46\ntop: 7D\nleft: 9C\ncentre: 4D\nright: 8H\nbottom: 8D\nfoundations: 5S"


@pytest.fixture
def daily_is_winnable(monkeypatch):
    """On TODAY alone."""
    monkeypatch.setattr(
        "patience.records.choosing.daily_deal", lambda _, day: DEAL + abs((day - date(2027, 1, 5)).days)
    )


def arrive(link, today=TODAY, stored=None):
    desk = Desk("czarina", today=today, stored=stored, **fields_of(link))
    desk.send("think")
    return desk


def calendar(desk):
    return desk.send("calendar", kind="daily", back=0)["calendar"]


@pytest.mark.usefixtures("daily_is_winnable")
@pytest.mark.parametrize("which", ["deal", "challenge"])
@pytest.mark.parametrize(("today", "state"), [(TODAY, "won"), ("2027-01-04", "won"), ("2027-01-06", "late")])
def test_a_daily_deal_won_from_a_friend_s_link_earns_its_day(which, today, state):
    sender = arrive("?daily")
    sender.play(*MOVES)
    friend = arrive(sender.send("share")["links"][which], today)
    friend.send("refresh")
    assert friend.view["title"] == "Daily deal, 5 January 2027"
    friend.play(*MOVES)
    assert calendar(friend)["days"][4]["state"] == state
    friend.send("daily", name=TODAY)
    assert (friend.view["won"], friend.stored[friend.view["id"]]["result"]["aids"]) == (True, [])


@pytest.mark.parametrize("name", ["", TODAY])
def test_an_untouched_daily_deal_does_not_outstay_its_day(name):
    desk = Desk("czarina", today=TODAY)
    desk.send("daily", name=name)
    later = {"stored": desk.stored, "today": "2027-01-06"}
    assert Desk("czarina", **later).view["day"] == ""
    assert (
        Desk("czarina", tab=desk.view["id"], **later, **fields_of(desk.address)).view["day"] == "2027-01-06"
    )
    desk.today = "2027-01-06"
    assert desk.send("refresh")["view"]["deal"] == daily_deal("czarina", date(2027, 1, 6))


@pytest.mark.parametrize("kind", ["daily", "puzzle"])
def test_an_earlier_day_that_was_asked_for_stays_even_when_it_is_restarted(kind):
    desk = Desk("czarina", today=TODAY)
    desk.send(kind, name="2027-01-02")
    for op in ("refresh", "restart", "refresh"):
        desk.send(op)
        assert desk.view["day"] == "2027-01-02"


def test_a_shared_result_gives_the_streak_of_its_own_day(monkeypatch):
    monkeypatch.setattr("patience.records.choosing.daily_deal", lambda *_: DEAL)
    desk = Desk("czarina", today=TODAY)
    for day in (TODAY, "2027-01-06"):  # the second has begun for a friend to the east
        desk.send("daily", name=day)
        desk.play(*MOVES)
    for desk.today in (TODAY, "2027-01-09"):
        assert "Streak: 2 days." in desk.send("share")["links"]["result"]


def test_the_calendar_marks_a_month_that_is_all_won(monkeypatch):
    monkeypatch.setattr("patience.records.choosing.daily_deal", lambda *_: DEAL)
    desk = Desk("czarina", today="2027-02-28", daily="")
    desk.play(*MOVES)
    [won] = desk.stored.values()
    for day in range(1, 28):
        assert not calendar(desk)["full"]
        desk.stored[str(day)] = won | {"id": str(day), "day": f"2027-02-{day:02}"}
    assert calendar(desk)["full"] == "Every day won!"


def test_a_shared_puzzle_carries_its_result():
    sender = arrive("?puzzle")
    sender.play(sender.game.legal_moves()[0])
    links = sender.send("share")["links"]
    assert links["challenge"].startswith(f"?puzzle={TODAY}#")
    friend = Desk("czarina", today=TODAY, **fields_of(links["challenge"]))
    assert (friend.view["title"], friend.view["moves"]) == (sender.view["title"], 0)
    assert "home in 1 move" in friend.send("think")["quiet"]


def test_a_friend_s_reply_goes_beside_the_sender_s_own_game():
    sender = arrive(f"?deal={DEAL}")
    sender.play(*MOVES)
    friend = arrive(sender.send("share")["links"]["challenge"])
    friend.play("d", "d")
    friend.send("end")
    back = arrive(friend.send("share")["links"]["challenge"], stored=sender.stored)
    assert (back.view["id"], back.view["won"]) == (sender.view["id"], True)
    assert back.stored[back.view["id"]]["rival"]["moves"] == "d.d"
    back.send("think")
    assert "friend" in back.buttons


@pytest.mark.parametrize(
    "choice",
    [
        {"op": "new"},
        {"op": "daily", "name": ""},
        {"op": "puzzle", "name": ""},
        {"op": "house", "rules": {"passes": "2"}},
        {"op": "layout", "name": CROSS},
    ],
    ids=lambda choice: choice["op"],
)
def test_the_address_opens_the_same_deal_for_a_friend_and_no_more(choice):
    desk = Desk("czarina", today=TODAY)
    opening = desk.send(**choice)["view"]
    if choice["op"] != "layout":
        desk.play(desk.game.legal_moves()[0])
    friend = arrive(desk.address).view
    assert (friend["piles"], friend["variant"], friend["moves"]) == (opening["piles"], opening["variant"], 0)


def on_a_real_table(*turned_up):
    desk = Desk("czarina")
    desk.send("layout", name=CROSS)
    for card in turned_up:
        desk.send("tap", pile="s", turns_up=card)
    return desk


def test_the_picker_offers_just_the_cards_that_are_unseen():
    question = on_a_real_table("KS").play("d")["which"]
    taken = {card["code"] for card in question["cards"] if not card["copies"]}
    assert taken == {"7D", "9C", "4D", "8H", "8D", "5S", "KS"}
    for card in question["cards"]:
        if card["code"] in ("TD", "QH"):
            assert on_a_real_table(card["text"]).view["piles"]["w"] == [card["code"]]


@pytest.mark.parametrize("meanwhile", ["clock", "undo", "restart"])
def test_a_named_card_can_be_corrected_later(meanwhile):
    desk = on_a_real_table("KS", "2C")
    desk.send(meanwhile)
    assert desk.view["correctable"]
    assert desk.send("named")["which"]["named"][0] == "K♠, card 1 of the stock"
    assert desk.send("correct", index=0, card="7D")["refused"]
    assert desk.send("correct", index=0, card="QS")["notice"]["text"] == "The K♠ is now the Q♠."
    for page in (desk, Desk("czarina", stored=desk.stored, tab=desk.view["id"]), arrive(desk.address)):
        page.play(*["d"] * (2 - page.view["moves"]))
        assert page.view["piles"]["w"] == ["QS", "2C"]


def test_a_correction_that_would_spoil_a_move_is_refused_and_changes_nothing():
    desk = on_a_real_table("6S")
    desk.play("w-f1")
    before = dict(desk.view)
    assert desk.send("correct", index=0, card="QS")["refused"]
    assert desk.view == before


def test_an_address_from_before_cards_were_named_still_finds_the_game():
    desk = on_a_real_table()
    early = desk.address
    desk.send("tap", pile="s", turns_up="KS")
    assert desk.address != early
    for address in (early, desk.address):
        assert arrive(address, stored=desk.stored).view["piles"]["w"] == ["KS"]
    assert Game.from_layout("czarina", fields_of(desk.address)["layout"]).named


def test_a_deal_to_every_pile_asks_for_ten_cards_of_the_game_s_own_suits():
    real, desk = Game("spider-2", 1), Desk("spider-2", 2)
    rows = (f"{name}: {' '.join(cards)}" for name, cards in real.piles().items() if name.startswith("t"))
    desk.send("layout", name="\n".join(["stock: 50", *rows]))
    question = desk.play("d")["which"]
    assert (question["count"], {card["code"][1] for card in question["cards"]}) == (10, {"H", "S"})
    real.play("d")
    dealt = [real.piles()[f"t{number}"][-1] for number in range(1, 11)]
    assert desk.send("tap", pile="s", turns_up=" ".join(dealt))["view"]["piles"] == real.piles()
    assert len(desk.send("named")["which"]["named"]) == 10
