// Paints one frame of the table.
import { FONT, rankText } from "./faces.js";
import { strip } from "./layout.js";

/** @typedef {import("./motion.js").Card} Card */
/** @typedef {import("./faces.js").Part} Part */

export function paint(/** @type {import("./board.js").Board} */ board) {
  const { pen, faces, layout, view, cards, marks } = board;
  const { w, h, slots } = layout;
  const { ratio, corner, colour } = faces;
  const snap = (/** @type {number} */ at) => Math.round(at * ratio) / ratio;
  /** A point on a card's middle line. */
  const within = (/** @type {Point} */ { x, y, zoom = 1 }, /** @type {number} */ down) => ({
    x: x + (w * zoom) / 2,
    y: y + h * zoom * down,
  });

  /** @param {Point} at @param {string} face @param {Part} part */
  function card({ x, y, zoom = 1 }, face, part, turn = 1, deck = faces) {
    const { zoom: most = 1 } = slots.s;
    if (zoom > 1) deck = faces.sized(w * most, h * most);
    const scale = zoom > 1 ? zoom / most : 1;
    const image = deck.of(face, part);
    const margin = deck.margin * scale;
    const across = (image.width / ratio) * scale;
    pen.drawImage(
      image,
      snap(x - margin) + (across * (1 - turn)) / 2,
      snap(y - margin),
      across * turn,
      (image.height / ratio) * scale,
    );
  }

  /** A box round the cards from one place to another. */
  function outline(/** @type {Point} */ from, to = from, by = 0) {
    const { x, y, zoom = 1 } = from;
    pen.beginPath();
    pen.roundRect(x - by, y - by, to.x - x + w * zoom + 2 * by, to.y - y + h * zoom + 2 * by, corner * zoom + by);
  }

  /** @param {string} text @param {Point} at @param {number} down @param {number} size */
  function write(text, at, down, size) {
    pen.font = `700 ${size}px ${FONT}`;
    const { x, y } = within(at, down);
    pen.fillText(text, x, y, w * 0.9);
  }

  /** @param {Point} from @param {Point} to @param {string} name */
  function light(from, to, name, dashed = false) {
    pen.lineWidth = Math.max(2.5, w * 0.04);
    outline(from, to, pen.lineWidth / 4);
    pen.strokeStyle = pen.fillStyle = colour(name);
    pen.setLineDash(dashed ? [w / 7, w / 14] : []);
    pen.stroke();
    pen.setLineDash([]);
    pen.globalAlpha = 0.16;
    pen.fill();
    pen.globalAlpha = 1;
  }

  function place(/** @type {string} */ name) {
    outline(slots[name], slots[name], -0.5);
    pen.fillStyle = "rgb(0 0 0 / 0.13)";
    pen.fill();
    pen.lineWidth = Math.max(1, w / 70);
    pen.strokeStyle = pen.fillStyle = colour("place");
    pen.stroke();
    if (name[0] === "f") write(rankText(view.base), slots[name], 0.52, w * 0.5);
    if (name !== "s" || !view.stock.empty) return;
    pen.save();
    const { x, y } = within(slots.s, 0.45);
    const scale = (w * (slots.s.zoom ?? 1)) / 100;
    pen.translate(x, y);
    pen.scale(scale, scale);
    pen.lineWidth = 7;
    pen.lineCap = pen.lineJoin = "round";
    pen.stroke(
      new Path2D(view.stock.empty === "redeal" ? "M22 8A23 23 0 1 1 19-14M21-29V-12H4" : "M-16-16L16 16M16-16L-16 16"),
    );
    pen.restore();
  }

  /** @param {string} text @param {number} down */
  function badge(text, down, at = slots.s) {
    const size = Math.max(12, w * 0.125);
    const { x, y } = within(at, down);
    pen.font = `700 ${size}px ${FONT}`;
    const across = Math.min(w * 0.94, pen.measureText(text).width + size * 0.8);
    pen.beginPath();
    pen.roundRect(x - across / 2, y - size * 0.72, across, size * 1.36, size);
    pen.fillStyle = "rgb(15 15 15 / 0.8)";
    pen.fill();
    pen.fillStyle = "#fff";
    write(text, at, down, size);
  }

  /** @param {Card[]} pile @param {number} start @param {number} end */
  function stack(pile, start, end) {
    for (let i = start; i < end; i++) {
      const [one, next] = [pile[i], i + 1 < end ? pile[i + 1] : undefined];
      if (next && next.x === one.x && next.y === one.y && next.turn === 1) continue;
      card(one, one.face, next ? showing(one, next) : "whole", one.turn);
    }
  }

  /** @param {Card} one @param {Card} next @returns {Part} */
  function showing(one, next) {
    if (next.y === one.y && next.x > one.x && !next.flying) return "edge";
    const share = (next.y - one.y) / strip(w);
    if (next.x !== one.x || share <= 0 || share > 1.5) return "whole";
    return Math.max(0.5, Math.min(1, Math.round(share * 12) / 12));
  }

  function arrow(/** @type {Point} */ from, /** @type {Point} */ to) {
    const length = Math.hypot(to.x - from.x, to.y - from.y) - w * 0.15;
    const size = Math.max(4, w * 0.06);
    pen.save();
    pen.translate(from.x, from.y);
    pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    const neck = length - size * 3;
    const shape = new Path2D(`M0 0L${neck} ${-size * 0.7}v${-size}L${length} 0L${neck} ${size * 1.7}v${-size}Z`);
    pen.globalAlpha = 0.7;
    pen.lineJoin = "round";
    pen.lineWidth = 1;
    pen.strokeStyle = "#000";
    pen.stroke(shape);
    pen.fillStyle = colour("hint");
    pen.fill(shape);
    pen.restore();
  }

  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
  pen.clearRect(0, 0, board.width + 1, board.height + 1);
  pen.textAlign = "center";
  pen.textBaseline = "middle";

  // Gilt rims tell the foundations from their neighbours: one each in a cross, and otherwise one for all.
  const homes = Object.keys(slots)
    .filter((name) => name[0] === "f")
    .map((name) => slots[name])
    .sort((a, b) => a.x + a.y - b.x - b.y);
  pen.lineWidth = Math.max(1.2, w / 60);
  pen.strokeStyle = colour("gold");
  for (const [from, to] of view.cross ? homes.map((home) => [home, home]) : [[homes[0], homes[homes.length - 1]]]) {
    outline(from, to, view.cross ? pen.lineWidth * 2.4 : Math.max(1.7, w * 0.03));
    pen.stroke();
  }

  /** @type {[Card[], number][]} */
  const above = [];
  for (const [name, pile] of Object.entries(cards)) {
    const first = pile.findIndex((one) => one.flying || one.held);
    if (first === 0 || !pile.length || pile[0].turn < 1) place(name);
    stack(pile, 0, first < 0 ? pile.length : first);
    if (first >= 0) above.push([pile, first]);
  }
  if (cards.s.length) badge(String(cards.s.length), 0.8);
  if (view.cross && view.base) badge(`base ${rankText(view.base)}`, 0.99, slots.f1);
  if (view.stock.passes) badge(view.stock.passes, cards.s.length ? 0.17 : 0.83);

  for (const name of marks.targets) light(board.topOf(name), board.topOf(name), "light", name !== marks.over);
  const pointing = board.settled ? marks.hint : undefined;
  for (const [grip, name] of /** @type {const} */ ([
    [marks.picked, "light"],
    [pointing, "hint"],
  ])) {
    if (grip) light(layout.places[grip.pile].at(-grip.count) ?? slots[grip.pile], board.topOf(grip.pile), name);
  }
  if (pointing && pointing.pile !== "s") {
    const to = board.topOf(pointing.target);
    light(to, to, "hint", true);
    arrow(within(layout.places[pointing.pile].at(-pointing.count) ?? to, 0.62), within(to, 0.62));
  }

  above.sort(([a, i], [b, j]) => Number(a[i].held) - Number(b[j].held));
  for (const [pile, first] of above) {
    if (pile[first].held) {
      const [from, to] = [pile[first], pile[pile.length - 1]];
      outline({ ...from, x: from.x + w * 0.03, y: from.y + w * 0.07 }, { x: to.x + w * 0.03, y: to.y + w * 0.07 }, 1);
      pen.fillStyle = "rgb(0 0 0 / 0.25)";
      pen.fill();
    }
    stack(pile, first, pile.length);
  }

  if (board.spread) {
    pen.fillStyle = "rgb(0 0 0 / 0.72)";
    pen.fillRect(0, 0, board.width + 1, board.height + 1);
    const spread = board.spreadCards();
    const deck = faces.sized(spread.w, spread.h);
    for (const { index, at } of spread.cards) card(at, view.piles[board.spread][index], "whole", 1, deck);
  }
}
