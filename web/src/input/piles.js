// One button over each pile: what a keyboard moves between and a screen reader reads.
import { make } from "../dom.js";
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
      const { x, y, zoom = 1 } = board.topOf(name);
      const [w, h] = [layout.w * zoom, layout.h * zoom];
      const { style, dataset } = buttons[name];
      Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
      dataset.cards = view.piles[name].join(" ");
      if (buttons[name].ariaLabel !== view.labels[name]) buttons[name].setAttribute("aria-label", view.labels[name]);
    }
  }

  /** Left and right go through every pile in reading order; up and down go to the nearest pile that way. */
  function neighbour(/** @type {string} */ name, /** @type {string} */ key) {
    const { slots } = board.layout;
    const step = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
    if (key === "ArrowLeft" || key === "ArrowRight") {
      const order = [...names].sort((a, b) => slots[a].y - slots[b].y || slots[a].x - slots[b].x);
      return order.at((order.indexOf(name) + step) % order.length) ?? name;
    }
    const far = (/** @type {string} */ to) =>
      Math.hypot(slots[to].x - slots[name].x, (slots[to].y - slots[name].y) * 2);
    return names.filter((to) => (slots[to].y - slots[name].y) * step > 0).sort((a, b) => far(a) - far(b))[0] ?? name;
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
      if (event.key.startsWith("Arrow")) buttons[neighbour(name, event.key)].focus();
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
