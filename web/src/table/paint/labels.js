// Paints the counts and the few words on the table.
import { letters, widthOf } from "../deck/shapes.js";
import { boxOf, boxRound, topOf } from "../layout/layout.js";
import { clamp, MARGIN } from "../layout/parts.js";
import { outline } from "./felt.js";

/** The size of text: a share of a card's width, within limits in pixels. */
const TEXT = { share: 0.135, least: 12, most: 17 };
/** As shares of the size of text. */
const TAG = { height: 1.4, padding: 0.5, digits: 0.74 };
/** From a pile's top to the middle of its caption, in pixels. */
const CAPTION_ABOVE = 13;

const sizeOf = (/** @type {Layout} */ { w }) => clamp(TEXT.least, w * TEXT.share, TEXT.most);

/** A dark pill about a point, kept on the table. Leaves the pen ready to write on it, and gives its middle. */
function pill(/** @type {Scene} */ { pen, faces, layout }, /** @type {Point} */ at, /** @type {number} */ wide) {
  const size = sizeOf(layout);
  const [w, h] = [wide + 2 * size * TAG.padding, size * TAG.height];
  const x = clamp(MARGIN + w / 2, at.x, pen.canvas.width / faces.ratio - MARGIN - w / 2);
  const y = clamp(h / 2, at.y, pen.canvas.height / faces.ratio - h / 2);
  outline(pen, { x: x - w / 2, y: y - h / 2, w, h }, h / 2);
  pen.fillStyle = faces.inks.colours.tag;
  pen.fill();
  pen.fillStyle = faces.inks.colours["on-tag"];
  return { x, y };
}

function setFont(/** @type {Scene} */ { pen, layout }) {
  pen.font = `600 ${sizeOf(layout)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}

/** @param {Scene} scene @param {string} text @param {Point} at */
function tag(scene, text, at, widest = Number.POSITIVE_INFINITY) {
  setFont(scene);
  const wide = Math.min(widest, scene.pen.measureText(text).width);
  const { x, y } = pill(scene, at, wide);
  scene.pen.fillText(text, x, y, wide);
}

const under = (/** @type {Box} */ { x, y, w, h }) => ({ x: x + w / 2, y: y + h });

/** How many cards the stock and the waste hold, and which pass this is. */
export function paintCounts(/** @type {Scene} */ scene) {
  const { pen, layout, cards, view } = scene;
  const size = sizeOf(layout) * TAG.digits;
  for (const pile of ["s", "w"].filter((name) => cards[name]?.length)) {
    const count = String(cards[pile].length);
    const at = under(boxRound(layout, topOf(layout, pile)));
    letters(pen, count, { ...pill(scene, at, widthOf(count, size)), size });
  }
  if (!view.stock.passes) return;
  const { x, y, w } = boxOf(layout, "s");
  tag(scene, view.stock.passes, { x: x + w / 2, y: y + sizeOf(layout) }, w);
}

/** Words on the felt above a pile. @param {Scene} scene @param {string} pile @param {string} text */
export function paintCaption(scene, pile, text) {
  const { x, y, w } = boxOf(scene.layout, pile);
  setFont(scene);
  scene.pen.fillStyle = scene.faces.inks.colours.gold;
  scene.pen.fillText(text, x + w / 2, y - CAPTION_ABOVE);
}

/** Words on a pile, just above its lower edge. @param {Scene} scene @param {string} pile @param {string} text */
export function paintTip(scene, pile, text) {
  const { x, y } = under(boxOf(scene.layout, pile));
  tag(scene, text, { x, y: y - (sizeOf(scene.layout) * TAG.height) / 2 });
}
