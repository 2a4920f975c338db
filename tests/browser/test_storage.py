import json
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.desk import Desk
from benchmarks.samples import shelf_of
from patience import Game
from tests.browser.player import PHONE

PUT = """entries => new Promise(done => {
    indexedDB.open("imperial-patience").onsuccess = ({target: {result: db}}) => {
        const transaction = db.transaction("games", "readwrite");
        for (const [key, value] of entries) transaction.objectStore("games").put(value, key);
        transaction.oncomplete = () => done(db.close());
    };
})"""
SKIP_FIVE_MINUTES = (
    "() => { const now = performance.now.bind(performance); performance.now = () => now() + 3e5 }"
)
FILL_STORAGE = """() => { window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError") } }"""
SAMPLE = Path(__file__).parent.parent / "samples/format-1.json"


def take(player, path, said):
    with player.page.expect_file_chooser() as chooser:
        player.press("Import a file")
    chooser.value.set_files(path)
    expect(player.page.locator("#import-result")).to_contain_text(said)


def test_nothing_that_a_player_does_loses_the_game(visit, server):
    name = "emperor"
    player, game = visit(f"{name}/?deal=3"), Game(name, 3)
    page = player.page
    player.play(game, "d", "d", "d")
    player.press("Undo", "Menu", "Practice and rules", "Close", "Menu", "Settings", "Close")
    game.undo()
    page.set_viewport_size({"width": 640, "height": 360})
    page.reload()
    player.ready().sees(game)
    for path in ("corners/", f"{name}/?deal=4", f"{name}/"):
        page.goto(server.site + path)
        player.ready()
    player.sees(game)
    player.press("Redo")
    game.redo()
    player.sees(game)


def test_two_tabs_on_one_game_lose_neither(visit):
    one, first, second = visit("czarina/?deal=1"), Game("czarina", 1), Game("czarina", 1)
    one.play(first, "d")
    two = visit(
        "czarina/?deal=1",
        one.page.context,
        script="addEventListener('focus', e => e.stopImmediatePropagation())",
    )
    second.play("d")
    one.play(first, "d")
    two.play(second, "t1-t4")
    expect(two.bar).to_contain_text("both versions are kept")
    two.play(second, "d")
    assert sorted(record["moves"] for record in two.stored()) == ["d.d", "d.t1-t4.d"]
    for player, game in ((one, first), (two, second)):
        player.page.reload()
        player.ready().sees(game)


def test_a_tab_that_comes_back_catches_up(visit):
    one, game = visit("czarina/?deal=1"), Game("czarina", 1)
    one.play(game, "d")
    two = visit("czarina/", one.page.context)
    two.play(game, "d", "d")
    one.page.evaluate("dispatchEvent(new Event('focus'))")
    one.sees(game)


def test_damaged_and_later_saves(visit):
    player, game = visit("czarina/?deal=1"), Game("czarina", 1)
    player.play(game, "d")
    player.page.evaluate(PUT, [["bad", "%%%"], [7, {"format": 1}], ["later", {"format": 9}]])
    player.page.evaluate("for (const key in localStorage) localStorage.setItem(key, '{\"piles\": 5}')")
    again = visit("czarina/", player.page.context)
    expect(again.bar).to_contain_text("2 saved games could not be read")
    again.play(game, "d")
    # Of a full shelf only the latest are read, so a damaged old game waits until something needs it.
    shelf = shelf_of(game, 150)
    shelf["old0"]["ms"] = -1
    again.page.evaluate(PUT, list(shelf.items()))
    visit("czarina/?deal=1", player.page.context).sees(game)
    assert again.stored("set-aside") == [{"format": 1}, "%%%"]
    again.press("Menu", "Your games")
    expect(again.page.locator("#stats-totals")).to_contain_text("Played150")
    assert again.stored("set-aside")[2:] == [shelf["old0"]]
    assert {"format": 9} in again.stored()


def test_a_failure_to_save_stays_in_view_until_saving_has_caught_up(visit):
    player, game = visit("emperor/?deal=1"), Game("emperor", 1)
    warning = player.page.get_by_text("not letting the game save").first
    player.play(game, "d")
    player.page.evaluate(FILL_STORAGE)
    player.play(game, "d", "d")
    expect(warning).to_be_visible()
    assert [record["moves"] for record in player.stored()] == ["d"]
    player.press("Menu", "Your games")
    take(player, SAMPLE, "Nothing was imported. The import failed")
    expect(warning).to_be_visible()
    player.page.evaluate("() => { IDBObjectStore.prototype.put = put }")
    expect(warning).to_be_hidden()
    assert [record["moves"] for record in player.stored()] == ["d.d.d"]


