// How a pile opens out: as a fan while its cards can be read so, and after that as rows of tabs.
// A tab is a covered card cut down to its rank and suit. Tabs read like text, and the top card comes last.
import { cornerOf, leastOf, printOf } from "../deck/sizes.js";

/** Strips grow to this many pixels where there is room, so that a finger can tell them apart. */
const FINGER = 28;
const MOST_STRIPS = 1.4;
/** What shows of a face-down card, in card widths and at least in pixels. */
const BACK = { usual: 0.15, usualPixels: 8, least: 0.085, leastPixels: 5 };
/** The print on a tab: the least in pixels, and what is enough in a column, as a share of the tightest fan's step. */
const PRINT = { least: 7.5, enough: 0.8 };
/** How many tabs may stand abreast, across the way that the pile fans; and how many do so in comfort. */
const ABREAST = { most: 10, usual: 3 };

/** @typedef {{w: number, h: number, deck: DeckName}} Size */

/** What shows of each card in a fan with room enough. @param {Size} size @param {Fan["way"]} way */
const stepOf = ({ w, deck }, way) => cornerOf(w, deck)[way === "down" ? "strip" : "edge"];

const leastBack = (/** @type {Size} */ { w }) => Math.max(BACK.leastPixels, w * BACK.least);

/** How many of a pile's covered cards lie face down at its bottom, and how many lie on those. */
function coveredIn(/** @type {string[]} */ cards) {
  const covered = Math.max(0, cards.length - 1);
  const backs = cards.slice(0, covered).lastIndexOf("??") + 1;
  return { backs, faces: covered - backs };
}

/**
 * Where each card lies, measured from the bottom card's corner.
 * @param {string[]} cards @param {Size} size @param {Fan} fan @returns {Point[]}
 */
export function fanOut(cards, size, fan) {
  const { backs, faces } = coveredIn(cards);
  const step = stepOf(size, fan.way);
  const roomy = fan.way === "down" ? Math.max(step, Math.min(FINGER, step * MOST_STRIPS)) : step;
  const at = (/** @type {number} */ along) => (fan.way === "down" ? { x: 0, y: along } : { x: along, y: 0 });
  const row = (/** @type {number} */ count, /** @type {number} */ from, /** @type {number} */ by) =>
    Array.from({ length: count }, (_, i) => at(from + i * by));

  // Face-down cards close up first.
  const usualBack = Math.max(BACK.usualPixels, size.w * BACK.usual);
  const squeezedBack = Math.min(leastBack(size), fan.room / (backs + Math.min(faces, backs)));
  const back = backs && Math.max(squeezedBack, Math.min(usualBack, (fan.room - faces * roomy) / backs));
  const [hidden, start] = [row(backs, 0, back), backs * back];
  const face = faces && Math.min(roomy, (fan.room - start) / faces);
  if (!faces || face > leastOf(step) - 0.01) return [...hidden, ...row(cards.length - backs, start, face)];

  const { tabs, length } = tabsFor(faces, size, { ...fan, room: fan.room - start });
  const moved = tabs.map((tab) => ({ ...tab, x: tab.x + at(start).x, y: tab.y + at(start).y }));
  // The deepest cards, if there is no room even for their tabs, lie under the top card.
  const buried = row(faces - tabs.length, start + length, 0);
  return [...hidden, ...buried, ...moved, at(start + length)];
}

/**
 * Tabs for as many of these cards as can be read.
 * @param {number} count @param {Size} size @param {Fan} fan @returns {{tabs: Point[], length: number}}
 */
function tabsFor(count, size, fan) {
  if (!count) return { tabs: [], length: 0 };
  const [down, step] = [fan.way === "down", stepOf(size, fan.way)];
  const grids = Array.from({ length: ABREAST.most }, (_, i) => {
    const [abreast, along] = [i + 1, Math.ceil(count / (i + 1))];
    const length = Math.min(step, fan.room / along);
    const breadth = Math.max(size.w, Math.min(fan.breadth ?? 0, abreast * step * MOST_STRIPS));
    const tab = down ? { w: breadth / abreast, h: length } : { w: length, h: size.h / abreast };
    return { tab, inRow: down ? abreast : along, length: along * length, print: printOf(tab).size };
  });
  // A column is easiest to follow with few abreast.
  const best = Math.max(...grids.map(({ print }) => print));
  const enough = down ? Math.min(best, leastOf(step) * PRINT.enough) : best;
  const { tab, inRow, length, print } = grids.find((grid) => grid.print >= enough) ?? grids[0];
  if (print < PRINT.least) return tabsFor(count - 1, size, fan);
  const left = down ? (size.w - inRow * tab.w) / 2 : 0;
  // The first row is the short one, so that the last tab meets the top card. A column fills it out, to hide its backs.
  const missing = (inRow - (count % inRow)) % inRow;
  const tabs = Array.from({ length: count }, (_, i) => {
    const row = Math.floor((i + missing) / inRow);
    const filled = down && !row;
    const w = filled ? (tab.w * inRow) / (inRow - missing) : tab.w;
    const x = left + (filled ? i : (i + missing) % inRow) * w;
    return { x, y: row * tab.h, tab: { w, h: tab.h, ...printOf(tab) } };
  });
  return { tabs, length };
}

/**
 * Share out the room of piles that fan along one line. The longest turn to tabs first, so that the rest need not.
 * @param {string[][]} piles @param {Size} size @param {Fan["way"]} way @param {number} room
 */
export function shareOut(piles, size, way, room) {
  const step = stepOf(size, way);
  const claims = piles.map((cards) => ({ ...coveredIn(cards), abreast: 1 }));
  const steps = (/** @type {(typeof claims)[0]} */ { faces, abreast }) => Math.ceil(faces / abreast);
  const allSteps = () => claims.reduce((sum, claim) => sum + steps(claim), 0);
  const allBacks = claims.reduce((sum, { backs }) => sum + backs, 0);
  const back = Math.min(leastBack(size), room / 2 / allBacks);
  const left = room - allBacks * back;
  while (allSteps() * leastOf(step) > left) {
    const [longest] = claims.filter(({ abreast }) => abreast < ABREAST.usual).sort((a, b) => steps(b) - steps(a));
    if (!longest) break;
    longest.abreast++;
  }
  const each = Math.min(step, left / allSteps());
  return claims.map((claim) => claim.backs * back + steps(claim) * each);
}
