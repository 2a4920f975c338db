// The panel that ends a game, won or lost.
import { byId, keepingFocus, setText, tableRow } from "../dom.js";
import { choicesOf, showChoices } from "./buttons.js";

/** @param {ResultPanel | undefined} result @param {Act} act */
export function showResult(result, act) {
  const panel = byId("result");
  keepingFocus(panel, () => {
    panel.hidden = !result;
    if (!result) return;
    panel.dataset.won = result.won;
    setText(byId("result-title"), result.title);
    setText(byId("result-detail"), result.detail);
    byId("result-rows").replaceChildren(...result.rows.map(tableRow));
    showChoices(byId("result-buttons"), choicesOf(result.buttons, act));
  });
}
