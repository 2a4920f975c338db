// Which presses are the second half of a double click: a pure function of their times and places.

// In ms from one press to the next. Sooner than this, nobody has seen what the first press did and answered it.
const DOUBLE_CLICK = 350;

/**
 * @typedef {object} Press
 * @property {number} x
 * @property {number} y
 * @property {number} at
 * @property {number} reach how far away the same spot ends
 * @property {unknown[]} [control] what was pressed, if pressing it again is a thing that people mean to do
 * @property {boolean} [brisk] a card, but not a deal or a redeal
 */

/** Tells a press that counts from a stray one. */
export class Presses {
  /** @type {Press | undefined} The last press that counted, while the pointer stays on its spot. */
  #first;
  /** @type {Press | undefined} */
  #before;
  /** Whether the latest press is the second half of a double click, on something else than the first. */
  stray = false;

  press(/** @type {Press} */ press) {
    this.moveTo(press);
    this.#before = this.#first;
    this.stray = !!this.#first && press.at - this.#first.at < DOUBLE_CLICK && !repeats(press, this.#first);
    if (!this.stray) this.#first = press;
  }

  /**
   * The system calls the latest press a double click, as it does any within half a second or so.
   * That is believed, except of cards, which people play one after another from one spot at that pace.
   */
  doubled() {
    const [second, first] = [this.#first, this.#before];
    if (second && first && !repeats(second, first) && !(second.brisk && first.brisk)) this.stray = true;
  }

  moveTo(/** @type {Point} */ { x, y }) {
    if (this.#first && Math.hypot(x - this.#first.x, y - this.#first.y) > this.#first.reach) this.forget();
  }

  forget() {
    this.#first = undefined;
  }
}

function repeats(/** @type {Press} */ press, /** @type {Press} */ first) {
  return !!press.control?.every((part, i) => part === first.control?.[i]);
}
