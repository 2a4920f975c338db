// The large-print deck: one way up, with a big rank and suit along the top, and one pip or a portrait below.
import { COURT, courtPicture, isCourt, letters, pip, rankOf, widthOf } from "./shapes.js";
import { cornerOf, roundingOf } from "./sizes.js";

/** In card widths. */
const WIDEST_RANK = 0.47;
const BIG_PIP = 0.62;
/** As shares of the rank's height. */
const TOP_SUIT = 0.9;
const SIDE_MARGIN = 1.25;
/** As shares of the edge that shows in a sideways fan. */
const EDGE = { rank: 0.78, widest: 0.74, suit: 0.62 };

/** @param {Pen} pen @param {Inks} inks @param {string} card @param {Part | undefined} part @param {number} w @param {number} h */
export function largeFace(pen, inks, card, part, w, h) {
  const { rank, margin, strip, edge } = cornerOf(w, "large");
  const text = rankOf(inks, card);
  if (part?.side === "edge") {
    const [x, size, suit] = [edge / 2, edge * EDGE.rank, edge * EDGE.suit];
    letters(pen, text, { x, y: margin + size / 2, size, widest: edge * EDGE.widest });
    pip(pen, card, { x, y: 2 * margin + size + suit / 2, size: suit });
    return;
  }
  const share = part?.share ?? 1;
  const [y, size, side] = [(strip * share) / 2, rank * share, margin * SIDE_MARGIN];
  const widest = Math.min(widthOf(text, size), w * WIDEST_RANK);
  letters(pen, text, { x: side + widest / 2, y, size, widest });
  pip(pen, card, { x: w - side - (size * TOP_SUIT) / 2, y, size: size * TOP_SUIT });
  if (part) return;
  const below = { x: margin, y: strip, w: w - 2 * margin, h: h - strip - margin };
  if (isCourt(card)) portrait(pen, inks, card, below);
  else pip(pen, card, { x: w / 2, y: strip + below.h / 2, size: Math.min(w * BIG_PIP, below.h - 2 * margin) });
}

/** @param {Pen} pen @param {Inks} inks @param {string} card @param {Box} frame */
function portrait(pen, inks, card, frame) {
  pen.beginPath();
  pen.roundRect(frame.x, frame.y, frame.w, frame.h, roundingOf(frame.w) / 2);
  pen.save();
  pen.clip();
  courtPicture(pen, inks, card, { ...frame, h: (frame.w * COURT.h) / COURT.w });
  pen.restore();
  pen.strokeStyle = inks.colours["court-blue"];
  pen.stroke();
}
