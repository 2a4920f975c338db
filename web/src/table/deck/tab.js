// A tab: a covered card of a long pile, cut down to its rank and suit.
import { letters, pip, rankOf, widthOf } from "./shapes.js";

/** As shares of the rank's height. */
const SUIT = 0.88;
const SPACE = 0.1;
/** The widest rank: above its suit, as a share of the tab; and beside it, as a share of its height. */
const WIDEST = { stacked: 0.8, beside: 1.02 };
/** In pixels. */
const ROUNDING = 2.5;
const SEAM = 0.35;

/** @param {Pen} pen @param {Inks} inks @param {string} card @param {Point} at @param {Tab} tab */
export function paintTab(pen, inks, card, at, { w, h, size, stacked }) {
  pen.beginPath();
  pen.roundRect(at.x + SEAM, at.y + SEAM, w - 2 * SEAM, h - 2 * SEAM, ROUNDING);
  pen.fillStyle = inks.colours.card;
  pen.fill();
  const [text, suit, space] = [rankOf(inks, card), size * SUIT, size * SPACE];
  const widest = Math.min(widthOf(text, size), stacked ? w * WIDEST.stacked : size * WIDEST.beside);
  const [x, y] = [at.x + w / 2, at.y + h / 2];
  pen.fillStyle = inks.colours[`suit-${card[1]}`];
  if (stacked) {
    letters(pen, text, { x, y: y - suit / 2 - space, size, widest });
    pip(pen, card, { x, y: y + size / 2 + space, size: suit });
  } else {
    letters(pen, text, { x: x - (suit + space) / 2, y, size, widest });
    pip(pen, card, { x: x + (widest + space) / 2, y, size: suit });
  }
}
