// Everything round the table that follows the view: heading, buttons, the win panel, the address, the host page.
import { byId, setText } from "../dom.js";
import { celebrate, stopCelebrating } from "../table/effects.js";
import { rankText } from "../table/faces.js";

export const embedded = new URLSearchParams(location.search).has("embed");

export function showStatus(/** @type {View} */ view) {
  setText(byId("deal"), `${view.kind} ${view.deal ?? ""}`);
  setText(byId("promise"), view.promise);
  setText(byId("moves"), `${view.moves} ${view.moves === 1 ? "move" : "moves"}`);
  byId("base").hidden = !view.cross || !view.base;
  setText(byId("base-rank"), rankText(view.base));
  byId("undo").setAttribute("aria-disabled", !view.canUndo);
  byId("redo").setAttribute("aria-disabled", !view.canRedo);
  byId("full-page").href = `./${view.replay}`;
  byId("won").hidden = true;
  stopCelebrating();
}

/** @param {View} view @param {boolean} justNow */
export function showWin(view, justNow) {
  setText(byId("won-text"), view.won);
  byId("won-share").hidden = !view.daily;
  byId("won").hidden = false;
  if (justNow) celebrate();
}

/** Keep the address true to the table, and have a reload come back to this very attempt. */
export function rememberInAddress(/** @type {View} */ view, /** @type {"link" | "number" | "other"} */ why) {
  const parts = [...(embedded ? ["embed"] : []), ...(why === "number" ? [`deal=${view.deal}`] : [])];
  const address = location.pathname + (parts.length ? `?${parts.join("&")}` : "");
  try {
    history.replaceState({ attempt: view.id }, "", why === "link" ? location.href : address);
  } catch {
    // A sandboxed frame may not change its address.
  }
}

export function tellHost(/** @type {string} */ what, /** @type {View} */ { game, deal, moves }) {
  if (parent !== window) parent.postMessage({ type: `patience:${what}`, game, deal, moves }, "*");
}
