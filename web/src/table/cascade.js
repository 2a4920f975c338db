// The end of a won game: the cards leap from the foundations and tumble away.
import { putCard } from "./paint/cards.js";
import { paintTable } from "./paint/table.js";

/** Milliseconds: for one step of the motion, for all the cards to leave, and the most that one frame makes up. */
const TICK = 1000 / 60;
const LEAVING = 6500;
const CATCH_UP = 100;
/** Speeds are in card widths a tick, and the spin is in radians for each card width travelled. */
const GRAVITY = 0.007;
const SIDEWAYS = { least: 0.03, most: 0.085 };
const UPWARD = 0.1;
const BOUNCE = 0.8;
const SPIN = 0.3;

export class Cascade {
  /** @type {{face: string, x: number, y: number, zoom: number, dx: number, dy: number, angle: number}[]} */
  #flying = [];
  /** @type {Record<string, number>} How many cards have left each foundation. */
  #gone = {};
  #launched = 0;
  #age = 0;

  /** @param {Scene & {width: number, height: number}} scene @param {number} now */
  constructor(scene, now) {
    this.scene = scene;
    this.time = now;
    /** The top card of each foundation in turn, and so on down. */
    this.order = Object.entries(scene.view.piles)
      .filter(([pile]) => scene.layout.kinds[pile] === "foundation")
      .flatMap(([pile, cards]) => cards.map((face, index) => ({ pile, face, index })))
      .sort((a, b) => b.index - a.index);
  }

  /** Move on to this time. Returns whether there is more to come. */
  advance(/** @type {number} */ now) {
    for (this.time = Math.max(this.time, now - CATCH_UP); this.time < now; this.time += TICK) this.#tick();
    return this.#launched < this.order.length || this.#flying.length > 0;
  }

  paint() {
    const { pen, faces, layout, view, cards } = this.scene;
    const left = Object.entries(cards).map(([name, pile]) => [
      name,
      pile.slice(0, pile.length - (this.#gone[name] ?? 0)),
    ]);
    paintTable({ pen, faces, layout, view, cards: Object.fromEntries(left) });
    for (const { face, x, y, zoom, angle } of this.#flying) {
      const [across, down] = [(layout.w * zoom) / 2, (layout.h * zoom) / 2];
      pen.save();
      pen.translate(x + across, y + down);
      pen.rotate(angle);
      putCard(this.scene, { x: -across, y: -down, zoom, face });
      pen.restore();
    }
  }

  #tick() {
    const { layout, width, height } = this.scene;
    const due = this.order.length * Math.min(1, this.#age / LEAVING);
    this.#age += TICK;
    while (this.#launched < due) this.#launch(this.order[this.#launched++]);
    for (const card of this.#flying) {
      const floor = height - layout.h * card.zoom;
      card.dy += layout.w * GRAVITY;
      card.x += card.dx;
      card.y = Math.min(floor, card.y + card.dy);
      card.angle += (card.dx / layout.w) * SPIN;
      if (card.y === floor) card.dy *= -BOUNCE;
    }
    this.#flying = this.#flying.filter(({ x }) => x > -layout.h && x < width + layout.w);
  }

  #launch(/** @type {{pile: string, face: string}} */ { pile, face }) {
    const { w, slots } = this.scene.layout;
    const { x, y, zoom = 1 } = slots[pile];
    // It is likelier to go the way that has more table.
    const way = Math.random() * this.scene.width < x + w / 2 ? -1 : 1;
    const dx = way * w * (SIDEWAYS.least + Math.random() * (SIDEWAYS.most - SIDEWAYS.least));
    this.#flying.push({ face, x, y, zoom, dx, dy: -Math.random() * UPWARD * w, angle: 0 });
    this.#gone[pile] = (this.#gone[pile] ?? 0) + 1;
  }
}
