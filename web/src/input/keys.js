// Keys that work anywhere on the page. The list that a player sees is in pages/dialogs.html.

import { settings } from "../device/settings.js";

/** @type {Record<string, string>} */
const ACTIONS = {
  d: "draw",
  u: "undo",
  z: "undo",
  r: "redo",
  y: "redo",
  h: "hint",
  c: "collect",
  w: "waste",
  p: "pause",
  "?": "keys",
};
const REPEATING = ["undo", "redo"]; // what goes on while its key is held down

/** @type {Record<string, number>} How many more cards of a run to hold. */
const REACH = { "+": 1, "=": 1, "-": -1 };

/** @param {import("./hand.js").Hand} hand @param {(action: string) => void} act */
export function listenToKeys(hand, act) {
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (document.querySelector("dialog[open]") || event.altKey || event.defaultPrevented) return;
    const key = event.key.toLowerCase();
    const command = event.ctrlKey || event.metaKey;
    if (key === "escape") {
      if (hand.holding || hand.board.spread) hand.giveUp();
      else act("close");
    } else if (Object.hasOwn(REACH, key) && !command && (settings.shortcuts || target.matches("[data-pile]"))) {
      hand.reach(REACH[key]);
    } else if (command ? key === "z" || key === "y" : settings.shortcuts && Object.hasOwn(ACTIONS, key)) {
      const action = key === "z" && event.shiftKey ? "redo" : ACTIONS[key];
      if (!event.repeat || REPEATING.includes(action) || (action === "draw" && hand.drawIsLight)) act(action);
    } else return;
    event.preventDefault();
  });
}
