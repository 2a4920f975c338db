// One button over each pile: what a keyboard moves between and a screen reader reads.
import { make } from "../dom.js";
import { boxOf } from "../table/layout/layout.js";
import { neighbour } from "./aim.js";
import { isByHand } from "./simulated.js";

/** @param {HTMLElement} surface @param {import("../table/board.js").Board} board @param {import("./hand.js").Hand} hand */
export function addPileButtons(surface, board, hand) {
  const names = Object.keys(board.view.piles);
  const [start] = names;
  /** @type {Record<string, HTMLButtonElement>} */
  const buttons = {};

  function update() {
    const { view, layout } = board;
    for (const name of names) {
      const { x, y, w, h } = boxOf(layout, name, 1);
      const { style, dataset } = buttons[name];
      Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
      dataset.cards = view.piles[name].join(" ");
      if (buttons[name].ariaLabel !== view.labels[name]) buttons[name].setAttribute("aria-label", view.labels[name]);
    }
  }

  for (const name of names) {
    const button = make("button", { type: "button", className: "pile", tabIndex: name === start ? 0 : -1 });
    button.dataset.pile = name;
    button.onfocus = () => {
      for (const other of names) buttons[other].tabIndex = other === name ? 0 : -1;
    };
    // A click that no pointer made comes from a key or a screen reader.
    button.onclick = (event) => {
      if (!isByHand(event)) hand.choose(name);
    };
    button.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key.startsWith("Arrow")) buttons[neighbour(board.layout, name, event.key)].focus();
      else if (event.key.toLowerCase() === "l") hand.look(name);
      else if (!(event.repeat && event.key === "Enter")) return;
      event.preventDefault();
    };
    buttons[name] = button;
  }
  surface.append(...Object.values(buttons));
  board.addEventListener("layout", update);
  update();
}
