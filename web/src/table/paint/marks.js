// Paints what points at cards: the places that a held card may go, and a hint. Lengths are in card widths.
import { roundingOf } from "../deck/sizes.js";
import { boxOf, boxRound, grown } from "../layout/layout.js";
import { outline } from "./felt.js";

const RING = { line: 0.035, leastPixels: 2.5, halo: 3, haloStrength: 0.28, tint: 0.1, dash: 0.13, space: 0.08 };
/** How strongly a marked tab is tinted. It has no room for a ring. */
const TAB_TINT = 0.4;
/** `from` is how far down a card the arrow starts and ends, clear of its rank; `bow` is a share of its length. */
const ARROW = { line: 0.055, leastPixels: 4, head: 3, from: 0.66, bow: 0.16, rimPixels: 2.5 };

/** @param {Scene} scene @param {Box} box @param {string} colour */
function ring({ pen, faces, layout: { w } }, box, colour, dashed = false) {
  const line = Math.max(RING.leastPixels, w * RING.line);
  pen.save();
  pen.strokeStyle = pen.fillStyle = faces.inks.colours[colour];
  outline(pen, grown(box, line / 2), roundingOf(w) + line / 2);
  pen.globalAlpha = RING.tint;
  pen.fill();
  if (!dashed) {
    pen.globalAlpha = RING.haloStrength;
    pen.lineWidth = line * RING.halo;
    pen.stroke();
  }
  pen.globalAlpha = 1;
  pen.lineWidth = line;
  pen.setLineDash(dashed ? [w * RING.dash, w * RING.space] : []);
  pen.stroke();
  pen.restore();
}

/** Mark a pile's top cards. @param {Scene} scene @param {{pile: string, count: number}} cards @param {string} colour */
function ringCards(scene, { pile, count }, colour) {
  const { pen, faces, layout } = scene;
  const tabs = layout.places[pile].slice(-count).filter(({ tab }) => tab);
  pen.save();
  pen.globalAlpha = TAB_TINT;
  pen.fillStyle = faces.inks.colours[colour];
  for (const { x, y, w, h } of tabs.map((place) => boxRound(layout, place))) pen.fillRect(x, y, w, h);
  pen.restore();
  ring(scene, boxOf(layout, pile, tabs.length ? 1 : count), colour);
}

/** A bowed arrow from one card to another. @param {Scene} scene @param {Box} from @param {Box} to @param {string} colour */
function arrow({ pen, faces, layout }, from, to, colour) {
  const [start, end] = [from, to].map(({ x, y, w, h }) => ({ x: x + w / 2, y: y + h * ARROW.from }));
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const line = Math.max(ARROW.leastPixels, layout.w * ARROW.line);
  const bow = Math.min(length * ARROW.bow, layout.w / 2) * (end.x < start.x ? -1 : 1);
  const shape = new Path2D(`M0 0Q${length / 2} ${bow} ${length} 0`);
  const heading = Math.atan2(-bow, length / 2);
  for (const barb of [heading - Math.PI / 5, heading + Math.PI / 5]) {
    shape.moveTo(length, 0);
    shape.lineTo(length - Math.cos(barb) * line * ARROW.head, -Math.sin(barb) * line * ARROW.head);
  }
  pen.save();
  pen.translate(start.x, start.y);
  pen.rotate(Math.atan2(end.y - start.y, end.x - start.x));
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = line + ARROW.rimPixels;
  pen.strokeStyle = faces.inks.colours.tag;
  pen.stroke(shape);
  pen.lineWidth = line;
  pen.strokeStyle = faces.inks.colours[colour];
  pen.stroke(shape);
  pen.restore();
}

/** @param {Scene} scene @param {MarkedMove | undefined} move @param {string} colour */
function paintMove(scene, move, colour) {
  const { layout } = scene;
  if (!move || !(move.pile in layout.slots)) return;
  ringCards(scene, move, colour);
  if (move.pile === "s" || !(move.target in layout.slots)) return;
  ring(scene, boxOf(layout, move.target, 1), colour, true);
  arrow(scene, boxOf(layout, move.pile, 1), boxOf(layout, move.target, 1), colour);
}

export function paintMarks(/** @type {Scene} */ scene, /** @type {Marks} */ { targets, over, picked, hint, instead }) {
  for (const pile of targets) ring(scene, boxOf(scene.layout, pile, 1), "light", pile !== over);
  if (picked) ringCards(scene, picked, "light");
  paintMove(scene, instead, "against");
  paintMove(scene, hint, "hint");
}
