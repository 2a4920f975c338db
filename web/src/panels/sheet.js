// A sheet is a panel that takes the toolbar's room: the review, or the ranked choices.
import { byId, keepingFocus } from "../dom.js";

/** What each part was last made from. @type {Map<string, string>} */
const madeFrom = new Map();

/** A part is left alone while its source stays the same. @param {string} id @param {unknown} source @param {(part: any) => void} fill */
export function update(id, source, fill) {
  const text = JSON.stringify(source);
  if (madeFrom.get(id) !== text) fill(byId(id));
  madeFrom.set(id, text);
}

/** Show a sheet, or without `fill` hide it. @param {string} id @param {string} first what takes the focus @param {() => void} [fill] */
export function showSheet(id, first, fill) {
  const panel = byId(id);
  const opening = !!fill && panel.hidden;
  keepingFocus(panel, () => {
    panel.hidden = !fill;
    panel.parentElement.classList.toggle("reviewing", !!document.querySelector(".sheet:not([hidden])"));
    fill?.();
  });
  if (opening) byId(first).focus({ preventScroll: true });
}
