// Paints what is printed on the felt: the inlay, and a place for each pile. Lengths are in card widths.
import { letters, rankOf, traceRounded } from "../deck/shapes.js";
import { roundingOf } from "../deck/sizes.js";
import { boxRound, grown } from "../layout/layout.js";

const LINE = 1 / 75;
const INLAY_ROUNDING = 0.15;
const RIM = 0.024;
const RANK = 0.36;
/** What an empty place shows, outlined in a box of 100 about its middle. */
const SIGNS = {
  redeal: "M20 7A21 21 0 1 1 17-13M19-26V-11H4",
  spent: "M-14-14L14 14M14-14L-14 14",
  cell: "M-12 0A12 12 0 1 0 12 0A12 12 0 1 0-12 0",
};
const SIGN = { box: 100, line: 5.5 };

/** @param {Pen} pen @param {Box} box @param {number} rounding */
export function outline(pen, { x, y, w, h }, rounding) {
  pen.beginPath();
  pen.roundRect(x, y, w, h, rounding);
}

/** The cross that two boxes make, the upright one first, with rounded corners inside and out. */
export function paintInlay(/** @type {Scene} */ { pen, faces, layout }) {
  if (!layout.inlay.length) return;
  const [upright, bar] = layout.inlay;
  const middle = { x: upright.x + upright.w / 2, y: upright.y + upright.h / 2 };
  const [thin, tall, wide, low] = [upright.w / 2, upright.h / 2, bar.w / 2, bar.h / 2];
  const half = [
    [thin, -tall],
    [thin, -low],
    [wide, -low],
    [wide, low],
    [thin, low],
    [thin, tall],
  ];
  traceRounded(pen, middle, half, layout.w * INLAY_ROUNDING);
  pen.fillStyle = faces.inks.colours.inlay;
  pen.fill();
  pen.strokeStyle = faces.inks.colours["inlay-edge"];
  pen.lineWidth = Math.max(1, layout.w * LINE);
  pen.stroke();
}

/** A gilt rim tells a foundation from its neighbours. */
export function paintRim(/** @type {Scene} */ { pen, faces, layout }, /** @type {string} */ pile) {
  const box = boxRound(layout, layout.slots[pile]);
  const by = box.w * RIM;
  outline(pen, grown(box, by), roundingOf(box.w) + by);
  pen.lineWidth = Math.max(1, box.w * LINE);
  pen.strokeStyle = faces.inks.colours.home;
  pen.stroke();
}

/** A pile's empty place. A foundation's shows the rank that starts it. */
export function paintPlace(/** @type {Scene} */ { pen, faces: { inks }, layout, view }, /** @type {string} */ pile) {
  const box = boxRound(layout, layout.slots[pile]);
  const middle = { x: box.x + box.w / 2, y: box.y + box.h / 2 };
  const kind = layout.kinds[pile];
  pen.save();
  pen.lineWidth = Math.max(1, box.w * LINE);
  outline(pen, grown(box, -pen.lineWidth / 2), roundingOf(box.w));
  pen.fillStyle = inks.colours.well;
  pen.fill();
  pen.strokeStyle = pen.fillStyle = inks.colours[kind === "foundation" ? "home" : "place"];
  if (kind !== "foundation") pen.stroke();
  else if (view.base && !view.wholeSuits) letters(pen, rankOf(inks, view.base), { ...middle, size: box.w * RANK });
  const sign = kind === "stock" ? view.stock.state : kind;
  if (sign in SIGNS) {
    pen.translate(middle.x, middle.y);
    pen.scale(box.w / SIGN.box, box.w / SIGN.box);
    pen.lineWidth = SIGN.line;
    pen.lineCap = pen.lineJoin = "round";
    pen.stroke(new Path2D(SIGNS[/** @type {keyof typeof SIGNS} */ (sign)]));
  }
  pen.restore();
}
