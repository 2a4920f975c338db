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

/** What is printed on a strip or an edge shrinks with it, down to this share and this many pixels. */
const READABLE = { share: 0.5, pixels: 12 };

/** How narrow a strip or an edge may be, and still be read. */
export const leastOf = (/** @type {number} */ full) => Math.max(full * READABLE.share, Math.min(READABLE.pixels, full));

/** The room that a tab needs, in heights of its rank, with the suit beside the rank or beneath it. */
const TAB = { beside: { w: 2.15, h: 1.4 }, stacked: { w: 1.28, h: 2.35 } };

/** The largest rank that a tab has room for, and whether its suit then goes beneath. @param {{w: number, h: number}} tab */
export function printOf({ w, h }) {
  const [beside, stacked] = [TAB.beside, TAB.stacked].map((needs) => Math.min(w / needs.w, h / needs.h));
  return { size: Math.max(beside, stacked), stacked: stacked > beside };
}

/** The radius of a card's corners. */
export const roundingOf = (/** @type {number} */ w) => Math.max(3, w * 0.07);
