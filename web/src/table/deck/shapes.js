// What both decks are made of: suits, ranks and court pictures.
import { GLYPHS } from "./glyphs.js";

/** @type {Record<string, string>} Each fills a box of 100 about the origin. */
const SUITS = {
  H: "M0-25C5-41 15-48 26-48C40-48 48-37 48-22C48 4 17 20 0 50C-17 20-48 4-48-22C-48-37-40-48-26-48C-15-48-5-41 0-25Z",
  D: "M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z",
  S: "M0-52C15-26 45-13 45 11C45 25 36 33 25 33C16 33 9 29 4 21C5 35 9 43 18 50H-18C-9 43-5 35-4 21C-9 29-16 33-25 33C-36 33-45 25-45 11C-45-13-15-26 0-52Z",
  C: "M-11-8A22 22 0 1 1 11-8A22.5 22.5 0 1 1 5 18C5 34 9 43 18 50H-18C-9 43-5 34-5 18A22.5 22.5 0 1 1-11-8Z",
};
/** The size at which suits and letters are outlined. */
const OUTLINE = 100;
const LETTER_GAP = 7;

/** courts.svg is a strip of twelve pictures: jack, queen and king of each suit in turn. */
export const COURT = { w: 164.8, h: 298, pitch: 170, count: 12 };

/** @type {Record<string, Path2D>} */
const paths = {};

function pathOf(/** @type {string} */ outline) {
  paths[outline] ??= new Path2D(outline);
  return paths[outline];
}

export const isCourt = (/** @type {string} */ card) => "JQK".includes(card[0]);

/** What is printed for a rank, or for the rank of a card. */
export const rankOf = (/** @type {Inks} */ { ranks }, /** @type {string} */ card) =>
  ranks["A23456789TJQK".indexOf(card[0])];

/** A card's suit, about its middle. A negative size turns it upside down. */
export function pip(/** @type {Pen} */ pen, /** @type {string} */ card, /** @type {Point & {size: number}} */ at) {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(Math.abs(at.size) / OUTLINE, at.size / OUTLINE);
  pen.fill(pathOf(SUITS[card[1]]));
  pen.restore();
}

const glyphsOf = (/** @type {string} */ text) => [...text.toUpperCase()].map((letter) => GLYPHS[letter]);

/** How wide capitals or digits are, at a height. */
export function widthOf(/** @type {string} */ text, /** @type {number} */ size) {
  return (glyphsOf(text).reduce((sum, [wide]) => sum + wide + LETTER_GAP, -LETTER_GAP) * size) / OUTLINE;
}

/**
 * Capitals or digits, about their middle, narrowed if need be.
 * @param {Pen} pen @param {string} text @param {Point & {size: number, widest?: number}} at
 */
export function letters(pen, text, { x, y, size, widest = Number.POSITIVE_INFINITY }) {
  const natural = widthOf(text, size);
  const wide = Math.min(natural, widest);
  pen.save();
  pen.translate(x - wide / 2, y - size / 2);
  pen.scale(((size / OUTLINE) * wide) / natural, size / OUTLINE);
  for (const [width, outline] of glyphsOf(text)) {
    pen.fill(pathOf(outline));
    pen.translate(width + LETTER_GAP, 0);
  }
  pen.restore();
}

/**
 * A whole court picture, in a box. The caller clips it.
 * @param {Pen} pen @param {Inks} inks @param {string} card @param {Box} box
 */
export function courtPicture(pen, { courts }, card, { x, y, w, h }) {
  const place = "CDHS".indexOf(card[1]) * 3 + "JQK".indexOf(card[0]);
  const pitch = (COURT.pitch * w) / COURT.w;
  if (courts) pen.drawImage(courts, x - place * pitch, y, COURT.count * pitch, h);
}

/**
 * Trace a shape that looks the same upside down, with rounded corners.
 * @param {Pen} pen @param {Point} middle @param {number[][]} half of its corners, from the middle @param {number} radius
 */
export function traceRounded(pen, middle, half, radius) {
  const corners = [1, -1].flatMap((side) => half.map(([x, y]) => ({ x: middle.x + side * x, y: middle.y + side * y })));
  pen.beginPath();
  pen.moveTo((corners[0].x + corners[1].x) / 2, (corners[0].y + corners[1].y) / 2);
  for (let i = 1; i <= corners.length; i++) {
    const [corner, next] = [corners[i % corners.length], corners[(i + 1) % corners.length]];
    pen.arcTo(corner.x, corner.y, next.x, next.y, radius);
  }
  pen.closePath();
}

/** The site's crown, in a box of about 30 round the origin. */
export const CROWN = "M-12 6L-15-8L-6-1L0-12L6-1L15-8L12 6ZM-12 8H12V11H-12Z";
