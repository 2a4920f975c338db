import assert from "node:assert/strict";
import { test } from "node:test";
import { cornerOf, leastOf } from "../src/table/deck/sizes.js";
import { shareOut } from "../src/table/layout/fans.js";
import { boxOf, boxRound, grown, layOut } from "../src/table/layout/layout.js";
import { spreadOut } from "../src/table/layout/spread.js";

// The table's share of a small and a usual phone, each way up, a tablet, and three desks.
const PHONE = { width: 360, height: 470 };
const TALL_PHONE = { width: 390, height: 668 };
const SIDEWAYS = { width: 578, height: 314 };
const DESK = { width: 1280, height: 614 };
const SPACES = [
  { width: 320, height: 240 },
  { width: 320, height: 400 },
  PHONE,
  TALL_PHONE,
  SIDEWAYS,
  { width: 782, height: 344 },
  { width: 768, height: 850 },
  { width: 1024, height: 660 },
  DESK,
  { width: 3840, height: 1950 },
];
const CHOICES = [{}, { mirrored: true }, { deck: "classic" }, { deck: "large", mirrored: true }, { oneRow: true }];

const cards = (faces, backs = 0) => [...Array(backs).fill("??"), ...Array(faces).fill("7H")];
const group = (kind, count, pile) => Array.from({ length: count }, (_, i) => [`${kind}${i + 1}`, pile]);

/** @returns {Pick<TableView, "shape" | "piles">} */
function table(shape, columns, homes, cells, changed = {}) {
  const stock = cells ? {} : { s: cards(0, 9), w: cards(40) };
  const groups = [...group("t", columns, cards(1)), ...group("f", homes, cards(2)), ...group("c", cells, cards(1))];
  return { shape, piles: { ...stock, ...Object.fromEntries(groups), ...changed } };
}
const czarina = (changed) => table("cross", 5, 4, 0, changed);
const emperor = (changed) => table("columns", 10, 8, 0, changed);
const klondike = (changed) => table("columns", 7, 4, 0, changed);
const GAMES = {
  czarina,
  emperor,
  klondike,
  maria: (changed) => table("columns", 9, 8, 0, changed),
  "forty-and-eight": (changed) => table("columns", 8, 8, 0, changed),
  freecell: (changed) => table("columns", 8, 4, 4, changed),
};

/** The game with tableau piles of every length, the same in every run. */
function* positions(game) {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const { shape, piles } = game();
  for (let i = 0; i < 12; i++) {
    const pile = (faces) => cards(faces, faces && shape === "columns" ? below(7) : 0);
    const tableau = Object.keys(piles).filter((name) => name[0] === "t");
    yield game(Object.fromEntries(tableau.map((name) => [name, pile(below(i * 2 + 2))])));
  }
}

const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
const step = ({ places }, pile, i) =>
  Math.hypot(places[pile][i + 1].x - places[pile][i].x, places[pile][i + 1].y - places[pile][i].y);

for (const [name, game] of Object.entries(GAMES)) {
  test(`${name}: every pile is on the table and clear of the others, and is readable unless marked crowded`, () => {
    for (const space of SPACES.flatMap((size) => CHOICES.map((choice) => ({ ...size, ...choice })))) {
      for (const position of positions(game)) {
        const layout = layOut(position, space);
        const boxes = Object.keys(position.piles).map((pile) => ({ pile, ...grown(boxOf(layout, pile), -0.01) }));
        boxes.forEach(({ pile, ...box }, i) => {
          const where = `${pile} in ${JSON.stringify(space)}`;
          assert.ok(box.x >= 0 && box.x + box.w <= space.width, where);
          assert.ok(box.y >= 0 && box.y + box.h <= space.height, where);
          for (const other of boxes.slice(0, i)) assert.ok(!overlap(box, other), `${other.pile} and ${where}`);
          assert.ok(position.piles[pile].length > 1 || !layout.crowded.has(pile), where);
          if (!layout.fans[pile] || layout.crowded.has(pile)) return;
          const { strip, edge } = cornerOf(layout.w, layout.deck);
          const needed = leastOf(layout.fans[pile].way === "down" ? strip : edge);
          position.piles[pile].slice(0, -1).forEach((card, index) => {
            assert.ok(card === "??" || step(layout, pile, index) > needed - 0.01, where);
          });
        });
      }
    }
  });
}

