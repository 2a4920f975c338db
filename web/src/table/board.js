// The table on the canvas: where its cards are now, and what is at a point. It draws only when something moves.

import { pace, settings } from "../device/settings.js";
import { Faces } from "./faces.js";
import { layOut, spreadOut } from "./layout.js";
import { follow } from "./motion.js";
import { paint } from "./paint.js";

export class Board extends EventTarget {
  /** @type {Record<string, import("./motion.js").Card[]>} */
  cards = {};
  /** @type {{targets: string[], over?: string, picked?: {pile: string, count: number}, hint?: Pointing}} */
  marks = { targets: [] };
  /** The pile that is spread out to be read. */
  spread = "";
  width = 0;
  height = 0;
  /** @type {Piles[]} Single moves that are still to be shown. */
  #frames = [];
  #nextFrame = 0;
  #step = 0;
  #requested = 0;
  #painted = false;
  #look = "";

  /** @param {HTMLCanvasElement} canvas @param {View} view @param {HTMLImageElement} courts */
  constructor(canvas, view, courts) {
    super();
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.view = view;
    this.courts = courts;
    this.layout = layOut(view, view.piles, 1, 1, false);
    this.faces = new Faces(1, 1, 1, () => "", courts);
    this.fit();
    const refit = () => this.fit();
    new ResizeObserver(refit).observe(canvas);
    courts.addEventListener("load", refit);
    courts.addEventListener("error", refit);
    canvas.addEventListener("contextrestored", () => this.fit(true));
    addEventListener("settings", refit);
    addEventListener("resize", refit);
    matchMedia("(forced-colors: active)").addEventListener("change", refit);
  }

  get settled() {
    return !this.#frames.length;
  }

