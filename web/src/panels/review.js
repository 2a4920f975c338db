// The review beside the table: a graph of the chance that is also a slider over the moves, and what was found.
import { byId, keepingFocus, make, setText } from "../dom.js";
import { words } from "../words.js";
import { choicesOf, showChoices } from "./buttons.js";

/** What each part was last made from. A part is left alone while that stays the same. @type {Map<string, string>} */
const madeFrom = new Map();

/** @param {string} id @param {unknown} source @param {(part: any) => void} fill */
function update(id, source, fill) {
  const text = JSON.stringify(source);
  if (madeFrom.get(id) !== text) fill(byId(id));
  madeFrom.set(id, text);
}

/** The graph's box is one unit each way, with certainty at the top. */
function drawGraph(/** @type {ReviewSheet} */ { chances, mistakes }) {
  const x = (/** @type {number} */ move) => move / Math.max(1, chances.length - 1);
  const curve = chances.map((chance, move) => `${x(move)} ${1 - chance}`).join("L");
  byId("graph-line").setAttribute("d", curve && `M${curve}`);
  byId("graph-area").setAttribute("d", curve && `M0 1L${curve}V1Z`);
  byId("graph-mistakes").setAttribute("d", mistakes.map((move) => `M${x(move)} ${1 - chances[move]}h0`).join(""));
}

/** @param {Finding} finding @param {Act} act */
function findingItem({ heading, text, buttons }, act) {
  const row = make("div", { className: "row" });
  showChoices(row, choicesOf(buttons, act));
  return make("li", {}, make("b", {}, heading), make("p", {}, text), row);
}

/** @param {ReviewSheet | undefined} sheet @param {Act} act */
export function showReview(sheet, act) {
  const panel = byId("review");
  const opening = !!sheet && panel.hidden;
  keepingFocus(panel, () => {
    panel.hidden = !sheet;
    panel.parentElement.classList.toggle("reviewing", !!sheet);
    if (sheet) fill(sheet, act);
  });
  if (opening) byId("graph-slider").focus({ preventScroll: true });
}

/** @param {ReviewSheet} sheet @param {Act} act */
function fill(sheet, act) {
  const slider = byId("graph-slider");
  update("graph", [sheet.chances, sheet.mistakes], () => drawGraph(sheet));
  // A screen reader speaks the moment the value changes, so the words cannot wait for the engine.
  const describe = () => {
    const number = slider.valueAsNumber;
    const chance = sheet.calibrated ? sheet.chances[number] : undefined;
    const text =
      chance === undefined
        ? words("AT_MOVE", { number })
        : words("CHANCE_AT_MOVE", { number, percent: Math.round(100 * chance) });
    if (slider.getAttribute("aria-valuetext") !== text) slider.setAttribute("aria-valuetext", text);
  };
  slider.oninput = () => {
    describe();
    act("scrub", slider.valueAsNumber);
  };
  if (Number(slider.max) !== sheet.moves) slider.max = sheet.moves;
  if (slider.valueAsNumber !== sheet.at && !slider.matches(":active")) slider.value = sheet.at;
  describe();
  byId("graph-cursor").setAttribute("d", `M${sheet.at / sheet.moves} 0V1`);
  setText(byId("review-where"), sheet.where);
  update("review-summary", sheet.summary, (part) =>
    part.replaceChildren(...sheet.summary.map((text) => make("p", {}, text))),
  );
  showChoices(byId("review-buttons"), choicesOf(sheet.buttons, act));
  const lists = { decisions: sheet.decisions, habits: sheet.habits, proof: sheet.proof ? [sheet.proof] : [] };
  for (const [name, findings] of Object.entries(lists)) {
    update(`review-${name}`, findings, (list) => {
      list.parentElement.hidden = !findings.length;
      list.replaceChildren(...findings.map((finding) => findingItem(finding, act)));
    });
  }
}