def test_a_failed_read_is_owned_up_to(visit):
    player = visit("czarina/?deal=1")
    player.page.evaluate("""() => { for (const kind of [IDBObjectStore, IDBIndex])
        kind.prototype.getAll = () => { throw new DOMException("lost", "UnknownError") } }""")
    player.press("Menu", "Your games")
    player.page.get_by_label("Saved games").check()
    expect(player.page.locator("#games-error")).to_contain_text("could not be read")
    expect(player.page.locator("#games-none")).to_be_hidden()
    player.press("Close", "Menu", "Your games", "Export everything")
    expect(player.page.locator("#import-result")).to_contain_text("The export failed")


def test_a_connection_that_closes_silently_is_made_again(visit):
    catch = """const open = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...all) { window.db ??= this; return open.apply(this, all) }"""
    player, game = visit("czarina/?deal=1", script=catch), Game("czarina", 1)
    player.play(game, "d", "d")
    player.page.evaluate("db.close()")
    player.play(game, *["d"] * 6)
    player.press("Menu", "Your games")
    expect(player.page.locator("#stats-totals")).to_contain_text("Played1")
    assert [record["cursor"] for record in player.stored()] == [8]


def test_a_move_that_has_shown_survives_though_the_store_never_got_it(visit):
    player, game = visit("czarina/?deal=1"), Game("czarina", 1)
    player.play(game, "d")
    player.stored()
    player.page.evaluate("() => { IDBObjectStore.prototype.get = () => Object.create(IDBRequest.prototype) }")
    player.play(game, "d")
    player.page.reload()
    player.ready().sees(game)
    assert [record["moves"] for record in player.stored()] == ["d.d"]
    assert not any("unsaved" in key for key in player.page.evaluate("Object.keys(localStorage)"))


def test_what_release_1_0_set_aside_comes_back_on_opening_and_on_import(visit, tmp_path):
    desk = Desk("freecell", 1)
    desk.play("t1-c1")
    [record], unknown = desk.stored.values(), {"format": 9, "game": "spider"}
    player = visit("czarina/?deal=1")
    player.page.evaluate(PUT.replace('"games"', '"set-aside"'), [[1, record], [2, unknown]])
    visit("freecell/", player.page.context).sees(desk.game)
    assert player.stored("set-aside") == [unknown]

    old = {"app": "imperial-patience", "format": 1, "games": [], "setAside": [record, unknown]}
    (tmp_path / "old.json").write_text(json.dumps(old), "utf-8")
    other = visit("czarina/?deal=1")
    other.press("Menu", "Your games")
    take(other, tmp_path / "old.json", "Imported 1 game; 0 already here. 1 game needs a later release")
    take(other, tmp_path / "old.json", "Imported 0 games; 1 already here.")
    assert (other.stored(), other.stored("set-aside")) == ([record], [unknown])


def test_a_tab_killed_in_mid_move_keeps_a_whole_game(visit):
    player, game = visit("emperor/?deal=1"), Game("emperor", 1)
    player.play(game, "d", "d")
    player.stored()
    player.page.evaluate(
        "for (let i = 0; i < 30; i++) dispatchEvent(new KeyboardEvent('keydown', {key: 'd'}))"
    )
    player.page.close()
    again = visit("emperor/", player.page.context)
    game.play(*["d"] * (len(again.piles()["w"]) - 2))
    again.sees(game)


def test_a_worker_that_dies_is_replaced_and_keeps_a_link_s_moves(take_up):
    player, game = take_up("czarina", 1, ["d", "d", "d", "t1-t4"])
    player.page.evaluate("early.worker.terminate()")
    player.play(game, "d")
    expect(player.bar).to_contain_text("started again")
    player.press("Menu", "Your games")
    expect(player.page.locator("#stats-totals")).to_contain_text("Played1")
    assert [record["moves"] for record in player.stored()] == ["d.d.d.t1-t4.d"]


def games_of(player):
    """The stored games, without what marking adds to them in the background."""
    return [record | {"marks": None, "rev": 0} for record in player.stored() if "moves" in record]


