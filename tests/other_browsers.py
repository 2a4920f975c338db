"""Play in Firefox and in WebKit: `xvfb-run python -m tests.other_browsers [FOLDER FOR SCREENSHOTS]`.

On Debian it needs `firefox-esr`, `webkit2gtk-driver` and `xvfb`, and `geckodriver` on PATH.
"""

import random
import shutil
import sys

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

from benchmarks.browser import serving
from patience import Game
from patience.site.build import site
from patience.site.serve import SiteServer
from tests.games import link, won_game

PILES = """return Object.fromEntries(
    [...document.querySelectorAll("[data-pile]")].map(pile => [pile.dataset.pile, pile.dataset.cards]))"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(f"{names[0]} is not on PATH.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program("WebKitWebDriver"))
    )


class Visitor:
    """A player with a mouse, in a browser that Selenium drives."""

    def __init__(self, driver, server, pictures):
        self.driver, self.server, self.pictures = driver, server, pictures
        self.name = driver.capabilities["browserName"]
        driver.set_window_size(1100, 800)

    def until(self, holds):
        return WebDriverWait(self.driver, 60, 0.02).until(lambda _: holds())

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def pile(self, name):
        return self.find(f"[data-pile={name}]")

    def ready(self, mark="engine-ready"):
        self.until(
            lambda: self.driver.execute_script(f"return performance.getEntriesByName('{mark}').length")
        )

    def open(self, path, mark="engine-ready"):
        self.driver.get("about:blank")  # WebKit takes a second visit to one address for a reload
        self.driver.get(self.server.address + path)
        self.ready(mark)

    def host(self, html):
        """Open a page of another site: the same server, under its other name."""
        self.server.files["host.html"] = f"<!doctype html><meta charset=utf-8>{html}".encode()
        self.driver.get(f"http://127.0.0.1:{self.server.server_port}/host.html?{len(html)}")

    def sees(self, game):
        piles = {pile: " ".join(cards) for pile, cards in game.piles().items()}
        self.until(lambda: self.driver.execute_script(PILES) == piles)

    def mouse(self):
        """The mouse, moved off its spot so that its next click is not half of a double click."""
        actions = webdriver.ActionChains(self.driver, duration=20)
        actions.w3c_actions.pointer_action.move_to_location(1, 1)
        return actions

    def press(self, *labels):
        for label in labels:
            path = f'//button[normalize-space()="{label}" or @aria-label="{label}"]'
            shown = self.until(
                lambda path=path: [b for b in self.driver.find_elements(By.XPATH, path) if b.is_displayed()]
            )
            self.mouse().click(shown[-1]).perform()

    def carry(self, source, target, grip=(0, 0), miss=(0, 0)):
        """Hold a card at `grip` from its middle, and take it to `miss` from a pile. Both are in card sizes."""
        size = self.pile(source).size

        def pixels(across, down):
            return round(across * size["width"]), round(down * size["height"])

        mouse = self.mouse().move_to_element_with_offset(self.pile(source), *pixels(*grip)).click_and_hold()
        return mouse.move_to_element_with_offset(
            self.pile(target), *pixels(grip[0] + miss[0], grip[1] + miss[1])
        )

    def play(self, game, move, **how):
        if move == "d":
            self.mouse().click(self.pile("s")).perform()
        else:
            self.carry(*move.split("-"), **how).release().perform()
        game.play(move)
        self.sees(game)

    def picture(self, name):
        if self.pictures:
            self.driver.save_screenshot(f"{self.pictures}/{self.name}-{name}.png")


def wins_by_careless_drags_with_a_reload(visitor):
    deal, moves = won_game("czarina")
    game, rng = Game("czarina", deal), random.Random(1)
    visitor.open(f"czarina/?deal={deal}", "offline-ready")
    for move in moves:
        grip, miss = ([rng.uniform(-most, most) for _ in "xy"] for most in (0.4, 0.25))
        visitor.play(game, move, grip=grip, miss=miss)
        if game.played == 30:
            visitor.driver.refresh()
            visitor.ready()
            visitor.sees(game)
            visitor.press("Hint")
            visitor.until(lambda: game.hint().reason in visitor.find("#bar-text").text)
            visitor.picture("table")
    visitor.until(lambda: visitor.find("#result[data-won=true]").is_displayed())
    visitor.picture("won")


def keeps_a_card_that_is_put_back_or_laid_on_a_wrong_pile(visitor):
    game = Game("czarina", 1)
    visitor.open("czarina/?deal=1")
    visitor.carry("t1", "t1", miss=(0.3, 0.3)).release().perform()
    visitor.carry("t1", "t4").send_keys(Keys.ESCAPE).release().perform()
    visitor.carry("t1", "t3", grip=(0, 0.4), miss=(0, 0.2)).release().perform()
    visitor.until(lambda: "needs an 8" in visitor.find("#bar-text").text)
    visitor.mouse().double_click(visitor.pile("t4")).perform()
    game.play("t4-t2")
    visitor.sees(game)
    visitor.play(game, "d")


def copies_a_link(visitor):
    game = Game("czarina", 2)
    visitor.open("czarina/?deal=2")
    visitor.play(game, "d")
    visitor.press("Menu", "Copy link", "Copy with moves")
    visitor.until(lambda: "Copied" in visitor.find("dialog[open]").text)
    visitor.host("<textarea></textarea>")
    field = visitor.find("textarea")
    visitor.mouse().click(field).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
    visitor.until(lambda: field.get_property("value") == visitor.server.address + link("czarina", 2, ["d"]))


def keeps_a_game_in_another_sites_frame(visitor):
    game = Game("emperor", 3)
    for _ in range(2):
        visitor.host(
            f'<iframe src="{visitor.server.address}emperor/?embed&deal=3" width=700 height=500></iframe>'
        )
        visitor.driver.switch_to.frame(0)
        visitor.ready()
        visitor.sees(game)
        visitor.play(game, "d")
        visitor.driver.switch_to.default_content()


def plays_in_a_sandbox_and_says_that_it_cannot_save(visitor):
    source = f"{visitor.server.address}emperor/?embed&deal=3"
    visitor.host(f'<iframe sandbox="allow-scripts" src="{source}" width=700 height=500></iframe>')
    visitor.driver.switch_to.frame(0)
    visitor.ready()
    visitor.play(Game("emperor", 3), "d")
    visitor.until(lambda: "save" in visitor.find("#speech").get_property("textContent"))


CHECKS = (
    wins_by_careless_drags_with_a_reload,
    keeps_a_card_that_is_put_back_or_laid_on_a_wrong_pile,
    copies_a_link,
    keeps_a_game_in_another_sites_frame,
    plays_in_a_sandbox_and_says_that_it_cannot_save,
)

if __name__ == "__main__":
    with serving(SiteServer(site())) as server:
        for start in (firefox, webkit):
            with start() as driver:
                visitor = Visitor(driver, server, sys.argv[1] if sys.argv[1:] else None)
                for check in CHECKS:
                    check(visitor)
                    print(
                        visitor.name, driver.capabilities["browserVersion"], check.__name__.replace("_", " ")
                    )
