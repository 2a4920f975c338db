// The game's clock. It stands still while the page is hidden, paused or behind a dialog.
import { byId, setText } from "../dom.js";

export class Clock {
  id = "";
  #ms = 0;
  #since = 0;
  #running = false;
  #held = false;
  #timer = 0;

  get ms() {
    return Math.round(this.#ms + (this.#since ? performance.now() - this.#since : 0));
  }

  follow(/** @type {View} */ { id, ms, running }) {
    this.#running = running;
    this.#goOnFrom(id === this.id && running ? Math.max(this.ms, ms) : ms);
    this.id = id;
  }

  hold(/** @type {boolean} */ held) {
    this.#held = held;
    this.#goOnFrom(this.ms);
  }

  #goOnFrom(/** @type {number} */ ms) {
    this.#ms = ms;
    this.#since = this.#running && !this.#held ? performance.now() : 0;
    this.#tick();
  }

  #tick() {
    const seconds = Math.floor(this.ms / 1000);
    const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
    const minutes = seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
    setText(byId("time"), `${minutes}:${two(seconds)}`);
    clearTimeout(this.#timer);
    if (this.#since) this.#timer = setTimeout(() => this.#tick(), 1000 - (this.ms % 1000));
  }
}
