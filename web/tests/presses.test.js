import assert from "node:assert/strict";
import { test } from "node:test";
import { Presses } from "../src/input/presses.js";

const press = (at, control, x = 0) => ({ x, y: 0, at, reach: 12, control });
const UNDO = ["button", "Undo"];

/** Which of these presses count. */
function counted(...all) {
  const presses = new Presses();
  return all.map((one) => {
    presses.press(one);
    return !presses.stray;
  });
}

test("the second half of a double click is stray at any ordinary speed", () => {
  for (const gap of [40, 200, 340]) assert.deepEqual(counted(press(0), press(gap, undefined, 5)), [true, false]);
  assert.deepEqual(counted(press(0), press(120), press(240)), [true, false, false]);
});

test("it does not land on another control, nor on one that now says something else", () => {
  assert.deepEqual(counted(press(0, UNDO), press(200, ["other", "Undo"])), [true, false]);
  assert.deepEqual(counted(press(0, UNDO), press(200, ["button", "New deal"])), [true, false]);
  assert.deepEqual(counted(press(0), press(200, UNDO)), [true, false]);
  assert.deepEqual(counted(press(0, UNDO), press(200)), [true, false]);
});

test("ten fast presses of one control all count", () => {
  assert.deepEqual(counted(...Array.from({ length: 10 }, (_, i) => press(i * 60, UNDO))), Array(10).fill(true));
});

test("a later press, or one elsewhere, counts, and hammering cannot shut the player out", () => {
  assert.deepEqual(counted(press(0), press(700)), [true, true]);
  assert.deepEqual(counted(press(0), press(100, undefined, 40)), [true, true]);
  assert.deepEqual(counted(press(0), press(200), press(400), press(600)), [true, false, true, false]);
});

test("a pointer that has been away starts afresh", () => {
  const presses = new Presses();
  presses.press(press(0));
  presses.moveTo({ x: 50, y: 0 });
  presses.press(press(200));
  assert.equal(presses.stray, false);
});

test("a slower double click is stray if the system calls it one", () => {
  for (const [control, stray] of [
    [undefined, true],
    [UNDO, false],
  ]) {
    const presses = new Presses();
    presses.press(press(0, control));
    presses.press(press(800, control));
    presses.doubled();
    assert.equal(presses.stray, stray);
  }
});

test("a steady run of clicks on the table loses none, whatever the system calls them", () => {
  const presses = new Presses();
  for (let i = 0; i < 6; i++) {
    presses.press({ ...press(i * 430), brisk: true });
    if (i % 2) presses.doubled();
    assert.equal(presses.stray, false);
  }
});
