// The heading and the toolbar, which follow the view.
import { settings } from "../device/settings.js";
import { byId, setText } from "../dom.js";

export function showStatus(/** @type {View} */ view) {
  setText(byId("deal"), view.title);
  setText(byId("variant"), view.variant);
  setText(byId("moves"), (settings.score && view.score) || view.movesText);
  byId("menu-dialog").classList.toggle("correctable", view.correctable);
  byId("undo").setAttribute("aria-disabled", !view.canUndo);
  byId("redo").setAttribute("aria-disabled", !view.canRedo);
}

/** The standing verdict or chance. */
export function showLive(/** @type {Button | undefined} */ live) {
  byId("live").hidden = !live;
  byId("live").dataset.do = live?.do ?? "";
  setText(byId("live"), live?.label ?? "");
}

export function tellHost(/** @type {Omit<HostEvent, "type"> & {type: string}} */ { type, ...facts }) {
  if (parent !== window) parent.postMessage({ type: `patience:${type}`, ...facts }, "*");
}
