// The end of a won game: the cards leap from the foundations and bounce away, each leaving a trail.
import { putCard } from "./paint/cards.js";
import { paintPlace } from "./paint/felt.js";

/** Milliseconds: between the cards of a trail, for all the cards to leave, and the most that one frame makes up. */
const TICK = 1000 / 60;
const LEAVING = 7000;
const CATCH_UP = 100;
/** Speeds are in card widths a tick. */
const GRAVITY = 0.011;
const SIDEWAYS = { least: 0.045, most: 0.11 };
const UPWARD = 0.14;
const BOUNCE = 0.78;

export class Cascade {
  /** @type {(Point & {face: string, dx: number, dy: number})[]} */
  #flying = [];
  #left = 0;
  #age = 0;

  /** @param {Scene} scene already painted @param {Space} space @param {number} now */
  constructor(scene, space, now) {
    this.scene = scene;
    this.space = space;
    this.time = now;
    /** The top card of each foundation in turn, and so on down. */
    this.order = Object.entries(scene.view.piles)
      .filter(([pile]) => pile[0] === "f")
      .flatMap(([pile, cards]) => cards.map((face, index) => ({ pile, face, index, below: cards[index - 1] })))
      .sort((a, b) => b.index - a.index);
  }

  /** Paint what has happened since the last frame. Returns whether there is more. */
  advance(/** @type {number} */ now) {
    for (this.time = Math.max(this.time, now - CATCH_UP); this.time < now; this.time += TICK) this.#tick();
    return this.#left < this.order.length || this.#flying.length > 0;
  }

  #tick() {
    const { scene, space, order } = this;
    const { w, h } = scene.layout;
    this.#age += TICK;
    while (this.#left < order.length * Math.min(1, this.#age / LEAVING)) this.#launch(order[this.#left++]);
    for (const card of this.#flying) {
      const floor = space.height - h * (card.zoom ?? 1);
      card.dy += w * GRAVITY;
      card.x += card.dx;
      card.y = Math.min(floor, card.y + card.dy);
      if (card.y === floor) card.dy *= -BOUNCE;
      putCard(scene, card);
    }
    this.#flying = this.#flying.filter(({ x }) => x > -w && x < space.width);
  }

  #launch(/** @type {Cascade["order"][number]} */ { pile, face, below }) {
    const { scene, space } = this;
    const { w, h, slots } = scene.layout;
    const { x, y, zoom = 1 } = slots[pile];
    if (below) putCard(scene, { x, y, zoom, face: below });
    else {
      scene.pen.clearRect(x, y, w * zoom, h * zoom);
      paintPlace(scene, pile);
    }
    // It is likelier to go the way that has more table.
    const way = Math.random() * space.width < x + w / 2 ? -1 : 1;
    const speed = SIDEWAYS.least + Math.random() * (SIDEWAYS.most - SIDEWAYS.least);
    this.#flying.push({ x, y, zoom, face, dx: way * speed * w, dy: -Math.random() * UPWARD * w });
  }
}
