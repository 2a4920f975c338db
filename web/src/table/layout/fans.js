// How far each card of a pile is from the next. There is one step for each covered card.
import { cornerOf, leastOf } from "../deck/sizes.js";

/** @typedef {{w: number, deck?: string}} Size */

/** A column is comfortable to read with this share of each strip. */
const COMFORTABLE = 0.7;
/** Strips grow to this many pixels where there is room, so that a finger can tell them apart. */
const FINGER = 28;
const MOST_STRIPS = 1.4;
/** What shows of a face-down card, in card widths and at least in pixels. */
const BACK = { usual: 0.15, usualPixels: 8, least: 0.085, leastPixels: 5 };
/** What shows of a card in a sideways fan that has no room for its edge. */
const SLIVER = { leastPixels: 2.5, mostEdges: 0.25 };

const leastBack = (/** @type {number} */ w) => Math.max(BACK.leastPixels, w * BACK.least);
const countBacks = (/** @type {string[]} */ cards) => cards.filter((card) => card === "??").length;

/** The room that a column wants. @param {string[]} cards @param {Size} size */
export function roomDown(cards, { w, deck }) {
  const covered = cards.slice(0, -1);
  const backs = countBacks(covered);
  return backs * leastBack(w) + Math.ceil((covered.length - backs) * cornerOf(w, deck).strip * COMFORTABLE);
}

/**
 * Room for sideways fans in one row: first what each needs to be read, and then what it would like.
 * @param {string[][]} piles @param {Size} size @param {number} room
 */
export function shareAcross(piles, { w, deck }, room) {
  const { edge } = cornerOf(w, deck);
  const wants = (/** @type {number} */ step) => piles.map((cards) => Math.ceil(Math.max(0, cards.length - 1) * step));
  const needed = shareOut(room, wants(leastOf(edge)));
  const left = needed.reduce((rest, share) => rest - share, room);
  const more = shareOut(left, wants(edge - leastOf(edge)));
  return needed.map((share, i) => share + more[i]);
}

/**
 * A column. Face-down cards close up first, and then the rest evenly.
 * @param {string[]} cards @param {Size} size @param {Fan} fan @param {number} open a card to keep readable, or -1
 */
export function stepsDown(cards, { w, deck }, { room }, open) {
  const covered = cards.slice(0, -1);
  const backs = countBacks(covered);
  const faces = covered.length - backs;
  const { strip } = cornerOf(w, deck);
  const roomy = Math.max(strip, Math.min(FINGER, strip * MOST_STRIPS));
  const usualBack = Math.max(BACK.usualPixels, w * BACK.usual);
  const squeezedBack = Math.min(leastBack(w), room / covered.length);
  const back = Math.max(squeezedBack, Math.min(usualBack, (room - faces * roomy) / Math.max(1, backs)));
  const left = room - backs * back;
  const face = Math.min(roomy, left / faces);
  const crowded = faces > 0 && face < leastOf(strip);
  const opened = crowded && open in covered ? Math.min(strip, left) : face;
  const other = opened === face ? face : (left - opened) / (faces - 1);
  return { steps: covered.map((card, i) => (card === "??" ? back : i === open ? opened : other)), crowded };
}

/**
 * A sideways fan. It closes up evenly while it can be read; after that, only the cards nearest the top stay readable.
 * @param {string[]} cards @param {Size} size @param {Fan} fan @param {number} open a card to keep readable, or -1
 */
export function stepsAcross(cards, { w, deck }, { room }, open) {
  const covered = [...cards.keys()].slice(0, -1);
  const full = cornerOf(w, deck).edge;
  const even = Math.min(full, room / covered.length);
  if (!covered.length || even >= leastOf(full)) return { steps: covered.map(() => even), crowded: false };
  const edge = Math.min(leastOf(full), room);
  const fitting = Math.floor((room - covered.length * SLIVER.leastPixels) / (edge - SLIVER.leastPixels));
  const isOpen = open in covered;
  const byImportance = [...(isOpen ? [open] : []), ...covered.filter((i) => i !== open).reverse()];
  const readable = byImportance.slice(0, Math.max(fitting, Number(isOpen)));
  const closed = covered.length - readable.length;
  const sliver = Math.min(edge * SLIVER.mostEdges, (room - readable.length * edge) / closed);
  return { steps: covered.map((i) => (readable.includes(i) ? edge : sliver)), crowded: true };
}

/** How much of each card shows in the waste. @param {Size} size @param {Fan["way"]} way */
export function wasteStep({ w, deck }, way) {
  const { strip, edge } = cornerOf(w, deck);
  return way === "down" ? strip : edge;
}

/**
 * The waste: as many of its top cards as there is room for, on the rest squared up.
 * @param {string[]} cards @param {Size} size @param {Fan} fan
 */
export function wasteSteps(cards, size, { way, room }) {
  const step = wasteStep(size, way);
  const buried = cards.length - 1 - Math.floor(Math.max(0, room) / step);
  return { steps: cards.slice(1).map((_, i) => (i < buried ? 0 : step)), crowded: buried > 0 };
}

/** Share out room: those that want little get it all, and the rest get equal parts. */
export function shareOut(/** @type {number} */ room, /** @type {number[]} */ wants) {
  const shares = wants.map(() => 0);
  let left = room;
  [...wants.keys()]
    .sort((a, b) => wants[a] - wants[b])
    .forEach((i, served) => {
      shares[i] = Math.min(wants[i], left / (wants.length - served));
      left -= shares[i];
    });
  return shares;
}
