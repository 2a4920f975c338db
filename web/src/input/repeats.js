// Keeps the second half of a double click off whatever the first half brought up: a button, a panel, another card.

import { Presses } from "./presses.js";
import { isByHand } from "./simulated.js";

const SAME_SPOT = { mouse: 12, finger: 24 }; // pixels

/** An element may be pressed again while it stays and says the same, unless it is marked `data-once`. */
export function controlAt(/** @type {Event} */ event) {
  const target = /** @type {Element} */ (event.target);
  const control = target.closest("button, a, label, summary") ?? target;
  return control.closest("[data-once]") ? undefined : [control, control.textContent];
}

/**
 * Swallow stray clicks anywhere in the document. Code that acts on pointer events must look at `stray` itself.
 * @param {(event: PointerEvent) => Pick<import("./presses.js").Press, "control" | "brisk">} whatIsPressed
 */
export function guardAgainstDoubleClicks(whatIsPressed) {
  const presses = new Presses();
  const capture = { capture: true };
  const pointOf = (/** @type {PointerEvent} */ event) => ({ x: event.clientX, y: event.clientY });

  function onPress(/** @type {PointerEvent} */ event) {
    if (event.button !== 0) return presses.forget();
    const reach = event.pointerType === "mouse" ? SAME_SPOT.mouse : SAME_SPOT.finger;
    presses.press({ ...pointOf(event), at: event.timeStamp, reach, ...whatIsPressed(event) });
  }

  function swallow(/** @type {MouseEvent} */ event) {
    if (event.type === "mousedown" && event.detail === 2) presses.doubled();
    if (!presses.stray || !isByHand(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("pointerdown", onPress, capture);
  addEventListener("pointermove", (event) => presses.moveTo(pointOf(event)), capture);
  addEventListener("keydown", () => presses.forget(), capture);
  addEventListener("mousedown", swallow, capture);
  addEventListener("click", swallow, capture);
  return presses;
}
