// Mouse, finger and pen: taps, long presses and drags.

import { aim } from "./aim.js";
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
   * @property {Grip | undefined} grip
   * @property {number} timer
   * @property {boolean} spent it has moved or been held, so it is no longer a tap
   * @property {boolean} [dragged] it has moved
   * @property {Drag} [drag]
   */
  /**
   * @typedef {object} Drag
   * @property {import("../table/motion.js").Card[]} cards
   * @property {Point[]} homes where they were lifted from
   * @property {string} source
   * @property {string[]} targets
   * @property {ReturnType<typeof hand.seen>} seen
   * @property {string} [aimedAt]
   */
  /** @type {Touch | undefined} */
  let touch;

  // Of all the table, only the stock is tapped again and again on purpose.
  const presses = guardAgainstDoubleClicks((event) => {
    if (!surface.contains(/** @type {Node} */ (event.target))) return controlAt(event);
    return board.at(pointOf(event))?.pile === "s" ? [surface] : undefined;
  });

  function pointOf(/** @type {{clientX: number, clientY: number}} */ event) {
    const box = board.canvas.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  function lift(/** @type {Touch} */ touch, /** @type {Grip} */ grip) {
    const targets = hand.targets(grip);
    if (!targets) return;
    const cards = board.cards[grip.pile].slice(grip.index);
    for (const card of cards) Object.assign(card, { held: true, face: card.code, turn: 1 });
    const homes = board.layout.places[grip.pile].slice(grip.index);
    touch.drag = { cards, homes, source: grip.pile, targets, seen: hand.seen(grip) };
  }

  function move(/** @type {PointerEvent} */ event) {
    if (event.pointerId !== touch?.id) return;
    const { x, y } = pointOf(event);
    const [dx, dy] = [x - touch.start.x, y - touch.start.y];
    const far = touch.grip?.pile === "s" ? 0 : Math.hypot(dx, dy);
    if (far > WOBBLE && !touch.dragged) {
      clearTimeout(touch.timer);
      if (touch.grip && !touch.drag && !board.spread && !hand.targets(touch.grip)) hand.tug(touch.grip);
      touch.spent = touch.dragged = true;
    }
    // The card follows at once, though the touch may yet turn out to be a tap or a long press.
    if (!touch.drag && touch.grip && far > (touch.spent || hand.holding ? WOBBLE : SLACK)) lift(touch, touch.grip);
    if (!touch.drag) return;
    if (touch.dragged && (hand.holding || board.spread)) hand.putBack();
    const { cards, homes, source, targets } = touch.drag;
    // An enlarged card shrinks about the finger as it leaves, so as not to hide where it is going.
    const { start } = touch;
    const { zoom: was = 1 } = homes[0];
    const zoom = Math.max(1, was - far / 100);
    const scale = zoom / was;
    cards.forEach((card, i) => {
      Object.assign(card, { x: x + (homes[i].x - start.x) * scale, y: y + (homes[i].y - start.y) * scale, zoom });
    });
    const aimedAt = aim(board.layout, board.view.shape, { card: cards[0], pointer: { x, y }, source, targets });
    touch.drag.aimedAt = aimedAt;
    if (touch.dragged) board.mark({ targets, over: targets.find((pile) => pile === aimedAt) });
    board.redraw();
  }

  function end(/** @type {PointerEvent} */ event) {
    if (event.pointerId !== touch?.id) return;
    const lifted = event.type === "pointerup";
    if (lifted) move(event);
    const { drag, dragged, grip, spent, timer, start } = touch;
    clearTimeout(timer);
    touch = undefined;
    if (drag && !dragged) board.release(drag.cards);
    if (drag && dragged) {
      const { cards, targets, seen, aimedAt: target } = drag;
      hand.putBack();
      // The cards wait where they were dropped until the engine has answered, even if it is still starting.
      if (lifted && target) {
        hand.send({ op: "drop", ...seen, target }).then(() => board.release(cards));
        if (targets.includes(target)) return;
      }
      board.release(cards);
    } else if (lifted && !spent && !presses.stray && pressIsReal()) {
      hand.tap(board.spread ? board.at(start) : grip);
    }
  }

  function cancel() {
    if (touch) end(new PointerEvent("pointercancel", { pointerId: touch.id }));
  }

  surface.addEventListener("pointerdown", (event) => {
    if (touch?.dragged && touch.drag && touch.id !== event.pointerId) return;
    cancel();
    if (event.button !== 0) return;
    board.catchUp();
    const start = pointOf(event);
    const grip = board.spread ? undefined : board.at(start);
    const held = () => {
      if (!touch || !grip || !hand.press(grip)) return;
      if (touch.drag) board.release(touch.drag.cards);
      Object.assign(touch, { spent: true, drag: undefined });
    };
    touch = { id: event.pointerId, start, grip, spent: false, timer: setTimeout(held, LONG_PRESS) };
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
    if (grip && !touch) hand.press(grip);
  });
}
