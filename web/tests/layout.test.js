import assert from "node:assert/strict";
import { test } from "node:test";
import { cornerOf, leastOf } from "../src/table/deck/sizes.js";
import { boxOf, boxRound, grown, layOut } from "../src/table/layout/layout.js";
import { ofKind, overhangOf } from "../src/table/layout/parts.js";
import { spreadOut } from "../src/table/layout/spread.js";
import { cards, DESK, GAMES, PHONES, positions, SIDEWAYS, SPACES, USUAL } from "./tables.js";

const { czarina, emperor, klondike, freecell, spider, yukon } = GAMES;
const [PHONE] = PHONES;
const CHOICES = [{}, { leftHanded: true }, { deck: "classic" }, { deck: "large", leftHanded: true }, { oneRow: true }];

const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
const step = ({ places }, pile, i) =>
  Math.hypot(places[pile][i + 1].x - places[pile][i].x, places[pile][i + 1].y - places[pile][i].y);

/** Whether a covered card shows enough of itself, or has a tab that nothing covers. */
function canBeRead(layout, pile, index) {
  const [place, ...above] = layout.places[pile].slice(index);
  if (place.tab) {
    const box = grown(boxRound(layout, place), -0.01);
    return place.tab.size >= 7.5 && !above.some((other) => overlap(box, boxRound(layout, other)));
  }
  const { strip, edge } = cornerOf(layout.w * (place.zoom ?? 1), layout.deck);
  return step(layout, pile, index) > leastOf(layout.fans[pile].way === "down" ? strip : edge) - 0.02;
}

/** How many of a pile's face-up cards cannot be read. */
const unread = (position, layout, pile) =>
  position.piles[pile].slice(0, -1).filter((card, index) => card !== "??" && !canBeRead(layout, pile, index)).length;

function* layoutsOf(game) {
  for (const space of SPACES.flatMap((size) => CHOICES.map((choice) => ({ ...size, ...choice })))) {
    for (const position of positions(game)) yield { space, position, layout: layOut(position, space) };
  }
}

for (const [name, game] of Object.entries(GAMES)) {
  test(`${name}: every pile and label is on the table and clear of other piles`, () => {
    for (const { space, position, layout } of layoutsOf(game)) {
      const labelled = position.shape === "cross" ? ["s", "w", "f1"] : ["s", "w"];
      const boxes = Object.keys(position.piles).map((pile) => {
        const box = grown(boxOf(layout, pile), -0.01);
        return { pile, ...box, h: box.h + (labelled.includes(pile) ? overhangOf(layout.w) : 0) };
      });
      boxes.forEach(({ pile, ...box }, i) => {
        const where = `${pile} in ${JSON.stringify(space)}`;
        assert.ok(box.x >= 0 && box.x + box.w <= space.width, where);
        assert.ok(box.y >= 0 && box.y + box.h <= space.height, where);
        for (const other of boxes.slice(0, i)) assert.ok(!overlap(box, other), `${other.pile} and ${where}`);
      });
    }
  });

  test(`${name}: a face-up card can be read, unless it is one of the deepest and lies under the top card`, () => {
    for (const { space, position, layout } of layoutsOf(game)) {
      for (const pile of Object.keys(layout.fans)) {
        const top = layout.places[pile].at(-1);
        const under = layout.places[pile].slice(0, -1).filter(({ x, y }) => x === top.x && y === top.y);
        assert.ok(unread(position, layout, pile) <= under.length, `${pile} in ${JSON.stringify(space)}`);
      }
    }
  });

  test(`${name}: the cards' size, the stock and the foundations stay put whatever is played`, () => {
    const fixed = ({ w, h, slots, kinds }) => [
      w,
      h,
      Object.entries(slots).filter(([pile]) => kinds[pile] !== "tableau"),
    ];
    for (const { space, layout } of layoutsOf(game)) assert.deepEqual(fixed(layout), fixed(layOut(game(), space)));
  });
}

test("every card of a long pile can be read on a phone or a desk", () => {
  const long = {
    "Czarina's top pile": czarina({ t1: cards(40) }),
    "Czarina's middle row": czarina({ t2: cards(4), t3: cards(26), t4: cards(9) }),
    "three long piles in that row": czarina({ t2: cards(13), t3: cards(13), t4: cards(13) }),
    "two whole runs of Emperor, one above the other": emperor({ t5: cards(13, 3), t10: cards(13, 3) }),
    Klondike: klondike({ t7: cards(13, 6) }),
    FreeCell: freecell({ t1: cards(19) }),
    Spider: spider({ t1: cards(25, 5), t2: cards(30) }),
    Yukon: yukon({ t7: cards(25, 6) }),
    "a column of 25": emperor({ t1: cards(20, 5), t6: cards(6, 4), t2: cards(25) }),
  };
  for (const space of [...USUAL, { ...PHONE, oneRow: true }]) {
    for (const [name, position] of Object.entries(long)) {
      const layout = layOut(position, space);
      const crowded = ofKind(position, "tableau").filter((pile) => unread(position, layout, pile));
      assert.deepEqual(crowded, [], `${name} in ${JSON.stringify(space)}`);
    }
  }
});

test("a waste of 45 cards can be read on an upright phone and on a desk", () => {
  for (const space of [...PHONES, DESK]) {
    for (const position of [czarina, emperor].map((game) => game({ w: cards(45) }))) {
      assert.equal(unread(position, layOut(position, space), "w"), 0);
    }
  }
});

