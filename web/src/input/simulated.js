// A screen reader's "press" reaches the page dressed as a mouse click. This tells it from a hand's.
//
// Chromium sends every pointer and mouse event, but its `mousedown` counts no clicks. Firefox sends no pointer events.
// On iOS the pointer has no size.

const CLICK_FOLLOWS = 500; // ms within which a pointer's own click comes after its release

let real = false;
let releasedAt = 0;

/** Whether the latest press of a pointer was made by a hand. It is known by the time of `pointerup`. */
export const pressIsReal = () => real;

/** Whether a `mousedown` or a `click` belongs to such a press, and so not to a key or a screen reader. */
export function isByHand(/** @type {MouseEvent} */ event) {
  return real && event.detail > 0 && event.timeStamp - releasedAt < CLICK_FOLLOWS;
}

function onPointerDown(/** @type {PointerEvent} */ { width, height, pressure }) {
  real = width >= 1 || height >= 1 || pressure > 0;
  releasedAt = Infinity;
}

function onMouseDown(/** @type {MouseEvent} */ { detail }) {
  real &&= detail > 0;
}

function onRelease(/** @type {PointerEvent} */ { timeStamp }) {
  releasedAt = timeStamp;
}

addEventListener("pointerdown", onPointerDown, { capture: true });
addEventListener("mousedown", onMouseDown, { capture: true });
addEventListener("pointerup", onRelease, { capture: true });
addEventListener("pointercancel", onRelease, { capture: true });
