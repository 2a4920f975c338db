"""Play by ear, with Orca, in Chromium and Firefox: `xvfb-run dbus-run-session python -m tests.by_ear`.

On Debian it needs `orca`, `python3-pyatspi`, `xdotool`, `xvfb`, `dbus`, `chromium` and `firefox-esr`. It prints all
that Orca says, and takes some minutes.
"""

from benchmarks.browser import serving
from patience import Game
from patience.play.view import table_view
from patience.site.build import site
from patience.site.serve import SiteServer
from tests.by_ear.listener import chromium, firefox, listening
from tests.games import link, won_game


def plays_by_presses_and_keys(browser, address):
    with listening(browser, f"{address}klondike/?deal=7") as player:
        player.hears("Finished loading")
        player.press("Pile 2: 6 of diamonds").hears("Holding: 6 of diamonds. Can go to: Pile 4.")
        heard = player.press("Pile 4").hears("to the 7 of spades, pile 4. Pile 2 shows the 5 of clubs.")
        assert heard.count("Moved") == 1
        player.press("Pile 4").hears("Holding: 7 of spades, 6 of diamonds.")
        player.press("Pile 6").hears("Moved the 7 of spades and its run")

        # Orca starts in browse mode, where it would keep these keys for itself.
        player.keys("u").hears("Pile 4 shows the 6 of diamonds. Pile 6 shows the 8 of diamonds.")
        player.keys("Right").hears("Pile 7: ace of clubs")
        player.keys("Return").hears("Holding: ace of clubs.")
        player.keys("Escape").hears("Put back.")
        player.keys("Return", "Return").hears("Moved the ace of clubs to foundation 1.")
        player.keys("d").hears("Drew the")

        player.keys("question").hears("Keys")
        assert "Drew" not in player.keys("Escape").hears("Pile 7")
        player.keys("p").hears("Resume")
        assert "Drew" not in player.keys("Return").hears("Pile 7")


def wins_and_reviews(browser, address):
    deal, moves = won_game("czarina")
    game = Game("czarina", deal)
    game.play(*moves[:-6])
    with listening(browser, address + link("czarina", deal, game.moves)) as player:
        heard = player.hears("Finished loading")
        for move in moves[-6:-3]:
            source, target = (table_view(game)["labels"][pile] for pile in move.split("-"))
            heard += player.press(source).press(target).hears("Moved")
            game.play(move)
        assert heard.count("Every card") == 1
        player.keys("h").hears("From")
        player.keys("Escape")
        heard = player.press("Collect").hears("You won")
        assert heard.count("You won") == 1

        player.press("Review").hears("Your play scores")
        player.keys("Home").hears("Move 0")
        player.keys("Right").hears("Move 1")
        player.keys("Escape").hears("button")
        player.press("Play again").hears("Foundations start with")
        player.keys("d").hears("Drew the")


if __name__ == "__main__":
    with serving(SiteServer(site())) as server:
        for browser in (chromium, firefox):
            for check in (plays_by_presses_and_keys, wins_and_reviews):
                print(f"{browser.__name__}: {check.__name__.replace('_', ' ')}")
                check(browser, server.address)
