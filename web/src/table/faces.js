// Card faces and backs, each drawn once for the present size and colours.
import { cornerSize, isCompact } from "./layout.js";

export const FONT = '"Helvetica Neue", Helvetica, Arial, "Liberation Sans", sans-serif';

// Each suit fills a box of 100 about the origin.
/** @type {Record<string, Path2D>} */
const SUITS = {
  H: new Path2D(
    "M0-26C5-42 15-48 26-48C40-48 49-37 49-22C49 4 17 20 0 50C-17 20-49 4-49-22C-49-37-40-48-26-48C-15-48-5-42 0-26Z",
  ),
  D: new Path2D("M0-52Q17-22 41 0Q17 22 0 52Q-17 22-41 0Q-17-22 0-52Z"),
  S: new Path2D(
    "M0-52C15-26 46-13 46 11C46 25 36 33 25 33C16 33 9 29 4 21C5 35 9 43 18 50H-18C-9 43-5 35-4 21C-9 29-16 33-25 33C-36 33-46 25-46 11C-46-13-15-26 0-52Z",
  ),
  C: new Path2D(
    "M-11-8A22 22 0 1 1 11-8A22.500 22.500 0 1 1 5 18C5 34 9 43 18 50H-18C-9 43-5 34-5 18A22.500 22.500 0 1 1-11-8Z",
  ),
};

// For ranks 2 to 10: the heights of the pips in the side columns, and of those in the middle.
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  T: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
};

// courts.svg is a strip of twelve pictures.
const COURT = { w: 164.8, h: 260.8, pitch: 170 };

export const rankText = (/** @type {string} */ rank) => (rank === "T" ? "10" : rank);

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {"whole" | "edge" | number} Part What shows: all, the left edge, or this share of the top corners. */

function sheet(/** @type {number} */ width, /** @type {number} */ height) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width),
    height: Math.ceil(height),
  });
  return /** @type {Pen} */ (canvas.getContext("2d"));
}

export class Faces {
  /** @type {Map<string, HTMLCanvasElement>} */
  #drawn = new Map();
  /** @type {Record<string, Faces>} */
  #others = {};

  /**
   * @param {number} w @param {number} h @param {number} ratio device pixels in a CSS pixel
   * @param {(name: string) => string} colour @param {HTMLImageElement} courts
   */
  constructor(w, h, ratio, colour, courts) {
    this.w = w;
    this.h = h;
    this.ratio = ratio;
    this.colour = colour;
    this.courts = courts;
    this.corner = w * 0.075;
    /** Room round each card for its shadow, in whole device pixels. */
    this.margin = Math.ceil((2 + w * 0.03) * ratio) / ratio;
  }

  /** The same deck at another size. */
  sized(/** @type {number} */ w, /** @type {number} */ h) {
    this.#others[`${w} ${h}`] ??= new Faces(w, h, this.ratio, this.colour, this.courts);
    return this.#others[`${w} ${h}`];
  }

  /** @param {string} card @param {Part} part */
  of(card, part) {
    const key = card === "??" ? card : card + part;
    let canvas = this.#drawn.get(key);
    if (!canvas) {
      canvas = this.#draw(card, part);
      this.#drawn.set(key, canvas);
    }
    return canvas;
  }

