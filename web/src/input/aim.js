// Which pile a dragged card or an arrow key is meant for: pure functions of the layout.

import { boxOf, boxRound, distance } from "../table/layout/layout.js";

const TOUCHING = 0.05; // a card that covers less of a pile than this is not aimed at it
const NEAR_MISS = 0.5; // a legal pile beats a wrong one if it has this much of the wrong one's share
const POINTED_AT = 0.2; // what the pointer adds to the share of the pile that it is on

/**
 * The pile that the player means, legal or not. Undefined if the card is put back, or left on bare felt.
 * @param {Layout} layout
 * @param {{card: Point, pointer: Point, source: string, targets: string[]}} drag `targets` are the legal piles
 */
export function aim(layout, { card, pointer, source, targets }) {
  const held = boxRound(layout, card);
  const touched = Object.entries(pileBoxes(layout))
    .map(([pile, box]) => ({ pile, share: shareOf(held, box), pointed: !distance(pointer, box) }))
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

/**
 * Left and right go through every pile in reading order; up and down go to the nearest pile of the next row.
 * @param {Layout} layout @param {string} pile @param {string} key
 */
export function neighbour({ rows, slots }, pile, key) {
  const step = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const order = rows.flatMap((row) => [...row].sort((a, b) => slots[a].x - slots[b].x));
    return order[(order.indexOf(pile) + step + order.length) % order.length];
  }
  const far = (/** @type {string} */ to) => Math.abs(slots[to].x - slots[pile].x);
  const next = rows[rows.findIndex((row) => row.includes(pile)) + step] ?? [pile];
  return next.reduce((nearest, to) => (far(to) < far(nearest) ? to : nearest));
}

/** The part of the table that belongs to each pile. A column's goes on below its last card. */
function pileBoxes(/** @type {Layout} */ layout) {
  const boxes = Object.fromEntries(Object.keys(layout.places).map((pile) => [pile, boxOf(layout, pile)]));
  const columns = Object.keys(boxes).filter(
    (pile) => layout.kinds[pile] === "tableau" && layout.fans[pile]?.way === "down",
  );
  const longest = Math.max(...columns.map((pile) => bottomOf(boxes[pile])));
  for (const column of columns.map((pile) => boxes[pile])) {
    const beneath = Object.values(boxes).filter((box) => box.y > column.y && across(box, column) > 0);
    const end = Math.min(Math.max(longest, bottomOf(column) + layout.h), ...beneath.map(({ y }) => y));
    column.h = Math.max(column.h, end - column.y);
  }
  return boxes;
}

const bottomOf = (/** @type {Box} */ { y, h }) => y + h;

/** @param {Box} a @param {Box} b */
const across = (a, b) => Math.max(0, Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x));

/** How much of the smaller box the other covers. @param {Box} a @param {Box} b */
function shareOf(a, b) {
  const down = Math.max(0, Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.y, b.y));
  return (across(a, b) * down) / Math.min(a.w * a.h, b.w * b.h);
}
