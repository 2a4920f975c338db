// Five piles in a cross, with a foundation in each corner. Lengths are in card widths unless they say otherwise.
import { TALL } from "../deck/sizes.js";
import { shareAcross, wasteStep } from "./fans.js";
import { COUNT_ROOM, clamp, gapOf, handed, MARGIN, thumbRow } from "./parts.js";

/** From the middle pile to an arm of the cross, and to the corners. */
const ARM = 1.2;
const CORNER = 1.7;
const ROW_GAP = 0.17;
/** Between the piles of the middle row, when they have fanned out. */
const PILE_GAP = 0.1;
/** How far the inlay reaches round the cards. */
const BORDER = 0.085;
const WIDTH = 2 * CORNER + 1 + 2 * BORDER;
const HEIGHT = 3 * TALL + 2 * ROW_GAP;
/** The stock's column, when it stands beside the cross, and the most space between them. */
const SIDE = 1.3;
const FARTHEST_STOCK = 0.75;
/** The stock under the thumb, with a long waste, is worth cards this much smaller. */
const WORTH_BELOW = 0.92;
/** Room above the first foundation to name the base rank, in pixels. */
const CAPTION = 24;

/** @param {TableView["piles"]} piles @param {Space} space @returns {Plan} */
export function crossPlan(piles, space) {
  const across = space.width - 2 * MARGIN;
  const down = space.height - CAPTION - MARGIN;
  const stockBeside = Math.min(across / (WIDTH + SIDE), down / (HEIGHT + 2 * BORDER));
  const stockBelow = Math.min(across / WIDTH, (down - COUNT_ROOM) / (HEIGHT + 2 * ROW_GAP + TALL));
  if (stockBelow > stockBeside * WORTH_BELOW) return withStockBelow(piles, space, Math.floor(stockBelow));
  return withStockBeside(piles, space, Math.floor(stockBeside));
}

/** @param {TableView["piles"]} piles @param {Space} space @param {number} w @returns {Plan} */
function withStockBelow(piles, space, w) {
  const spare = space.height - CAPTION - MARGIN - COUNT_ROOM - w * (HEIGHT + TALL);
  const apart = clamp(2 * ROW_GAP * w, spare / 2, w);
  const top = CAPTION + (spare - apart) / 2;
  const plan = cross(piles, space, w, { x: space.width / 2, y: top }, space.width - 2 * MARGIN);
  const thumb = thumbRow(space, plan.slots.f1.x, top + w * HEIGHT + apart, w);
  return { ...plan, slots: { ...plan.slots, ...thumb.slots }, fans: { ...plan.fans, ...thumb.fans } };
}

/** @param {TableView["piles"]} piles @param {Space} space @param {number} w @returns {Plan} */
function withStockBeside(piles, space, w) {
  const spare = space.width - 2 * MARGIN - w * (WIDTH + 1);
  const apart = clamp(w * (SIDE - 1), spare / 3, w * FARTHEST_STOCK);
  const x = MARGIN + (spare - apart) / 2;
  const centre = x + w + apart + (w * WIDTH) / 2;
  const top = CAPTION + (space.height - CAPTION - w * (HEIGHT + 2 * BORDER)) / 2;
  const span = 2 * Math.min(centre - x - w - gapOf(w), space.width - MARGIN - centre);
  const plan = cross(piles, space, w, { x: handed(space, centre, 0), y: top }, span);
  const { t1, t3, t5 } = plan.slots;
  const size = { w, deck: space.deck };
  const [roomAside, roomBelow] = [x - gapOf(w), t5.y - t3.y];
  const aside = roomAside / wasteStep(size, "across") >= roomBelow / wasteStep(size, "down");
  plan.fans.w = aside
    ? { way: "across", room: roomAside, anchor: space.mirrored ? 0 : 1 }
    : { way: "down", room: roomBelow - COUNT_ROOM / 2, anchor: 0 };
  const lower = aside ? (t3.y - t1.y) / 2 : 0;
  plan.slots.s = { x: handed(space, x, w), y: t1.y + lower };
  plan.slots.w = { x: handed(space, x, w), y: t3.y + lower };
  return plan;
}

/**
 * The arms stand close to the middle pile, and give way as it fans out.
 * @param {TableView["piles"]} piles @param {Space} space @param {number} w
 * @param {Point} top the middle of its top edge @param {number} span the most width for its middle row
 * @returns {Plan}
 */
function cross(piles, space, w, top, span) {
  const h = Math.round(w * TALL);
  const [gap, border] = [w * PILE_GAP, w * BORDER];
  const at = (/** @type {number} */ by, /** @type {number} */ row) => ({
    x: top.x - w / 2 + by,
    y: top.y + row * (h + w * ROW_GAP),
  });
  const [left, middle, right] = shareAcross(
    [piles.t2, piles.t3, piles.t4],
    { w, deck: space.deck },
    span - 3 * w - 2 * gap,
  );
  const [farthest, apart] = [(span - w) / 2, w + gap + middle / 2];
  const shift = clamp(left + apart - farthest, 0, farthest - apart - right);
  const leftArm = Math.max(left - farthest, Math.min(-w * ARM, shift - apart));
  const rightArm = Math.min(farthest - right, Math.max(w * ARM, shift + apart));
  const reach = Math.max((w * WIDTH) / 2, Math.max(left - leftArm, right + rightArm) + w / 2 + border);
  const upright = 2 * (w * CORNER - w / 2 - 2 * border);
  const fan = (/** @type {number} */ room, /** @type {number} */ anchor) =>
    /** @type {Fan} */ ({ way: "across", room, anchor });
  const betweenCorners = fan(upright - w - border, 0.5);
  return {
    w,
    h,
    slots: {
      f1: at(-w * CORNER, 0),
      t1: at(0, 0),
      f2: at(w * CORNER, 0),
      t2: at(leftArm, 1),
      t3: at(shift, 1),
      t4: at(rightArm, 1),
      f3: at(-w * CORNER, 2),
      t5: at(0, 2),
      f4: at(w * CORNER, 2),
    },
    fans: { t1: betweenCorners, t2: fan(left, 1), t3: fan(middle, 0.5), t4: fan(right, 0), t5: betweenCorners },
    inlay: [
      { x: top.x - upright / 2, y: top.y - border, w: upright, h: at(0, 2).y - top.y + h + 2 * border },
      { x: top.x - reach, y: at(0, 1).y - border, w: 2 * reach, h: h + 2 * border },
    ],
  };
}
