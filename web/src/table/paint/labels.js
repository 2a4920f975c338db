// Paints the counts and the few words on the table. Each stays on its own pile's card, or just below it.

import { words } from "../../words.js";
import { rankOf } from "../deck/shapes.js";
import { boxOf } from "../layout/layout.js";
import { clamp, overhangOf } from "../layout/parts.js";
import { outline } from "./felt.js";

/** The size of text: a share of a card's width, within limits in pixels. */
const TEXT = { share: 0.135, least: 11, most: 17 };
/** As shares of the size of text. */
const PILL = { height: 1.4, padding: 0.45 };

/**
 * Words on a dark pill, at the foot of a pile's top card or at its head.
 * @param {Scene} scene @param {string} pile @param {string} text @param {"head" | "foot"} end
 */
function label({ pen, faces, layout }, pile, text, end = "foot") {
  const card = boxOf(layout, pile, 1);
  const size = clamp(TEXT.least, layout.w * TEXT.share, TEXT.most);
  pen.font = `600 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  const [h, padding] = [size * PILL.height, size * PILL.padding];
  const w = Math.min(card.w, pen.measureText(text).width + 2 * padding);
  const x = card.x + card.w / 2;
  const y = end === "head" ? card.y + size : card.y + card.h + overhangOf(layout.w) - h / 2;
  outline(pen, { x: x - w / 2, y: y - h / 2, w, h }, h / 2);
  pen.fillStyle = faces.inks.colours.tag;
  pen.fill();
  pen.fillStyle = faces.inks.colours["on-tag"];
  pen.fillText(text, x, y + 0.5, w - padding);
}

/** How many cards or deals the stock and the waste hold, which pass this is, and a cross's base rank. */
export function paintLabels(/** @type {Scene & {view: Table}} */ scene) {
  const { cards, view, faces, layout } = scene;
  for (const pile of ["s", "w"].filter((pile) => cards[pile]?.length)) {
    label(scene, pile, String(Math.ceil(cards[pile].length / (layout.fans[pile]?.packet ?? 1))));
  }
  if (view.stock.passes) label(scene, "s", view.stock.passes, "head");
  if (view.shape === "cross" && view.base) {
    label(scene, "f1", words("BASE_CAPTION", { rank: rankOf(faces.inks, view.base) }));
  }
}