  #draw(/** @type {string} */ card, /** @type {Part} */ part) {
    const { w, h, margin, ratio } = this;
    const pen = sheet((w + 2 * margin) * ratio, (h + 2 * margin) * ratio);
    pen.scale(ratio, ratio);
    pen.translate(margin, margin);
    pen.roundRect(0, 0, w, h, this.corner);
    pen.save();
    pen.shadowColor = "rgb(0 0 0 / 0.35)";
    pen.shadowBlur = margin * ratio * 0.8;
    pen.fillStyle = this.colour("card");
    pen.fill();
    pen.restore();
    pen.strokeStyle = "rgb(0 0 0 / 0.3)";
    pen.lineWidth = Math.max(1 / ratio, w / 150);
    pen.stroke();
    if (card === "??") this.#back(pen);
    else {
      pen.fillStyle = this.colour(`suit-${card[1]}`);
      if (part === "edge") this.#edge(pen, card);
      else if (part === "whole") this.#face(pen, card);
      else this.#corners(pen, card, part);
    }
    return pen.canvas;
  }

  #back(/** @type {Pen} */ pen) {
    const { w, h } = this;
    const inset = Math.max(1.3, w * 0.035);
    pen.beginPath();
    pen.roundRect(inset, inset, w - 2 * inset, h - 2 * inset, this.corner * 0.55);
    pen.fillStyle = this.colour("back");
    pen.fill();
    pen.clip();
    pen.translate(w / 2, h / 2);
    pen.beginPath();
    const step = Math.max(7, w / 8);
    for (let x = -Math.ceil(h / step) * step; x < h; x += step) {
      for (const lean of [-0.7, 0.7]) {
        pen.moveTo(x - lean * h, -h);
        pen.lineTo(x + lean * h, h);
      }
    }
    pen.strokeStyle = "rgb(255 232 170 / 0.38)";
    pen.lineWidth = Math.max(0.6, w / 110);
    pen.stroke();
    pen.beginPath();
    pen.arc(0, 0, w * 0.25, 0, 7);
    pen.fill();
    pen.strokeStyle = pen.fillStyle = "#e9cd7f";
    pen.lineWidth *= 1.6;
    pen.stroke();
    pen.scale(w / 100, w / 100);
    pen.fill(new Path2D("M-12 6L-15-9L-6-2L0-13L6-2L15-9L12 6ZM-12 8H12V11H-12Z"));
  }

  /** For a sideways fan: the suit stands under the rank. */
  #edge(/** @type {Pen} */ pen, /** @type {string} */ card) {
    const unit = cornerSize(this.w);
    rank(pen, card, unit * 0.2, unit * 0.39, unit * 0.43, unit * 0.33);
    pip(pen, card, unit * 0.2, unit * 0.62, unit * 0.29);
  }

  /** In a crowded column they shrink, and are not cut off. */
  #corners(/** @type {Pen} */ pen, /** @type {string} */ card, share = 1) {
    const full = cornerSize(this.w) * (isCompact(this.w) ? 1 : 0.88);
    const size = Math.min(full, cornerSize(this.w) * share);
    rank(pen, card, full * (card[0] === "T" ? 0.3 : 0.25), size * 0.43, size * 0.5, full * 0.5);
    pip(pen, card, this.w - full * 0.245, size * 0.255, Math.min(full * 0.34, size * 0.38));
  }

  #face(/** @type {Pen} */ pen, /** @type {string} */ card) {
    const { w, h } = this;
    const unit = cornerSize(w);
    this.#corners(pen, card);
    if ("JQK".includes(card[0])) return this.#court(pen, card, unit * 0.52);
    if (isCompact(w)) return pip(pen, card, w / 2, (unit * 0.5 + h) / 2 - w * 0.03, w * 0.6);
    if (card[0] === "A") pip(pen, card, w / 2, h / 2, w * 0.46);
    const size = w * ("9T".includes(card[0]) ? 0.16 : 0.18);
    PIPS[card[0]]?.forEach((rows, column) => {
      for (const row of rows) {
        for (const x of column ? [0.5] : [0.3, 0.7]) pip(pen, card, w * x, h / 2 + row * w * 0.285, size, row > 0);
      }
    });
    pen.translate(w, h);
    pen.rotate(Math.PI);
    this.#corners(pen, card);
  }

  /** As much of a court picture, from its top, as fills the card below the corner. */
  #court(/** @type {Pen} */ pen, /** @type {string} */ card, /** @type {number} */ top) {
    if (!this.courts.naturalWidth) return;
    const inset = this.w * 0.055;
    const scale = (this.w - 2 * inset) / COURT.w;
    const place = "CDHS".indexOf(card[1]) * 3 + "JQK".indexOf(card[0]);
    pen.save();
    pen.beginPath();
    pen.roundRect(inset, top, this.w - 2 * inset, this.h - top - inset, this.corner / 2);
    pen.clip();
    pen.drawImage(this.courts, inset - place * COURT.pitch * scale, top, 12 * COURT.pitch * scale, COURT.h * scale);
    pen.restore();
    if (!isCompact(this.w)) pen.stroke();
  }
}

/** @param {Pen} pen @param {string} card @param {number} x @param {number} baseline @param {number} size @param {number} widest */
function rank(pen, card, x, baseline, size, widest) {
  pen.font = `700 ${size}px ${FONT}`;
  pen.textAlign = "center";
  pen.fillText(rankText(card[0]), x, baseline, widest);
}

/** @param {Pen} pen @param {string} card @param {number} x @param {number} y @param {number} size */
function pip(pen, card, x, y, size, upsideDown = false) {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 100, (upsideDown ? -size : size) / 100);
  pen.fill(SUITS[card[1]]);
  pen.restore();
}
