"""A player at a page, who knows only what the site's public interface gives."""

from playwright.sync_api import expect

from benchmarks.browser import mark

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 640, "height": 360}}
THREE = ["czarina", "emperor", "klondike"]


class Player:
    def __init__(self, page, frame=None):
        self.page, self.frame = page, frame or page
        self.bar = self.frame.locator("#bar-text")

    def ready(self, name="engine-ready"):
        mark(self.frame, name)
        return self

    def pile(self, name):
        return self.frame.locator(f'[data-pile="{name}"]')

    def piles(self):
        pairs = self.frame.locator("[data-pile]").evaluate_all(
            "all => all.map(e => [e.dataset.pile, e.dataset.cards])"
        )
        return {name: cards.split() for name, cards in pairs}

    def sees(self, game):
        expect(self.frame.locator("#moves")).to_have_text(
            f"{game.played} move{'' if game.played == 1 else 's'}"
        )
        for name, cards in game.piles().items() if self.piles() != game.piles() else ():
            expect(self.pile(name)).to_have_attribute("data-cards", " ".join(cards))

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.look_away()
            self.button(name).click()

    def look_away(self):
        """Move the mouse off its spot, so that the next click is not the second half of a double click."""
        self.page.mouse.move(0, 0)

    def point(self, name, count=1):
        """The middle of a pile's top card, or the corner of a card beneath it."""
        box = self.pile(name).bounding_box()
        if count == 1:
            return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        step = max(box["width"] * 0.301, 28)  # what shows of a covered card in a roomy column, on a desk
        return box["x"] + box["width"] / 2, box["y"] - step * (count - 1.5)

    def tap(self, name):
        self.look_away()
        self.page.mouse.click(*self.point(name))

    def drag(self, start, end):
        mouse = self.page.mouse
        self.look_away()
        mouse.move(*start)
        mouse.down()
        mouse.move(*end)
        mouse.up()

    def play(self, game, *moves):
        """Make each move with the mouse, and in the model game."""
        for move in moves:
            if move == "d":
                self.tap("s")
            else:
                source, target, count = parts(move)
                self.drag(self.point(source, count), self.point(target))
            game.play(move)
            self.sees(game)

    def spoken(self):
        return self.frame.locator("#speech p").all_text_contents()

    def stored(self, store="games"):
        return self.frame.evaluate(
            """store => new Promise(done => {
                indexedDB.open("imperial-patience").onsuccess = ({target: {result: db}}) => {
                    db.transaction(store).objectStore(store).getAll().onsuccess = e => done(e.target.result);
                    db.close();
                };
            })""",
            store,
        )


def parts(move):
    source, _, rest = move.partition("-")
    target, _, count = rest.partition("x")
    return source, target, int(count or 1)
