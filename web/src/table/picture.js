// Still pictures of cards, for the front page and for link previews. Each fills the canvas that it is given.
import { Faces } from "./deck/faces.js";
import { TALL } from "./deck/sizes.js";
import { boxOf, boxRoundAll, layOut } from "./layout/layout.js";
import { Card } from "./motion.js";
import { paintTable } from "./paint/table.js";

/** A table is laid out in the space that is most like the canvas, and then what is on it is scaled to this share of the canvas. */
const DESK = { width: 1000, height: 640 };
const PHONE = { width: 380, height: 480 };
const FILLED = 0.91;
const WASTE_SHOWN = 3;
/** A hand of cards: they turn about a point this many card heights below their tops. */
const HAND = { cards: ["JC", "QH", "KS"], angle: 0.21, pivot: 2.9, share: 0.78, top: 0.05 };

/** @param {Pen} pen @param {Table & {base: string}} whole @param {Inks} inks */
export function pictureOfTable(pen, whole, inks) {
  const table = whole.piles.w ? { ...whole, piles: { ...whole.piles, w: whole.piles.w.slice(-WASTE_SHOWN) } } : whole;
  const { width, height } = pen.canvas;
  const layout = layOut(table, { ...(width > height ? DESK : PHONE), deck: inks.deck });
  const used = boxRoundAll([...layout.inlay, ...Object.keys(table.piles).map((pile) => boxOf(layout, pile))]);
  const ratio = FILLED * Math.min(width / used.w, height / used.h);
  const lay = (/** @type {string} */ pile) =>
    table.piles[pile].map((face, i) => Object.assign(new Card(face), layout.places[pile][i], { face }));
  const cards = Object.fromEntries(Object.keys(table.piles).map((pile) => [pile, lay(pile)]));
  const [x, y] = [width / 2 - (used.x + used.w / 2) * ratio, height / 2 - (used.y + used.h / 2) * ratio];
  pen.setTransform(ratio, 0, 0, ratio, Math.round(x), Math.round(y));
  const view = { ...table, stock: /** @type {StockView} */ ({ state: "cards", draws: 1, passes: "" }) };
  paintTable({ pen, layout, cards, view, faces: new Faces(layout.w, layout.h, ratio, inks) });
}

/** @param {Pen} pen @param {Inks} inks */
export function pictureOfHand(pen, inks) {
  const { width, height } = pen.canvas;
  const h = Math.round(height * HAND.share);
  const w = Math.round(h / TALL);
  // Drawn at twice the size, so that they stay sharp when they are turned.
  const faces = new Faces(w, h, 2, inks);
  HAND.cards.forEach((card, i) => {
    pen.setTransform(1, 0, 0, 1, width / 2, height * HAND.top + h * HAND.pivot);
    pen.rotate((i - (HAND.cards.length - 1) / 2) * HAND.angle);
    faces.put(pen, card, { x: -w / 2, y: -h * HAND.pivot });
  });
}