test("a hinted card can be read wherever it lies in a crowded pile", () => {
  for (const space of [PHONE, SIDEWAYS, DESK]) {
    const crowded = czarina(Object.fromEntries(group("t", 5, cards(20))));
    for (const pile of ["t1", "t2", "t3"]) {
      for (let index = 0; index < 19; index++) {
        const layout = layOut(crowded, space, { pile, index });
        assert.ok(layout.crowded.has(pile));
        assert.ok(step(layout, pile, index) > leastOf(cornerOf(layout.w).edge) - 0.01);
      }
    }
  }
  const layout = layOut(emperor({ t1: cards(13, 3) }), SIDEWAYS, { pile: "t1", index: 5 });
  assert.ok(step(layout, "t1", 5) > cornerOf(layout.w).strip - 0.01);
});

test("six cards can be read in any pile of a cross on a desk, and four on a phone", () => {
  for (const [space, count] of [
    [DESK, 6],
    [PHONE, 4],
    [SIDEWAYS, 4],
  ]) {
    for (const pile of ["t1", "t2", "t3"]) {
      assert.ok(!layOut(czarina({ [pile]: cards(count) }), space).crowded.has(pile));
    }
  }
});

test("face-down cards show at least 5 px in the longest column on a phone", () => {
  for (const space of [PHONE, SIDEWAYS]) {
    for (const position of [emperor({ t5: cards(13, 3) }), klondike({ t5: cards(13, 6) })]) {
      assert.ok(step(layOut(position, space), "t5", 0) > 4.99);
    }
  }
});

test("on an upright phone ten columns stand in two rows of larger cards, unless the player wants one", () => {
  const [two, one] = [false, true].map((oneRow) => layOut(emperor(), { ...TALL_PHONE, oneRow }));
  assert.ok(two.w > 1.8 * one.w);
  assert.equal(two.slots.t6.x, two.slots.t1.x);
  assert.equal(one.slots.t6.y, one.slots.t1.y);
});

test("the stock is wide enough for a finger on a phone", () => {
  for (const game of [czarina, emperor, klondike, GAMES.maria, GAMES["forty-and-eight"]]) {
    for (const space of [PHONE, { ...PHONE, oneRow: true }, SIDEWAYS]) {
      assert.ok(boxOf(layOut(game(), space), "s").w >= 44);
    }
  }
});

test("the waste always shows the three cards of a draw, and more where there is room", () => {
  const shown = (game, space) => new Set(layOut(game(), space).places.w.map(({ x, y }) => `${x} ${y}`)).size;
  for (const game of [czarina, emperor, klondike]) {
    for (const space of SPACES) assert.ok(shown(game, space) >= 3, JSON.stringify(space));
  }
  assert.ok(shown(emperor, DESK) >= 6 && shown(emperor, PHONE) >= 10);
});

test("the cross is as close across as it is down", () => {
  for (const space of SPACES) {
    const { t1, t2, t3 } = layOut(czarina(), space).slots;
    assert.ok(t3.x - t2.x < t3.y - t1.y);
  }
});

test("a left hand gets the stock on the other side, and the columns in the same order", () => {
  for (const space of SPACES) {
    const [right, left] = [false, true].map((mirrored) => layOut(emperor(), { ...space, mirrored }));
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

test("room goes first to those that want least", () => {
  assert.deepEqual(shareOut(100, [80, 10, 70]), [45, 10, 45]);
  assert.deepEqual(shareOut(100, [20, 0, 30]), [20, 0, 30]);
});
