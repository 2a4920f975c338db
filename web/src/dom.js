// Small helpers for the page's elements.

/** @returns {any} */
export const byId = (/** @type {string} */ id) => document.getElementById(id);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Set text without touching an element that already has it. */
export function setText(/** @type {Element} */ element, /** @type {string} */ text) {
  if (element.textContent !== text) element.textContent = text;
}

/** A row of a table, which its first cell names. */
export function tableRow(/** @type {(string | number)[]} */ [name, ...cells]) {
  const values = cells.map((cell) => make("td", {}, cell.toLocaleString(document.documentElement.lang)));
  return make("tr", {}, make("th", { scope: "row" }, String(name)), ...values);
}

export const openDialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));

/** Have a screen reader say something, once. Behind a dialog the page's log is silent, so the dialog has its own. */
export function announce(/** @type {string | undefined} */ text) {
  if (!text) return;
  const log = openDialog()?.querySelector(".speech") ?? byId("speech");
  log.append(make("p", {}, text));
  while (log.children.length > 4) log.firstChild.remove();
}

/** A log that comes back into view is read out whole, so empty them all before any is covered. */
export function forgetSpeech() {
  for (const log of document.querySelectorAll(".speech")) log.replaceChildren();
}

export function focusTable() {
  /** @type {HTMLElement | null} */ (document.querySelector('.pile[tabindex="0"]'))?.focus({ preventScroll: true });
}

/** Change a part of the page. If that takes away what had the focus, it goes to the part's first button, or the table. */
export function keepingFocus(/** @type {HTMLElement} */ part, /** @type {() => void} */ change) {
  const hadFocus = part.contains(document.activeElement);
  change();
  if (!hadFocus || (part.contains(document.activeElement) && !document.activeElement?.closest("[hidden]"))) return;
  const button = part.hidden ? null : part.querySelector("button");
  if (button) button.focus({ preventScroll: true });
  else focusTable();
}

/** The top folder of the site, in this page's language. */
export const root = new URL(document.documentElement.dataset.root || "./", location.href);
