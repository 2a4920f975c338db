// While a card is dragged over a table at rest, only the part that it crosses is painted again.
import { boxRound, boxRoundAll, grown } from "../layout/layout.js";

/** How far round a held card its shadow may fall, in card widths. */
const SHADOW = 0.25;

export class Changes {
  /** @type {{held: Box[], rest: unknown[]}} What the last frame showed. */
  #last = { held: [], rest: [] };

  /** Clip the pen, in device pixels, to what may differ from the last frame. */
  clip(/** @type {Scene & {marks: Marks, spread: string}} */ { pen, faces, layout, cards, marks, spread }) {
    const all = Object.values(cards).flat();
    const held = all.filter((card) => card.held).map((card) => boxRound(layout, card));
    const gliding = all.some((card) => card.glide && !card.held);
    const rest = [faces, layout, cards, spread, JSON.stringify(marks), held.length, gliding];
    const last = this.#last;
    this.#last = { held, rest };
    if (!held.length || gliding || rest.some((part, i) => part !== last.rest[i])) return;
    const { x, y, w, h } = grown(boxRoundAll([...held, ...last.held]), layout.w * SHADOW);
    const pixels = (/** @type {number} */ length) => Math.round(length * faces.ratio);
    pen.beginPath();
    pen.rect(pixels(x), pixels(y), pixels(w), pixels(h));
    pen.clip();
  }
}
