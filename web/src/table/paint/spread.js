// Paints a pile's face-up cards over the whole table, to be read.
import { spreadOut } from "../layout/spread.js";

/** @param {Scene} scene @param {string} pile @param {Space} space */
export function paintSpread({ pen, faces, layout, view }, pile, space) {
  pen.fillStyle = faces.inks.colours.scrim;
  pen.fillRect(0, 0, space.width + 1, space.height + 1);
  const cards = view.piles[pile].filter((card) => card !== "??");
  const { w, h, places, overlapped } = spreadOut(cards.length, layout, space);
  cards.forEach((card, i) => {
    faces.sized(w, h).put(pen, card, places[i], { part: i < overlapped ? { side: "strip", share: 1 } : undefined });
  });
}