def test_export_and_import(visit, tmp_path):
    player = visit("czarina/", **PHONE)
    player.press("Menu", "Your games")
    take(player, SAMPLE, "Imported 9 games")
    expect(player.page.locator("#import-result")).to_be_in_viewport()
    player.press("Close", "Menu", "Settings")
    player.page.get_by_text("More settings").click()
    player.page.get_by_label("Light").check()
    player.press("Close", "Menu", "Your games")
    take(player, SAMPLE, "Imported 0 games")
    with player.page.expect_download() as download:
        player.press("Export everything")
    other = visit("czarina/", color_scheme="dark")
    other.press("Menu", "Your games")
    (tmp_path / "deep.json").write_text("[" * 5_000 + "]" * 5_000, "utf-8")
    take(
        other,
        tmp_path / "deep.json",
        "Nothing was imported. The file is not an export: it is nested too deeply",
    )
    take(other, Path(__file__), "Nothing was imported. The file is not an export")
    assert other.stored() == []
    take(other, download.value.path(), "Imported 9 games")
    (tmp_path / "resaved.txt").write_text(download.value.path().read_text("utf-8"), "utf-16")
    take(other, tmp_path / "resaved.txt", "Imported 0 games")
    assert games_of(other) == games_of(player)
    expect(other.page.locator("#stats-totals")).to_contain_text("Won1")
    expect(other.page.locator("html")).to_have_attribute("data-theme", "light")

    other.page.get_by_label("Saved games").check()
    other.page.get_by_role("button", name="Delete ").first.click()
    other.press("Delete for good")
    expect(other.page.locator("#statistics-dialog .speech")).to_have_text("Deleted.")
    assert len(games_of(other)) == 8


def test_an_export_past_the_limit_is_split_into_files_that_each_import(visit, server):
    page = "patience/czarina/index.html"
    server.files[page] = server.files[page].replace(b'"limit":100000000', b'"limit":9000')
    player, game = visit("czarina/?deal=1", service_workers="block"), Game("czarina", 1)
    game.play("d")
    player.page.evaluate(PUT, list(shelf_of(game, 30).items()))
    downloads = []
    player.page.on("download", lambda download: downloads.append(download))
    player.press("Menu", "Your games")
    with player.page.expect_download(lambda download: download.suggested_filename.endswith("-2.json")):
        player.press("Export everything")
    assert sum(len(json.loads(each.path().read_text("utf-8"))["games"]) for each in downloads) == 30
    for download in downloads:
        take(player, download.path(), "Imported 0 games")


def test_persistent_storage_is_asked_for_once_and_only_when_a_game_ends(visit):
    count = "if (location.host) navigator.storage.persist = async () => { window.asked = (window.asked ?? 0) + 1 }"
    player = visit("czarina/?deal=1", script=count)
    player.play(Game("czarina", 1), "d")
    assert player.page.evaluate("window.asked") is None
    for _ in range(2):
        player.press("Menu", "End game")
        expect(player.page.locator("#result")).to_be_visible()
        assert player.page.evaluate("window.asked") == 1
        player.press("Take it back")
        player.tap("s")


def test_the_time_since_the_last_move_survives_a_link_and_a_hidden_page_adds_none(visit, server):
    player = visit("czarina/?deal=1")
    page, time = player.page, player.page.locator("#time")
    player.play(Game("czarina", 1), "d")
    page.evaluate(SKIP_FIVE_MINUTES)
    page.add_init_script('Object.defineProperty(document, "hidden", {value: true})')
    page.goto(f"{server.site}czarina/?deal=2")
    player.ready()
    assert player.stored()[0]["ms"] > 300_000
    page.goto(f"{server.site}czarina/?deal=1")
    player.ready()
    page.evaluate(SKIP_FIVE_MINUTES)
    page.wait_for_timeout(1200)
    assert time.text_content().startswith("5:")


def test_a_deleted_game_stays_deleted_and_leaves_the_front_page(visit, server):
    player = visit("czarina/?deal=1")
    closed = visit("czarina/", player.page.context)
    closed.tap("s")
    expect(closed.page.locator("#moves")).to_have_text("1 move")
    closed.page.evaluate(SKIP_FIVE_MINUTES)
    closed.page.goto(server.site)  # which leaves its time in a journal
    tile = closed.page.locator("[data-game=czarina]")
    expect(tile).to_contain_text("In progress")
    player.press("Menu", "Your games")
    player.page.get_by_label("Saved games").check()
    player.page.get_by_role("button", name="Delete ").click()
    player.press("Delete for good")
    expect(tile).not_to_contain_text("In progress")
    assert not any(record["touched"] for record in visit("czarina/", player.page.context).stored())
