// The measurements of a card that both its face and the layout depend on. All follow from its width.

/** A card's height, in card widths. */
export const TALL = 1.4;
/** The same where height is scarce. */
export const SQUAT = 1.3;
/** Narrower cards are large-print, unless the player has chosen a deck. */
export const CLASSIC_FROM = 84;

/** @param {number} w @param {string} [chosen] @returns {DeckName} */
export function deckFor(w, chosen) {
  if (chosen === "classic" || chosen === "large") return chosen;
  return w < CLASSIC_FROM ? "large" : "classic";
}

const CLASSIC = { rank: 0.175, margin: 0.063, edge: 0.275 };
// Large print grows more slowly than its card, so the smallest cards give it the most room.
const LARGE = { leastRank: 5, rank: 0.23, margin: 0.06, leastMargin: 2.4, edgeInRanks: 1.05 };

/**
 * The height of the rank and the margin round it; and how much of a covered card must show for it to be read,
 * as a `strip` along its top or as its left `edge`.
 * @param {number} w @param {string} [chosen]
 */
export function cornerOf(w, chosen) {
  const classic = deckFor(w, chosen) === "classic";
  const rank = classic ? w * CLASSIC.rank : LARGE.leastRank + w * LARGE.rank;
  const margin = classic ? w * CLASSIC.margin : Math.max(LARGE.leastMargin, w * LARGE.margin);
  return { rank, margin, strip: rank + 2 * margin, edge: classic ? w * CLASSIC.edge : rank * LARGE.edgeInRanks };
}

/** What is printed on a strip or an edge shrinks with it, down to this share. */
export const SMALLEST = 0.5;
/** It can be read at this many pixels; on the smallest cards, at this share. */
const READABLE = { pixels: 15, share: 0.8 };

/** How narrow a strip or an edge may be, and still be read. */
export const leastOf = (/** @type {number} */ full) =>
  Math.max(full * SMALLEST, Math.min(READABLE.pixels, full * READABLE.share));

/** The radius of a card's corners. */
export const roundingOf = (/** @type {number} */ w) => Math.max(3, w * 0.07);
