// A pile spread in rows over the whole table, so that every card can be read.
import { cornerOf, TALL } from "../deck/sizes.js";
import { gapOf, MARGIN } from "./parts.js";

/** Smaller cards grow to this width, in pixels, as far as there is room. */
const ENLARGED = 66;
const SMALLEST = 24;

/** @param {number} count @param {{w: number, deck: DeckName}} usual the cards on the table @param {Space} space */
export function spreadOut(count, usual, { width, height }) {
  for (let w = Math.max(usual.w, ENLARGED); ; w--) {
    const h = Math.round(w * TALL);
    const across = w + gapOf(w) / 2;
    const columns = Math.max(1, Math.min(count, Math.floor((width - 2 * MARGIN) / across)));
    const rows = Math.ceil(count / columns);
    const down = Math.min(h + gapOf(w), (height - h - 2 * MARGIN) / Math.max(1, rows - 1));
    if (down < cornerOf(w, usual.deck).strip && w > SMALLEST) continue;
    const left = (width - (columns - 1) * across - w) / 2;
    const top = (height - (rows - 1) * down - h) / 2;
    const places = Array.from({ length: count }, (_, i) => ({
      x: left + (i % columns) * across,
      y: top + Math.floor(i / columns) * down,
    }));
    return { w, h, places, overlapped: down < h ? count - columns : 0 };
  }
}
