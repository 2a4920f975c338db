// The back of a card. Its colour runs to the edge, so that a sliver of it still looks like a back.
import { CROWN } from "./shapes.js";
import { roundingOf } from "./sizes.js";

/** In card widths. */
const BORDER = 0.075;
const MESH = 0.11;
const MEDAL = { w: 0.25, h: 0.32, innerRing: 0.87, crown: 0.0105 };
const LINE = 0.011;
/** In pixels: a finer mesh would shimmer. */
const FINEST_MESH = 6;
const FINEST_LINE = 0.6;
const MESH_SLOPE = 0.7;
const MESH_STRENGTH = 0.34;

/** @param {Pen} pen @param {Inks} inks @param {number} w @param {number} h */
export function back(pen, { colours }, w, h) {
  const [across, down] = [w / 2 - w * BORDER, h / 2 - w * BORDER];
  const panel = new Path2D();
  panel.roundRect(-across, -down, 2 * across, 2 * down, roundingOf(w) / 2);
  pen.translate(w / 2, h / 2);
  pen.strokeStyle = colours.gilt;
  pen.lineWidth = Math.max(FINEST_LINE, w * LINE);
  pen.stroke(panel);

  pen.save();
  pen.clip(panel);
  pen.beginPath();
  const step = Math.max(FINEST_MESH, w * MESH);
  for (let x = -Math.ceil(h / step) * step; x < h; x += step) {
    for (const slope of [-MESH_SLOPE, MESH_SLOPE]) {
      pen.moveTo(x - slope * h, -h);
      pen.lineTo(x + slope * h, h);
    }
  }
  pen.globalAlpha = MESH_STRENGTH;
  pen.stroke();
  pen.restore();

  pen.fillStyle = colours.back;
  for (const ring of [1, MEDAL.innerRing]) {
    pen.beginPath();
    pen.ellipse(0, 0, w * MEDAL.w * ring, w * (MEDAL.h - MEDAL.w * (1 - ring)), 0, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
  pen.fillStyle = colours.gilt;
  pen.scale(w * MEDAL.crown, w * MEDAL.crown);
  pen.fill(new Path2D(CROWN));
}
