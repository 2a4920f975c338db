// Mouse, finger and pen: taps, long presses and drags.

import { Drag } from "./drag.js";
import { controlAt, guardAgainstDoubleClicks } from "./repeats.js";
import { pressIsReal } from "./simulated.js";

const WOBBLE = 12; // pixels that a tap may move
const SLACK = 3; // pixels before a card starts to follow
const LONG_PRESS = 450;

/** @param {HTMLElement} surface @param {import("../table/board.js").Board} board @param {import("./hand.js").Hand} hand */
export function listenToPointer(surface, board, hand) {
  /**
   * @typedef {object} Touch
   * @property {number} id
   * @property {Point} start
   * @property {string} table the table's size at the start
   * @property {Grip | undefined} grip
   * @property {number} timer
   * @property {boolean} spent it has moved or been held, so it is no longer a tap
   * @property {boolean} [dragged] it has moved
   * @property {Drag} [drag]
   * @property {ReturnType<typeof hand.seen>} [seen] the card that was lifted
   */
  /** @type {Touch | undefined} */
  let touch;

  // Of all the table, only the stock is tapped very fast on purpose, and only while it turns cards onto the waste.
  const presses = guardAgainstDoubleClicks((event) => {
    if (!surface.contains(/** @type {Node} */ (event.target))) return { control: controlAt(event) };
    if (board.at(pointOf(event))?.pile !== "s") return { brisk: true };
    return hand.drawIsLight ? { control: [surface], brisk: true } : {};
  });

  function pointOf(/** @type {{clientX: number, clientY: number}} */ event) {
    const box = board.canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  const tableSize = () => `${surface.clientWidth} ${surface.clientHeight}`;

  function lift(/** @type {Touch} */ touch, /** @type {Grip} */ grip) {
    const targets = hand.targets(grip);
    if (!targets) return;
    touch.drag = new Drag(board, grip, targets, touch.start);
    touch.seen = hand.seen(grip);
  }

  function move(/** @type {PointerEvent} */ event) {
    if (event.pointerId !== touch?.id) return;
    // The phone has been turned, and other piles are under the finger.
    if (touch.table !== tableSize()) return cancel();
    const point = pointOf(event);
    const far = touch.grip?.pile === "s" ? 0 : Math.hypot(point.x - touch.start.x, point.y - touch.start.y);
    if (far > WOBBLE && !touch.dragged) {
      clearTimeout(touch.timer);
      if (touch.grip && !touch.drag && !board.spread && !hand.targets(touch.grip)) hand.tug(touch.grip);
      touch.spent = touch.dragged = true;
    }
    // The card follows at once, though the touch may yet turn out to be a tap or a long press.
    if (!touch.drag && touch.grip && far > (touch.spent || hand.holding ? WOBBLE : SLACK)) lift(touch, touch.grip);
    if (!touch.drag) return;
    if (touch.dragged && hand.holding) hand.putBack();
    touch.drag.follow(point);
    if (touch.dragged) board.mark({ targets: touch.drag.targets, over: touch.drag.legalAim });
  }

  function end(/** @type {PointerEvent} */ event) {
    const lifted = event.type === "pointerup";
    if (lifted) move(event);
    if (event.pointerId !== touch?.id) return;
    const { drag, dragged, grip, seen, spent, timer } = touch;
    clearTimeout(timer);
    touch = undefined;
    if (drag && dragged) hand.putBack();
    if (lifted && dragged && drag?.aimedAt && seen) {
      // The cards wait where they were dropped until the engine has answered, even if it is still starting.
      hand.send({ op: "drop", ...seen, target: drag.aimedAt }).then(() => drag.release());
      if (drag.legalAim) return;
    }
    drag?.release();
    if (lifted && !spent && !presses.stray && pressIsReal()) hand.tap(grip);
  }

  function cancel() {
    if (touch) end(new PointerEvent("pointercancel", { pointerId: touch.id }));
  }

  surface.addEventListener("pointerdown", (event) => {
    if (touch?.dragged && touch.drag && touch.id !== event.pointerId) return;
    cancel();
    if (event.button !== 0) return;
    // Half a double click may yet become a drag, but nothing else on the page should act on it.
    if (presses.stray) event.stopImmediatePropagation();
    board.catchUp();
    const start = pointOf(event);
    const grip = board.spread ? undefined : board.at(start);
    const held = () => {
      if (!touch || !grip || !hand.press(grip)) return;
      touch.drag?.release();
      Object.assign(touch, { spent: true, drag: undefined });
    };
    touch = { id: event.pointerId, start, table: tableSize(), grip, spent: false, timer: setTimeout(held, LONG_PRESS) };
  });
  addEventListener("pointermove", move);
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);

  // A key ends a drag, since it may change the table. Esc does no more than that.
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (!touch || (event.key !== "Escape" && event.key.length > 1)) return;
    if (event.key === "Escape") event.stopImmediatePropagation();
    cancel();
  };
  addEventListener("keydown", onKey, { capture: true });

  // A finger on a card neither scrolls nor zooms; on bare felt it scrolls the page.
  const claim = (/** @type {TouchEvent} */ event) => {
    if (event.cancelable && (board.spread || touch?.grip)) event.preventDefault();
  };
  surface.addEventListener("touchstart", claim, { passive: false });
  surface.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const grip = board.at(pointOf(event));
    if (grip && !touch && !board.spread) hand.press(grip);
  });
}
