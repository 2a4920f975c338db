import assert from "node:assert/strict";
import { test } from "node:test";
import { fieldsOf, packed, unpacked } from "../src/device/fields.js";

test("an address means the same however it was mangled", () => {
  for (const tail of ["?DEAL=42", "?embed&amp;deal=42", "?deal=42).", "?deal=42?utm_source=x", "?deal=42&deal=7"]) {
    assert.equal(fieldsOf(tail).deal, "42", tail);
  }
  for (const tail of ["?deal=42#MOVES=d.d", "?deal=42%23moves=d.d", "?deal=42%23moves%3Dd.d.", "?deal=42#moves=d.d)"]) {
    assert.deepEqual(fieldsOf(tail), { deal: "42", moves: "d.d" }, tail);
  }
});

test("flags, typed numbers and stray signs", () => {
  assert.deepEqual(fieldsOf("?embed&daily"), { embed: "", daily: "" });
  assert.deepEqual(fieldsOf("?deal=%231,234"), { deal: "#1,234" });
  assert.deepEqual(fieldsOf("?deal=100%"), { deal: "100%" });
  assert.deepEqual(fieldsOf("?#"), {});
});

test("a packed value comes through an address whole, or not at all", () => {
  const value = { moves: "d.t1-t4_d>>>???", ms: 5 };
  assert.deepEqual(unpacked(fieldsOf(`#own=${packed(value)}`).own), value);
  assert.equal(unpacked(packed(value).slice(0, -5)), null);
});