  /** Match the canvas, the faces and the layout to the size and colours of the page. */
  fit(force = false) {
    const { canvas } = this;
    const style = getComputedStyle(canvas);
    const names = ["card", "back", "place", "light", "hint", "gold", ..."CDHS"].map((name) =>
      name[1] ? name : `suit-${name}`,
    );
    const colours = Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)]));
    const { width, height } = canvas.getBoundingClientRect();
    const look = JSON.stringify([width, height, devicePixelRatio, colours, settings.leftHanded, this.courts.complete]);
    if ((look === this.#look && !force) || width < 50 || height < 50) return;
    this.#look = look;
    // When only the height changes, as advice comes and goes, the cards glide. Any in the hand stay there.
    const how = this.#painted && width === this.width ? "move" : "still";
    this.width = width;
    this.height = height;
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    this.#rearrange(how);
    this.faces = new Faces(this.layout.w, this.layout.h, devicePixelRatio, (name) => colours[name], this.courts);
    if (this.#painted) this.#draw(performance.now());
  }

  /** @param {View} view @param {Piles[]} frames @param {"move" | "deal"} how */
  show(view, frames, how) {
    this.view = view;
    this.spread = "";
    this.#frames = how === "move" && pace() && frames.length ? [...frames, view.piles] : [];
    this.#step = Math.min(pace() * 0.7, 4500 / (frames.length + 1));
    if (how === "deal") this.cards = {};
    this.#rearrange(how);
  }

  #rearrange(/** @type {"move" | "deal" | "still"} */ how) {
    this.layout = this.#layOut(this.view.piles);
    if (this.settled) this.#arrange(this.view.piles, how);
    else this.#nextFrame = 0;
    this.dispatchEvent(new Event("layout"));
    this.redraw();
  }

  /** Show the rest of a long gesture at once, so that what the player touches is what is there. */
  catchUp() {
    if (!this.settled) this.show(this.view, [], "move");
  }

  /** Let go of cards, which glide to wherever they now belong. */
  release(/** @type {import("./motion.js").Card[]} */ cards) {
    for (const card of cards) Object.assign(card, { held: false, flying: true, glide: undefined });
    if (this.settled) this.#arrange(this.view.piles, "move");
    this.redraw();
  }

  mark(/** @type {Partial<Board["marks"]>} */ marks) {
    if (JSON.stringify({ ...this.marks, ...marks }) === JSON.stringify(this.marks)) return;
    Object.assign(this.marks, marks);
    this.redraw();
  }

  /** Where a pile's top card, or its empty place, is drawn. */
  topOf(/** @type {string} */ pile) {
    return this.layout.places[pile].at(-1) ?? this.layout.slots[pile];
  }

  spreadCards() {
    const faceUp = [...this.view.piles[this.spread].entries()].filter(([, card]) => card !== "??");
    const { w, h, places } = spreadOut(faceUp.length, this.layout.w, this.width, this.height);
    return { w, h, cards: faceUp.map(([index], i) => ({ index, at: places[i] })) };
  }

  /**
   * The card at a point, or an empty pile with index -1. A near miss counts as the nearest top card.
   * @returns {Grip | undefined}
   */
  at(/** @type {Point} */ { x, y }) {
    const { places } = this.layout;
    const { w, h } = this.spread ? this.spreadCards() : this.layout;
    const away = (/** @type {Point} */ { x: left, y: top, zoom = 1 }) =>
      Math.hypot(Math.max(0, left - x, x - left - w * zoom), Math.max(0, top - y, y - top - h * zoom));
    if (this.spread) {
      const found = this.spreadCards().cards.findLast(({ at }) => !away(at));
      return found && { pile: this.spread, index: found.index };
    }
    for (const [pile, spots] of Object.entries(places)) {
      const index = spots.findLastIndex((spot) => !away(spot));
      if (index >= 0) return { pile, index: pile[0] === "t" ? index : spots.length - 1 };
    }
    const [pile] = Object.keys(places).sort((a, b) => away(this.topOf(a)) - away(this.topOf(b)));
    return away(this.topOf(pile)) <= 10 ? { pile, index: places[pile].length - 1 } : undefined;
  }

  /** The pile, among these, that a card at this point overlaps most. */
  under(/** @type {Point} */ { x, y }, /** @type {string[]} */ piles) {
    const { w, h, places, slots } = this.layout;
    const overlap = (/** @type {string} */ pile) => {
      const [first, last] = [places[pile][0] ?? slots[pile], this.topOf(pile)];
      const across = Math.min(x, last.x) + w - Math.max(x, first.x);
      const down = Math.min(y, last.y) + h - Math.max(y, first.y);
      return Math.max(0, across) * Math.max(0, down);
    };
    return piles.filter(overlap).sort((a, b) => overlap(b) - overlap(a))[0];
  }

  redraw() {
    this.#requested ||= requestAnimationFrame(() => {
      this.#requested = 0;
      this.#draw(performance.now());
    });
  }

  #layOut(/** @type {Piles} */ piles) {
    return layOut(this.view, piles, this.width, this.height, settings.leftHanded);
  }

  #arrange(/** @type {Piles} */ piles, /** @type {string} */ how) {
    const { places, slots } = this.#layOut(piles);
    const now = performance.now();
    const length = how === "still" ? 0 : pace();
    this.cards = follow(this.cards, piles);
    Object.entries(this.cards).forEach(([name, pile], column) => {
      pile.forEach((card, row) => {
        if (how === "deal") Object.assign(card, slots.s, { flying: name !== "s" });
        card.send(places[name][row], now + (how === "deal" ? (row * 0.28 + column * 0.07) * length : 0), length);
      });
    });
  }

  #draw(/** @type {number} */ now) {
    if (!this.width || !this.courts.complete) return;
    if (!this.settled && now >= this.#nextFrame) {
      this.#arrange(/** @type {Piles} */ (this.#frames.shift()), "move");
      this.#nextFrame = now + this.#step;
    }
    let moving = !this.settled;
    for (const pile of Object.values(this.cards)) {
      for (const card of pile) moving = card.advance(now) || moving;
    }
    paint(this);
    this.canvas.classList.toggle("spread", !!this.spread);
    if (!this.#painted) performance.mark("cards-drawn");
    this.#painted = true;
    if (moving) this.redraw();
    else this.dispatchEvent(new Event("rest"));
  }
}
