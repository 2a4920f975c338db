// The ranked choices: the few different ways on. The table points at the one that is chosen.
import { byId, make, setText } from "../dom.js";
import { choicesOf, showChoices } from "./buttons.js";
import { showSheet, update } from "./sheet.js";

/** @param {ChoiceSheet | undefined} sheet @param {Act} act */
export const showWays = (sheet, act) => showSheet("choices", "choices", sheet && (() => fill(sheet, act)));

/** @param {ChoiceSheet} sheet @param {Act} act */
function fill({ note, ways, chosen, buttons }, act) {
  setText(byId("choices-note"), note);
  showChoices(byId("choices-buttons"), choicesOf(buttons, act));
  update("choices-ways", ways, (list) =>
    list.replaceChildren(
      ...ways.map(({ name, reason, spoken, costly }, index) => {
        const properties = {
          ariaLabel: spoken,
          className: costly ? "costly" : "",
          onclick: () => act("choose", index),
        };
        return make("button", { type: "button", ...properties }, make("b", {}, name), make("span", {}, reason));
      }),
    ),
  );
  for (const [index, way] of [...byId("choices-ways").children].entries()) way.ariaPressed = String(index === chosen);
}
