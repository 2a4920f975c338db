// The classic deck: double-ended, with small corners, every pip, and whole courts. Lengths are in card widths.
import { courtPicture, isCourt, letters, pip, rankOf, traceRounded } from "./shapes.js";
import { cornerOf } from "./sizes.js";

const CORNER = { middle: 0.14, widest: 0.165, widestTen: 0.19, suit: 0.115, suitDown: 0.33 };
const COVERED_SUIT = { across: 0.365, size: 0.18 };
const PIP = { size: 0.195, crowdedSize: 0.165, ace: 0.46, column: 0.156, fromEnd: 0.285 };
/** The courts' frame, and the notch in it that each corner stands in. */
const FRAME = { side: 0.135, end: 0.063, notchAcross: 0.255, notchDown: 0.425, rounding: 0.035, line: 0.008 };

/** @type {Record<string, {sides: number[], middle: number[]}>} The heights of the pips, from -1 to 1. */
const PIPS = {
  2: { sides: [], middle: [-1, 1] },
  3: { sides: [], middle: [-1, 0, 1] },
  4: { sides: [-1, 1], middle: [] },
  5: { sides: [-1, 1], middle: [0] },
  6: { sides: [-1, 0, 1], middle: [] },
  7: { sides: [-1, 0, 1], middle: [-0.5] },
  8: { sides: [-1, 0, 1], middle: [-0.5, 0.5] },
  9: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [0] },
  T: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [-2 / 3, 2 / 3] },
};

/** Where the pips of a card from ace to ten go. @param {string} card @param {number} w @param {number} h */
export function pipsOf(card, w, h) {
  if (card[0] === "A") return [{ x: w / 2, y: h / 2, size: w * PIP.ace }];
  const { sides, middle } = PIPS[card[0]];
  const size = w * (sides.length > 3 ? PIP.crowdedSize : PIP.size);
  const at = (/** @type {number} */ column, /** @type {number} */ row) => ({
    x: w / 2 + column * w * PIP.column,
    y: h / 2 + row * (h / 2 - w * PIP.fromEnd),
    size: row > 0 ? -size : size,
  });
  return [...sides.flatMap((row) => [at(-1, row), at(1, row)]), ...middle.map((row) => at(0, row))];
}

/** @param {Pen} pen @param {Inks} inks @param {string} card @param {Part | undefined} part @param {number} w @param {number} h */
export function classicFace(pen, inks, card, part, w, h) {
  const { rank, margin, strip } = cornerOf(w, "classic");
  const text = rankOf(inks, card);
  const x = w * CORNER.middle;
  const widest = w * (text.length > 1 ? CORNER.widestTen : CORNER.widest);
  if (part?.side === "strip") {
    // Only a strip shows, so the suit moves up beside the rank.
    const y = (strip * part.share) / 2;
    letters(pen, text, { x, y, size: rank * part.share, widest });
    pip(pen, card, { x: w * COVERED_SUIT.across, y, size: w * COVERED_SUIT.size * part.share });
    return;
  }
  const corner = () => {
    letters(pen, text, { x, y: margin + rank / 2, size: rank, widest });
    pip(pen, card, { x, y: w * CORNER.suitDown, size: w * CORNER.suit });
  };
  corner();
  if (part) return;
  if (isCourt(card)) court(pen, inks, card, w, h);
  else for (const at of pipsOf(card, w, h)) pip(pen, card, at);
  pen.translate(w, h);
  pen.rotate(Math.PI);
  corner();
}

/** @param {Pen} pen @param {Inks} inks @param {string} card @param {number} w @param {number} h */
function court(pen, inks, card, w, h) {
  const [side, end, across, down] = [FRAME.side, FRAME.end, FRAME.notchAcross, FRAME.notchDown].map((by) => by * w);
  const half = [
    [side, down],
    [across, down],
    [across, end],
    [w - side, end],
  ];
  const fromMiddle = half.map(([x, y]) => [x - w / 2, y - h / 2]);
  traceRounded(pen, { x: w / 2, y: h / 2 }, fromMiddle, w * FRAME.rounding);
  pen.save();
  pen.clip();
  courtPicture(pen, inks, card, { x: side, y: end, w: w - 2 * side, h: h - 2 * end });
  pen.restore();
  pen.strokeStyle = inks.colours["court-blue"];
  pen.lineWidth = w * FRAME.line;
  pen.stroke();
}