test("the top three cards of the waste can always be read", () => {
  for (const game of [czarina, emperor, klondike]) {
    for (const space of SPACES) {
      const layout = layOut(game(), space);
      assert.ok(canBeRead(layout, "w", 37) && canBeRead(layout, "w", 38), JSON.stringify(space));
    }
  }
});

test("a short pile stays a fan beside a long one", () => {
  for (const space of USUAL) {
    const { places } = layOut(czarina({ t1: cards(8), t2: cards(3), t3: cards(16), t4: cards(2) }), space);
    assert.ok(![...places.t1, ...places.t2, ...places.t4].some(({ tab }) => tab), JSON.stringify(space));
  }
});

test("tabs read like text, and the last one meets the top card", () => {
  for (const [position, pile] of [
    [czarina({ t1: cards(26) }), "t1"],
    [emperor({ t1: cards(12), t6: cards(6, 3) }), "t1"],
  ]) {
    const layout = layOut(position, PHONE);
    const boxes = layout.places[pile].map((place) => boxRound(layout, place));
    const top = boxes.pop();
    assert.deepEqual(
      boxes,
      [...boxes].sort((a, b) => a.y - b.y || a.x - b.x),
    );
    assert.ok(boxes[0].y < boxes.at(-1).y && overlap(grown(boxes.at(-1), 0.01), top));
  }
});

test("face-down cards show at least 5 px in the longest column on a phone", () => {
  for (const space of [...PHONES, ...SIDEWAYS]) {
    for (const position of [emperor({ t5: cards(13, 3) }), klondike({ t5: cards(13, 6) })]) {
      assert.ok(step(layOut(position, space), "t5", 0) > 4.99);
    }
  }
});

test("on an upright phone ten columns stand in two rows of larger cards, unless the player wants one", () => {
  for (const space of PHONES) {
    const [two, one] = [false, true].map((oneRow) => layOut(emperor(), { ...space, oneRow }));
    assert.ok(two.w >= 42 && two.w > 1.2 * one.w, `${two.w} in ${space.width}`);
    assert.equal(two.slots.t6.x, two.slots.t1.x);
    assert.equal(one.slots.t6.y, one.slots.t1.y);
  }
});

test("on an upright phone Spider's columns stand in one row, and one of 25 cards is a plain fan", () => {
  for (const space of PHONES) {
    const { slots, places } = layOut(spider({ t1: cards(20, 5) }), space);
    assert.equal(slots.t10.y, slots.t1.y);
    assert.ok(!places.t1.some(({ tab }) => tab));
  }
});

test("a stock with no waste shows how many deals it holds", () => {
  for (const space of USUAL) {
    for (const deals of [1, 3, 5]) {
      const { places } = layOut(spider({ s: cards(0, 10 * deals) }), space);
      assert.equal(new Set(places.s.map(({ x }) => x)).size, deals);
    }
  }
});

test("the stock is wide enough for a finger on a phone", () => {
  for (const game of [czarina, emperor, klondike, GAMES.maria, GAMES["forty-and-eight"]]) {
    for (const space of [...PHONES, { ...PHONE, oneRow: true }]) assert.ok(boxOf(layOut(game(), space), "s").w >= 44);
    for (const space of SIDEWAYS) assert.ok(boxOf(layOut(game(), space), "s").w >= 41);
  }
});

test("on a phone the stock is on the side of the hand, as the toolbar is when the phone lies on its side", () => {
  for (const game of [czarina, emperor, klondike]) {
    for (const space of [...PHONES, ...SIDEWAYS]) {
      assert.ok(layOut(game(), space).slots.s.x > space.width * 0.75);
      assert.ok(layOut(game(), { ...space, leftHanded: true }).slots.s.x < space.width * 0.25);
    }
  }
});

test("the cross is as close across as it is down", () => {
  for (const space of SPACES) {
    const { t1, t2, t3 } = layOut(czarina(), space).slots;
    assert.ok(t3.x - t2.x < t3.y - t1.y);
  }
});

test("a left hand gets the stock on the other side, and the columns in the same order", () => {
  for (const space of SPACES) {
    const [right, left] = [false, true].map((leftHanded) => layOut(emperor(), { ...space, leftHanded }));
    const stock = boxOf(left, "s");
    assert.ok(Math.abs(stock.x + stock.w + right.slots.s.x - space.width) < 0.01);
    assert.ok(left.slots.t1.x < left.slots.t2.x && left.slots.f1.x < left.slots.f2.x);
  }
});

test("the size of the cards chooses the deck, unless the player has", () => {
  const decks = (deck) => [PHONE, DESK].map((space) => layOut(emperor(), { ...space, deck }).deck);
  assert.deepEqual(decks("auto"), ["large", "classic"]);
  assert.deepEqual(decks("classic"), ["classic", "classic"]);
  assert.deepEqual(decks("large"), ["large", "large"]);
});

test("every card of a spread pile is on the table and can be read", () => {
  for (const space of SPACES) {
    for (const count of [1, 13, 74]) {
      const layout = layOut(emperor(), space);
      const spread = spreadOut(count, layout, space);
      const boxes = spread.places.map((place) => boxRound(spread, place));
      assert.equal(boxes.length, count);
      boxes.forEach((box, i) => {
        assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.w <= space.width && box.y + box.h <= space.height);
        const strip = { ...box, h: cornerOf(spread.w, layout.deck).strip - 0.01 };
        assert.ok(!boxes.slice(i + 1).some((later) => overlap(strip, later)));
      });
    }
  }
});
