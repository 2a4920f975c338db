// Card faces and backs, each drawn once for the present size and colours.
import { back } from "./back.js";
import { classicFace } from "./classic.js";
import { largeFace } from "./large.js";
import { roundingOf } from "./sizes.js";

const DECKS = { classic: classicFace, large: largeFace };
/** Room round a card for its shadow: some pixels, and a share of its width. */
const SHADOW = { least: 2, grows: 0.035, blur: 0.7, drop: 0.22 };
const EDGE_LINE = 1 / 140;

export class Faces {
  /** @type {Map<string, HTMLCanvasElement>} */
  #drawn = new Map();
  /** @type {Record<string, Faces>} */
  #others = {};

  /** @param {number} w @param {number} h @param {number} ratio device pixels in a CSS pixel @param {Inks} inks */
  constructor(w, h, ratio, inks) {
    this.w = w;
    this.h = h;
    this.ratio = ratio;
    this.inks = inks;
    this.margin = Math.ceil((SHADOW.least + w * SHADOW.grows) * ratio) / ratio;
  }

  /** The same deck at another size. */
  sized(/** @type {number} */ w, /** @type {number} */ h) {
    if (w === this.w && h === this.h) return this;
    this.#others[`${w} ${h}`] ??= new Faces(w, h, this.ratio, this.inks);
    return this.#others[`${w} ${h}`];
  }

  /**
   * Put a card on whole pixels, where it is sharp.
   * @param {Pen} pen @param {string} card @param {Point} at
   * @param {{part?: Part, scale?: number, turn?: number}} how `turn` narrows a card that is turning over
   */
  put(pen, card, { x, y }, { part, scale = 1, turn = 1 } = {}) {
    const { ratio } = this;
    const key = card === "??" || !part ? card : `${card} ${part.side} ${part.share}`;
    const image = this.#drawn.get(key) ?? this.#draw(card, part);
    this.#drawn.set(key, image);
    const snap = (/** @type {number} */ at) => Math.round((at - this.margin * scale) * ratio) / ratio;
    const [across, down] = [(image.width / ratio) * scale, (image.height / ratio) * scale];
    pen.drawImage(image, snap(x) + (across * (1 - turn)) / 2, snap(y), across * turn, down);
  }

  #draw(/** @type {string} */ card, /** @type {Part | undefined} */ part) {
    const { w, h, margin, ratio, inks } = this;
    const { colours } = inks;
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil((w + 2 * margin) * ratio);
    canvas.height = Math.ceil((h + 2 * margin) * ratio);
    const pen = /** @type {Pen} */ (canvas.getContext("2d"));
    pen.scale(ratio, ratio);
    pen.translate(margin, margin);
    pen.roundRect(0, 0, w, h, roundingOf(w));
    pen.save();
    pen.shadowColor = colours.shadow;
    pen.shadowBlur = margin * ratio * SHADOW.blur;
    pen.shadowOffsetY = margin * ratio * SHADOW.drop;
    pen.fillStyle = card === "??" ? colours.back : colours.card;
    pen.fill();
    pen.restore();
    pen.strokeStyle = card === "??" ? colours["back-edge"] : colours["card-edge"];
    pen.lineWidth = Math.max(1 / ratio, w * EDGE_LINE);
    pen.stroke();
    if (card === "??") back(pen, inks, w, h);
    else {
      pen.fillStyle = colours[`suit-${card[1]}`];
      if (part?.side === "edge") pen.scale(part.share, part.share);
      DECKS[inks.deck](pen, inks, card, part, w, h);
    }
    return canvas;
  }
}
