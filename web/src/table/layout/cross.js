// Five piles in a cross, with a foundation in each corner. Lengths are in card widths unless they say otherwise.
import { deckFor } from "../deck/sizes.js";
import { shareOut } from "./fans.js";
import { clamp, handed, LABEL_ROOM, MARGIN, stockOnRight, tallIn, thumbRow } from "./parts.js";

/** From the middle pile to an arm of the cross, and to the corners, which leave the top and bottom piles room to fan. */
const ARM = 1.2;
const CORNER = { least: 2.1, most: 2.35 };
const ROW_GAP = 0.17;
/** Between the piles of the middle row, when they have fanned out. */
const PILE_GAP = 0.1;
/** How far the inlay reaches round the cards, and the least breadth of its upright. */
const BORDER = 0.085;
const UPRIGHT = 1.4;
const LEAST_WIDTH = 2 * CORNER.least + 1;
/** Between the cross and a stock beside it. */
const APART = { least: 0.25, most: 0.75 };
/** The stock under the thumb, with more room for every fan, is worth cards this much smaller. */
const WORTH_BELOW = 0.9;

/** The height of the three rows. */
const heightIn = (/** @type {Space} */ space) => 3 * tallIn(space) + 2 * ROW_GAP;

/** The size of the cards and the plan follow from the space alone. @param {Table} table @param {Space} space @returns {Plan} */
export function crossPlan({ piles }, space) {
  const [across, down] = [space.width - 2 * MARGIN, space.height - MARGIN - LABEL_ROOM];
  const beside = Math.min(across / (LEAST_WIDTH + 1 + APART.least), down / (heightIn(space) + BORDER));
  const below = Math.min(across / LEAST_WIDTH, down / (heightIn(space) + 2 * BORDER + ROW_GAP + tallIn(space)));
  if (below > beside * WORTH_BELOW) return withStockBelow(piles, space, Math.floor(below));
  return withStockBeside(piles, space, Math.floor(beside));
}

/** @param {Table["piles"]} piles @param {Space} space @param {number} w @returns {Plan} */
function withStockBelow(piles, space, w) {
  const spare = space.height - LABEL_ROOM - w * (heightIn(space) + tallIn(space));
  const apart = Math.min(spare * 0.6, w);
  const top = (spare - apart) * 0.8;
  const plan = cross(piles, space, w, { x: space.width / 2, y: top }, space.width - 2 * MARGIN);
  const { slots, fans } = thumbRow(space, plan.slots.f1.x, top + w * heightIn(space) + apart, w);
  const rows = [...plan.rows, ["w", "s"]];
  return { ...plan, slots: { ...plan.slots, ...slots }, fans: { ...plan.fans, ...fans }, rows };
}

/** The stock stands by the bottom row, and the waste fans upwards from the middle one. @param {Table["piles"]} piles @param {Space} space @param {number} w */
function withStockBeside(piles, space, w) {
  const spare = Math.max(0, space.width - 2 * MARGIN - w * (2 * CORNER.most + 2 + APART.least));
  const more = Math.min(spare / 3, w * (APART.most - APART.least));
  const stock = MARGIN + (spare - more) / 2;
  const start = stock + w * (1 + APART.least) + more;
  const span = space.width - stock - start;
  const at = (/** @type {number} */ x, /** @type {number} */ wide) => handed(space, stockOnRight(space), x, wide);
  const top = (space.height - LABEL_ROOM + w * (BORDER - heightIn(space))) / 2;
  const plan = cross(piles, space, w, { x: at(start + span / 2, 0), y: top }, span + more);
  const { t3, t5 } = plan.slots;
  plan.slots.s = { x: at(stock, w), y: t5.y };
  plan.slots.w = { x: at(stock, w), y: Math.min(t3.y, t5.y - plan.h - LABEL_ROOM) };
  plan.fans.w = { way: "down", room: plan.slots.w.y - top, anchor: 1 };
  plan.rows[1].push("w");
  plan.rows[2].push("s");
  return plan;
}

/**
 * The arms stand close to the middle pile, and give way as it fans out.
 * @param {Table["piles"]} piles @param {Space} space @param {number} w
 * @param {Point} top the middle of its top edge @param {number} span the most width for it
 * @returns {Plan}
 */
function cross(piles, space, w, top, span) {
  const h = Math.round(w * tallIn(space));
  const [gap, border] = [w * PILE_GAP, w * BORDER];
  const at = (/** @type {number} */ by, /** @type {number} */ row) => ({
    x: top.x - w / 2 + by,
    y: top.y + row * w * (tallIn(space) + ROW_GAP),
  });
  const share = (/** @type {string[][]} */ line, /** @type {number} */ room) =>
    shareOut(line, { w, h, deck: deckFor(w, space.deck) }, "across", room);
  const farthest = (span - w) / 2;
  const corner = Math.min(farthest, w * CORNER.most);
  const [above, below] = [piles.t1, piles.t5].map((cards) => share([cards], 2 * (corner - w - 2 * border))[0]);
  const [left, middle, right] = share([piles.t2, piles.t3, piles.t4], span - 3 * w - 2 * gap);
  const apart = w + gap + middle / 2;
  const shift = clamp(left + apart - farthest, 0, farthest - apart - right);
  const leftArm = Math.max(left - farthest, Math.min(-w * ARM, shift - apart));
  const rightArm = Math.min(farthest - right, Math.max(w * ARM, shift + apart));
  const reach = Math.max(corner, left - leftArm, right + rightArm) + w / 2 + Math.min(border, MARGIN - 1);
  const upright = Math.max(w * UPRIGHT, w + Math.max(above, below) + 2 * border);
  const fan = (/** @type {number} */ room, /** @type {number} */ anchor) =>
    /** @type {Fan} */ ({ way: "across", room, anchor });
  return {
    w,
    h,
    slots: {
      ...{ f1: at(-corner, 0), t1: at(0, 0), f2: at(corner, 0) },
      ...{ t2: at(leftArm, 1), t3: at(shift, 1), t4: at(rightArm, 1) },
      ...{ f3: at(-corner, 2), t5: at(0, 2), f4: at(corner, 2) },
    },
    fans: { t1: fan(above, 0.5), t2: fan(left, 1), t3: fan(middle, 0.5), t4: fan(right, 0), t5: fan(below, 0.5) },
    rows: [
      ["f1", "t1", "f2"],
      ["t2", "t3", "t4"],
      ["f3", "t5", "f4"],
    ],
    inlay: [
      { x: top.x - upright / 2, y: top.y - border, w: upright, h: at(0, 2).y - top.y + h + 2 * border },
      { x: top.x - reach, y: at(0, 1).y - border, w: 2 * reach, h: h + 2 * border },
    ],
  };
}
