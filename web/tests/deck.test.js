import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { COLOUR_NAMES } from "../src/table/colours.js";
import { pipsOf } from "../src/table/deck/classic.js";
import { SQUAT, TALL } from "../src/table/deck/sizes.js";
import { colours } from "../tools/colours.js";

test("a classic card has as many pips as its rank, and no two touch", () => {
  [..."A23456789T"].forEach((rank, i) => {
    for (const tall of [TALL, SQUAT]) {
      const pips = pipsOf(`${rank}H`, 100, 100 * tall);
      assert.equal(pips.length, i + 1);
      pips.forEach((one, n) => {
        for (const other of pips.slice(0, n)) {
          assert.ok(Math.hypot(one.x - other.x, one.y - other.y) > 1.1 * Math.abs(one.size), rank);
        }
      });
    }
  });
});

test("every colour on the canvas comes from the style sheet", () => {
  for (const name of COLOUR_NAMES) assert.ok(colours[name], name);
  const folder = new URL("../src/table/", import.meta.url);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".js"));
  assert.ok(files.length);
  for (const name of files)
    assert.doesNotMatch(readFileSync(new URL(name, folder), "utf8"), /"#[\da-f]{3}|rgb\(/i, name);
});
