// The line beside the table. It shows one thing: a prompt, a passing notice, the coach, an offer, or a quiet word.
import { announce, byId, keepingFocus, setText } from "../dom.js";
import { words } from "../words.js";
import { choicesOf, showChoices } from "./buttons.js";

/** @typedef {import("./buttons.js").Choice} Choice */
/** @typedef {{text: string, choices: Choice[]}} Line */

/** @type {Line} */
const NOTHING = { text: "", choices: [] };

/** @returns {Choice} */
const closer = (/** @type {string} */ label, /** @type {() => void} */ press) => ({
  key: "close",
  label,
  press,
  closes: true,
});

export class Bar {
  #prompt = NOTHING;
  #notice = "";
  #offer = NOTHING;
  /** @type {Advice} */
  #advice = {};
  #quiet = "";
  #timer = 0;

  constructor(/** @type {Act} */ act) {
    this.act = act;
  }

  /** What to do with the cards in hand. */
  prompt(/** @type {string} */ text, /** @type {Record<string, () => void>} */ buttons = {}) {
    if (!text && !this.#prompt.text) return;
    this.#prompt = {
      text,
      choices: Object.entries(buttons).map(([label, press]) => ({ key: label, label, press, quiet: true })),
    };
    this.#render();
  }

  /** It goes by itself, once there has been time to read it. */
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

  /** It stays until it is taken, closed or replaced. @param {string} text @param {Button} [button] */
  offer(text, button) {
    if (!text && !this.#offer.text) return;
    this.#offer = {
      text,
      choices: [...choicesOf(button ? [button] : [], this.act), closer(words("NO_THANKS"), () => this.offer(""))],
    };
    announce(text);
    this.#render();
  }

  advise(/** @type {Advice} */ advice) {
    if (advice.spoken !== this.#advice.spoken || advice.asked !== this.#advice.asked) announce(advice.spoken);
    this.#advice = advice;
    this.#render();
  }

  quiet(/** @type {string} */ text) {
    this.#quiet = text;
    this.#render();
  }

  #render() {
    const { text = "", buttons = [], closable, tone, progress } = this.#advice;
    const closing = closable ? [closer(words("CLOSE"), () => this.act("close"))] : [];
    const advised = { text, choices: [...choicesOf(buttons, this.act), ...closing] };
    const offer = this.#notice ? NOTHING : this.#offer;
    const line = [this.#prompt, offer, advised].find((each) => each.text) ?? NOTHING;
    const said = this.#prompt.text || this.#notice || line.text;
    const bar = byId("bar");
    setText(byId("bar-text"), said || this.#quiet);
    bar.classList.toggle("speaking", !!said);
    bar.dataset.tone = (said === text && tone) || "";
    bar.style.setProperty("--letters", (said || this.#quiet).length);
    byId("thinking").hidden = !progress || line !== advised;
    byId("thinking").value = progress ?? 0;
    keepingFocus(bar, () => showChoices(byId("bar-buttons"), line.choices));
  }
}
