// A row of buttons that changes. One that stays keeps its element, and so its focus.
import { make, setText } from "../dom.js";

/** @typedef {{key: string, label: string, press(): void, closes?: boolean, quiet?: boolean}} Choice */

/** @param {Button[]} buttons @param {Act} act @returns {Choice[]} */
export const choicesOf = (buttons, act) =>
  buttons.map(({ label, do: action, value, quiet }) => ({
    key: `${action} ${value}`,
    label,
    quiet,
    press: () => act(action, value),
  }));

/** @param {HTMLElement} row @param {Choice[]} choices */
export function showChoices(row, choices) {
  const present = /** @type {HTMLButtonElement[]} */ ([...row.children]);
  for (const button of present) if (!choices.some(({ key }) => key === button.dataset.key)) button.remove();
  choices.forEach(({ key, label, press, closes, quiet }, i) => {
    const button = present.find((each) => each.dataset.key === key) ?? make("button", { type: "button" });
    button.dataset.key = key;
    button.onclick = press;
    button.classList.toggle("close", !!closes);
    button.classList.toggle("quiet", !!quiet);
    if (closes) button.setAttribute("aria-label", label);
    setText(button, closes ? "×" : label);
    if (row.children[i] !== button) row.insertBefore(button, row.children[i] ?? null);
  });
}
