// Which pile a dragged card is meant for: a pure function of where it is let go.

const TOUCHING = 0.05; // a card that covers less of a pile than this is not aimed at it
const NEAR_MISS = 0.5; // a legal pile beats a wrong one if it has this much of the wrong one's share
const POINTED_AT = 0.2; // what the pointer adds to the share of the pile that it is on

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * The pile that the player means, legal or not. Undefined if the card is put back, or left on bare felt.
 * @param {Layout} layout
 * @param {TableView["shape"]} shape
 * @param {{card: Point, pointer: Point, source: string, targets: string[]}} drag `targets` are the legal piles
 */
export function aim(layout, shape, { card, pointer, source, targets }) {
  const held = boxAround(layout, [card]);
  const touched = Object.entries(pileBoxes(layout, shape))
    .map(([pile, box]) => ({ pile, share: overlap(held, box) / overlap(held, held), pointed: holds(box, pointer) }))
    .filter(({ share }) => share >= TOUCHING)
    .sort((a, b) => b.share - a.share);
  const [most] = touched;
  if (!most || most.pile === source) return undefined;
  const claim = (/** @type {typeof most} */ { share, pointed }) => share + (pointed ? POINTED_AT : 0);
  const [legal] = touched
    .filter(({ pile, share }) => targets.includes(pile) && share >= most.share * NEAR_MISS)
    .sort((a, b) => claim(b) - claim(a));
  return (legal ?? most).pile;
}

/** The part of the table that belongs to each pile. A column's goes on below its last card. */
function pileBoxes(/** @type {Layout} */ layout, /** @type {TableView["shape"]} */ shape) {
  /** @type {Record<string, Box>} */
  const boxes = {};
  for (const [pile, places] of Object.entries(layout.places)) {
    boxes[pile] = boxAround(layout, places.length ? places : [layout.slots[pile]]);
  }
  if (shape !== "columns") return boxes;
  const columns = Object.keys(boxes).flatMap((pile) => (pile[0] === "t" ? [boxes[pile]] : []));
  const longest = Math.max(...columns.map(({ bottom }) => bottom));
  for (const column of columns) {
    const beneath = Object.values(boxes).filter(
      ({ left, right, top }) => top >= column.bottom && left < column.right && right > column.left,
    );
    column.bottom = Math.min(Math.max(longest, column.bottom + layout.h), ...beneath.map(({ top }) => top));
  }
  return boxes;
}

/** @param {Layout} layout @param {Point[]} cards @returns {Box} */
function boxAround({ w, h }, cards) {
  return {
    left: Math.min(...cards.map(({ x }) => x)),
    top: Math.min(...cards.map(({ y }) => y)),
    right: Math.max(...cards.map(({ x, zoom = 1 }) => x + w * zoom)),
    bottom: Math.max(...cards.map(({ y, zoom = 1 }) => y + h * zoom)),
  };
}

function overlap(/** @type {Box} */ a, /** @type {Box} */ b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

function holds(/** @type {Box} */ { left, top, right, bottom }, /** @type {Point} */ { x, y }) {
  return left <= x && x <= right && top <= y && y <= bottom;
}
