// The review beside the table: what to remember, a graph of the chance that is also a slider over the moves, and what was found.
import { byId, make, setText } from "../dom.js";
import { words } from "../words.js";
import { choicesOf, showChoices } from "./buttons.js";
import { showSheet, update } from "./sheet.js";

/** @param {ReviewSheet | undefined} sheet @param {Act} act */
export const showReview = (sheet, act) => showSheet("review", "graph-slider", sheet && (() => fillReview(sheet, act)));

/** @param {ReviewSheet} sheet @param {Act} act */
function fillReview(sheet, act) {
  byId("review-progress").value = sheet.progress;
  update("review-glance", sheet.glance, () => fillGlance(sheet.glance, act));
  update("graph", [sheet.chances, sheet.falls], () => drawGraph(sheet));
  followSlider(sheet, act);
  byId("graph-cursor").setAttribute("d", `M${sheet.at / sheet.moves} 0V1`);
  setText(byId("review-where"), sheet.where);
  showChoices(byId("review-move-buttons"), choicesOf(sheet.buttons, act));
  for (const name of /** @type {const} */ (["mistakes", "habits", "notes"])) {
    update(`review-${name}`, sheet[name], (list) => {
      list.parentElement.hidden = !sheet[name].length;
      list.replaceChildren(...sheet[name].map((finding) => findingItem(finding, act)));
    });
  }
}

/** @param {Headline | null} glance @param {Act} act */
function fillGlance(glance, act) {
  const mark = glance?.mark ?? null;
  byId("review-waiting").hidden = !!glance;
  byId("review-mark").hidden = mark === null;
  byId("review-title").classList.toggle("unseen", mark !== null);
  setText(byId("review-mark").querySelector("b"), String(mark ?? ""));
  byId("review-picture").hidden = !glance;
  const { luck = 0, errors = 0 } = glance ?? {};
  byId("picture-good").hidden = luck <= 0;
  byId("picture-bad").hidden = luck >= 0;
  byId("review-picture").style.setProperty("--size", Math.abs(luck));
  byId("picture-errors").style.setProperty("--size", errors);
  setText(byId("review-remember"), glance?.remember ?? "");
  showChoices(byId("review-buttons"), choicesOf(glance?.buttons ?? [], act));
}

/** The graph's box is one unit each way, with certainty at the top. A move falls by its cost, and then its card counts. */
function drawGraph(/** @type {ReviewSheet} */ { chances, costs, falls, moves }) {
  const point = (/** @type {number} */ move, /** @type {number} */ chance) => `${move / moves} ${1 - chance}`;
  const fall = (/** @type {number} */ move) =>
    `${point(move, chances[move])}L${point(move + 1, chances[move] - costs[move])}`;
  const curve = chances.map((chance, move) => (costs[move] ? fall(move) : point(move, chance))).join("L");
  byId("graph-line").setAttribute("d", curve && `M${curve}`);
  byId("graph-area").setAttribute("d", curve && `M0 1L${curve}V1Z`);
  byId("graph-falls").setAttribute("d", falls.map((move) => `M${fall(move)}`).join(""));
}

/** A screen reader speaks the moment the value changes, and again if its words do. So they cannot wait for the engine. */
function followSlider(/** @type {ReviewSheet} */ sheet, /** @type {Act} */ act) {
  const slider = byId("graph-slider");
  const describe = () => {
    const text = sheet.nearby[slider.value] ?? words("AT_MOVE", { number: slider.valueAsNumber });
    if (slider.getAttribute("aria-valuetext") !== text) slider.setAttribute("aria-valuetext", text);
  };
  // While keys or a finger are ahead of the engine, its answers must not pull the slider back.
  slider.oninput = () => {
    describe();
    slider.dataset.wanted = slider.value;
    act("scrub", slider.valueAsNumber);
  };
  if (Number(slider.max) !== sheet.moves) slider.max = sheet.moves;
  if (slider.dataset.wanted === String(sheet.at) || document.activeElement !== slider) slider.dataset.wanted = "";
  if (slider.dataset.wanted || (slider.valueAsNumber === sheet.at && document.activeElement === slider)) return;
  slider.value = sheet.at;
  describe();
}

/** @param {Finding} finding @param {Act} act */
function findingItem({ heading, text, buttons }, act) {
  const row = make("div", { className: "row" });
  showChoices(row, choicesOf(buttons, act));
  return make("li", {}, make("b", {}, heading), make("p", {}, text), row);
}
