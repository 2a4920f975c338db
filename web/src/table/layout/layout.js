// Where every card goes: a pure function of the piles and the size of the table.
import { deckFor } from "../deck/sizes.js";
import { columnsPlan } from "./columns.js";
import { crossPlan } from "./cross.js";
import { fanOut } from "./fans.js";
import { PHONE_WIDTH } from "./parts.js";

/** A table that is wider than a phone gives this share of the difference to a border on each side, and half as much above and below. */
const BORDER = 0.018;

/** @param {Table} table @param {Space} space @returns {Layout} */
export function layOut(table, space) {
  const plan = withBorders(space, (inner) => (table.shape === "cross" ? crossPlan : columnsPlan)(table, inner));
  const deck = deckFor(plan.w, space.deck);
  /** @type {Layout} */
  const layout = { ...plan, deck, kinds: table.kinds, places: {} };
  for (const [name, cards] of Object.entries(table.piles)) {
    const [slot, fan] = [plan.slots[name], plan.fans[name]];
    layout.places[name] = cards.map(() => slot);
    if (!fan || !cards.length) continue;
    const { w, h } = boxRound(plan, slot);
    const { packet = 1 } = fan;
    const steps = fanOut(cards.slice(-Math.ceil(cards.length / packet)), { w, h, deck }, fan);
    const places = cards.map((_, i) => steps[Math.floor(i / packet)]);
    const top = places[cards.length - 1];
    const [x, y] = [slot.x - fan.anchor * top.x, slot.y - fan.anchor * top.y];
    layout.places[name] = places.map((place) => ({ ...slot, ...place, x: x + place.x, y: y + place.y }));
  }
  return layout;
}

/** @param {Space} space @param {(inner: Space) => Plan} planFor @returns {Plan} */
function withBorders(space, planFor) {
  const border = space.height > PHONE_WIDTH ? Math.round(Math.max(0, space.width - PHONE_WIDTH) * BORDER) : 0;
  const plan = planFor({ ...space, width: space.width - 2 * border, height: space.height - border });
  const moved = (/** @type {Point} */ { x, y }) => ({ x: x + border, y: y + border / 2 });
  const slots = Object.entries(plan.slots).map(([name, slot]) => [name, { ...slot, ...moved(slot) }]);
  return { ...plan, slots: Object.fromEntries(slots), inlay: plan.inlay.map((box) => ({ ...box, ...moved(box) })) };
}

/** Where a pile's top card, or its empty place, is. */
export const topOf = (/** @type {Layout} */ layout, /** @type {string} */ pile) =>
  layout.places[pile].at(-1) ?? layout.slots[pile];

/** The box round a card, or round its tab. @param {{w: number, h: number}} card @param {Point} place @returns {Box} */
export const boxRound = ({ w, h }, { x, y, zoom = 1, tab }) => ({ x, y, w: tab?.w ?? w * zoom, h: tab?.h ?? h * zoom });

/** The box round a whole pile, or round its top cards. @param {Layout} layout @param {string} pile */
export function boxOf(layout, pile, count = layout.places[pile].length) {
  const places = [...layout.places[pile].slice(-count), topOf(layout, pile)];
  return boxRoundAll(places.map((place) => boxRound(layout, place)));
}

/** @param {Box[]} boxes @returns {Box} */
export function boxRoundAll(boxes) {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const [right, foot] = [
    Math.max(...boxes.map((box) => box.x + box.w)),
    Math.max(...boxes.map((box) => box.y + box.h)),
  ];
  return { x, y, w: right - x, h: foot - y };
}

/** A box with a margin round it. @param {Box} box @param {number} by @returns {Box} */
export const grown = ({ x, y, w, h }, by) => ({ x: x - by, y: y - by, w: w + 2 * by, h: h + 2 * by });

/** How far a point is from a box: 0 if it is inside. @param {Point} point @param {Box} box */
export const distance = ({ x, y }, box) =>
  Math.hypot(Math.max(0, box.x - x, x - box.x - box.w), Math.max(0, box.y - y, y - box.y - box.h));
