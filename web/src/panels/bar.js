// The line beside the table. It shows one thing: a prompt, else a passing notice, else the coach, else a quiet word.
import { announce, byId, make, setText } from "../dom.js";
import { showStrip } from "./strip.js";

/** @typedef {Record<string, () => void>} Buttons */

export class Bar {
  /** @type {{text: string, buttons: Buttons}} */
  #prompt = { text: "", buttons: {} };
  #notice = "";
  #timer = 0;
  /** @type {Advice} */
  #advice = {};
  #quiet = "";
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();

  constructor(/** @type {(intent: Intent) => unknown} */ send) {
    this.send = send;
  }

  prompt(/** @type {string} */ text, /** @type {Buttons} */ buttons = {}) {
    if (!text && !this.#prompt.text) return;
    this.#prompt = { text, buttons };
    this.#render();
  }

  notice(/** @type {string} */ text, spoken = text) {
    if (!text && !this.#notice) return;
    this.#notice = text;
    announce(spoken);
    clearTimeout(this.#timer);
    if (text) this.#timer = setTimeout(() => this.notice(""), 3000 + text.length * 60);
    this.#render();
  }

  withdraw(/** @type {string} */ text) {
    if (this.#notice === text) this.notice("");
  }

  advise(/** @type {Advice} */ advice) {
    if (JSON.stringify(advice) === JSON.stringify(this.#advice)) return;
    if (advice.spoken !== this.#advice.spoken) announce(advice.spoken);
    this.#advice = advice;
    this.#render();
    showStrip(advice.strip, (stop) => this.send({ op: "goto", stop }));
    byId("live").hidden = !advice.live;
    setText(byId("live"), advice.live ?? "");
  }

  quiet(/** @type {string} */ text) {
    this.#quiet = text;
    this.#render();
  }

  #render() {
    const advice = this.#advice;
    const text = this.#prompt.text || this.#notice || advice.text || "";
    /** @type {Buttons} */
    const wanted = { ...this.#prompt.buttons };
    if (!this.#prompt.text) {
      for (const [op, label] of Object.entries(advice.buttons ?? {})) wanted[label] = () => this.send({ op });
      if (advice.text && !advice.buttons?.close) wanted.Close = () => this.send({ op: "close" });
    }
    setText(byId("bar-text"), text || this.#quiet);
    byId("bar").classList.toggle("speaking", !!text);
    byId("bar").classList.toggle("pointing", !!advice.point && !this.#prompt.text);
    // The table makes room for advice that needs two rows, but never moves for a hint or a passing notice.
    const wordy = !!advice.strip || (!advice.point && Object.keys({ close: "", ...advice.buttons }).length > 2);
    byId("bar").classList.toggle("wordy", wordy);

    // A button that stays keeps its element, and so its focus.
    const row = byId("bar-buttons");
    const focused = row.contains(document.activeElement);
    for (const [label, button] of this.#buttons) {
      if (label in wanted) continue;
      button.remove();
      this.#buttons.delete(label);
    }
    Object.entries(wanted).forEach(([label, action], i) => {
      const look = label === "Close" ? { className: "close", ariaLabel: "Close" } : {};
      const button =
        this.#buttons.get(label) ?? make("button", { type: "button", ...look }, label === "Close" ? "×" : label);
      button.onclick = action;
      if (!button.isConnected) row.insertBefore(button, row.children[i] ?? null);
      this.#buttons.set(label, button);
    });
    if (focused && !row.contains(document.activeElement)) {
      (row.firstElementChild ?? document.querySelector('.pile[tabindex="0"]')).focus({ preventScroll: true });
    }
  }
}
