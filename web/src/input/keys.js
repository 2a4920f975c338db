// Single keys. The list that a player sees is in pages/dialogs.html.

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

/** @param {import("./hand.js").Hand} hand @param {(action: string) => void} act */
export function listenToKeys(hand, act) {
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && key !== "z" && key !== "y") return;
    if (key === "escape") {
      if (hand.holding || hand.board.spread) hand.putBack();
      else act("close");
    } else if (key === "+" || key === "=" || key === "-") hand.reach(key === "-" ? -1 : 1);
    else if (key === "z" && event.shiftKey) act("redo");
    else if (Object.hasOwn(ACTIONS, key)) act(ACTIONS[key]);
    else return;
    event.preventDefault();
  });
}
