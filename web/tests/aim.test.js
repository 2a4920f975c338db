import assert from "node:assert/strict";
import { test } from "node:test";
import { aim, neighbour } from "../src/input/aim.js";
import { boxRound, layOut, topOf } from "../src/table/layout/layout.js";
import { cards, GAMES, PHONES, positions, SPACES } from "./tables.js";

const [w, h] = [40, 56];

/** A layout from each pile's corner and its count of cards, which fan downwards. */
function layoutOf(way, piles) {
  const layout = { w, h, slots: {}, places: {}, fans: {}, kinds: {} };
  for (const [name, [x, y, count]] of Object.entries(piles)) {
    layout.slots[name] = { x, y };
    layout.fans[name] = { way };
    layout.kinds[name] = { t: "tableau", f: "foundation", w: "waste" }[name[0]];
    layout.places[name] = Array.from({ length: count }, (_, i) => ({ x, y: y + 14 * i }));
  }
  return layout;
}

const TABLES = {
  columns: layoutOf("down", {
    f1: [42, 0, 0],
    t1: [0, 64, 4],
    t2: [42, 64, 4],
    t3: [84, 64, 0],
    t4: [126, 64, 12],
    w: [84, 290, 1],
  }),
  cross: layoutOf("across", { t1: [80, 0, 1], t2: [0, 62, 1], t3: [80, 62, 1], t5: [80, 124, 1] }),
};

/** Where a card is aimed when it is let go this far from a pile's top card, held by its middle or another point. */
function drop(shape, source, targets, near, [dx, dy], [gripX, gripY] = [w / 2, h / 2]) {
  const layout = TABLES[shape];
  const top = layout.places[near].at(-1) ?? layout.slots[near];
  const card = { x: top.x + dx, y: top.y + dy };
  return aim(layout, { card, pointer: { x: card.x + gripX, y: card.y + gripY }, source, targets });
}

const GRIPS = [1, w / 2, w - 1].flatMap((x) => [1, h / 2, h - 1].map((y) => [x, y]));

test("a card put back a little off its place goes nowhere, however it is held", () => {
  for (const grip of GRIPS) {
    assert.equal(drop("columns", "t1", ["t2"], "t1", [14, 0], grip), undefined);
    assert.equal(drop("columns", "t1", ["t2"], "t1", [14, 60], grip), undefined);
    assert.equal(drop("columns", "w", ["t3"], "w", [0, -20], grip), undefined);
  }
});

test("a card laid squarely on a wrong pile goes to no other", () => {
  for (const grip of GRIPS) assert.equal(drop("cross", "t1", ["t5"], "t3", [0, h / 4], grip), "t3");
});

test("a near miss between a wrong pile and a legal one is forgiven", () => {
  assert.equal(drop("cross", "t1", ["t5"], "t3", [0, h * 0.45]), "t5");
  assert.equal(drop("columns", "w", ["t2"], "t1", [18, 0]), "t2");
  assert.equal(drop("cross", "t1", ["t2"], "t2", [-w * 0.7, h * 0.7]), "t2");
});

test("a card that barely touches a pile, or none, is left on the felt", () => {
  assert.equal(drop("cross", "t1", ["t2"], "t2", [1 - w, 0]), undefined);
  assert.equal(drop("columns", "w", ["t1"], "t1", [0, 400]), undefined);
});

test("a column takes a drop below its last card, or below its empty place", () => {
  assert.equal(drop("columns", "t1", ["t3", "t4"], "t3", [5, h + 4]), "t3");
  assert.equal(drop("columns", "w", ["t4"], "t4", [0, h + 4]), "t4");
});

test("between two legal piles, the card decides, and then the pointer", () => {
  for (const grip of GRIPS) assert.equal(drop("columns", "w", ["t1", "t2"], "t1", [10, 0], grip), "t1");
  assert.equal(drop("columns", "w", ["t1", "t2"], "t1", [22, 0], [1, 1]), "t1");
  assert.equal(drop("columns", "w", ["t1", "t2"], "t1", [20, 0], [w - 1, 1]), "t2");
});

test("on every real table, a card laid on a pile is aimed at it, however legal the others are", () => {
  for (const table of Object.values(GAMES).map((game) => [...positions(game)][4])) {
    for (const { width, height } of SPACES) {
      const layout = layOut(table, { width, height });
      for (const pile of Object.keys(table.piles)) {
        const box = boxRound(layout, topOf(layout, pile));
        const pointer = { x: box.x + box.w / 2, y: box.y + box.h / 2 };
        const card = { x: pointer.x - layout.w / 2, y: pointer.y - layout.h / 2 };
        const targets = Object.keys(table.piles).filter((name) => name !== pile);
        assert.equal(aim(layout, { card, pointer, source: "", targets }), pile, `${width}×${height}`);
        assert.equal(aim(layout, { card, pointer, source: pile, targets }), undefined);
      }
    }
  }
});

test("the arrow keys visit two rows of columns in order, however long the columns are", () => {
  const layout = layOut(GAMES.emperor({ t1: cards(12), t3: cards(7), t9: cards(11) }), PHONES[0]);
  const walk = (from, key, steps) => {
    const visited = [from];
    while (visited.length <= steps) visited.push(neighbour(layout, visited.at(-1), key));
    return visited.join(" ");
  };
  assert.equal(walk("f8", "ArrowRight", 13), "f8 t1 t2 t3 t4 t5 t6 t7 t8 t9 t10 w s f1");
  assert.equal(walk("t7", "ArrowLeft", 3), "t7 t6 t5 t4");
  assert.equal(walk("t5", "ArrowDown", 3), "t5 t10 s s");
  assert.equal(walk("t6", "ArrowUp", 3), "t6 t1 f1 f1");
});

test("the arrow keys reach every pile of every table", () => {
  for (const table of Object.values(GAMES).map((game) => game())) {
    for (const layout of SPACES.map((space) => layOut(table, space))) {
      const reached = Object.keys(table.piles).map((pile) => neighbour(layout, pile, "ArrowRight"));
      assert.deepEqual(reached.sort(), Object.keys(table.piles).sort());
    }
  }
});
