// Covering the table while the game is paused.
import { byId, focusTable, forgetSpeech } from "../dom.js";

/** @type {Element | null} */
let focused = null;

export const isPaused = () => !byId("paused").hidden;

export function setPaused(/** @type {boolean} */ paused) {
  if (paused) focused = document.activeElement;
  forgetSpeech();
  byId("paused").hidden = !paused;
  byId("paused").closest(".play").classList.toggle("paused", paused);
  for (const part of document.querySelectorAll("#surface, #bar, .sheet, #result"))
    part.toggleAttribute("inert", paused);
  const next = paused ? byId("resume") : focused;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  if (!paused && (document.activeElement !== focused || focused === document.body)) focusTable();
}
