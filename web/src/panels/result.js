// The panel that ends a game, won or lost.
import { byId, keepingFocus, make, openDialog, setText, tableRow } from "../dom.js";
import { choicesOf, showChoices } from "./buttons.js";

/** A row with a single cell says why it has no figures yet. */
function row(/** @type {string[]} */ cells) {
  const element = tableRow(cells);
  if (cells.length === 2) Object.assign(element.cells[1], { colSpan: 3, className: "waiting" });
  return element;
}

/** @param {ResultPanel | undefined} result @param {Act} act */
export function showResult(result, act) {
  const panel = byId("result");
  const opening = !!result && panel.hidden;
  keepingFocus(panel, () => {
    panel.hidden = !result;
    if (!result) return;
    panel.dataset.won = result.won;
    setText(byId("result-title"), result.title);
    setText(byId("result-detail"), result.detail);
    byId("result-news").replaceChildren(...result.news.map((text) => make("li", {}, text)));
    byId("result-rows").replaceChildren(...result.rows.map(row));
    byId("result-rows").parentElement.hidden = !result.rows.length;
    showChoices(byId("result-buttons"), choicesOf(result.buttons, act));
  });
  // The panel and not a button, so that one Enter too many deals no new game.
  if (opening && document.hasFocus() && !openDialog()) panel.focus({ preventScroll: true });
}
