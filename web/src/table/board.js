// The table on the canvas: where its cards are now, and what is at a point. It draws only when something moves.

import { pace, settings } from "../device/settings.js";
import { words } from "../words.js";
import { Cascade } from "./cascade.js";
import { coloursOf } from "./colours.js";
import { Faces } from "./deck/faces.js";
import { boxOf, boxRound, distance, layOut } from "./layout/layout.js";
import { follow } from "./motion.js";
import { paintLifted } from "./paint/cards.js";
import { Changes } from "./paint/changes.js";
import { paintLabels } from "./paint/labels.js";
import { paintMarks } from "./paint/marks.js";
import { paintSpread } from "./paint/spread.js";
import { paintTable } from "./paint/table.js";
import { winSound } from "./sounds.js";

/** In pixels: a table that is too small to lay out, and how far from a card a touch still counts. */
const TOO_SMALL = 50;
const NEAR_MISS = 10;
/** The single moves of a long gesture follow each other at this share of the pace, and take at most this many ms. */
const GESTURE = { step: 0.7, longest: 4500 };
/** How much later each row and each pile is dealt, as shares of the pace. */
const DEALING = { row: 0.28, pile: 0.07 };
/** How much later each card follows the last when a stock deals to every pile, or a whole suit goes home. */
const ONE_BY_ONE = 0.16;

export class Board extends EventTarget {
  /** @type {Record<string, import("./motion.js").Card[]>} */
  cards = {};
  /** @type {Marks} */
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
  #sideways = false;
  /** @type {Cascade | undefined} */
  #cascade;
  #changes = new Changes();

  /** @param {HTMLCanvasElement} canvas @param {View} view @param {HTMLImageElement} courts */
  constructor(canvas, view, courts) {
    super();
    this.canvas = canvas;
    this.pen = /** @type {Pen} */ (canvas.getContext("2d"));
    this.view = view;
    this.courts = courts;
    this.layout = this.#layOut(view.piles);
    this.faces = this.#faces();
    this.fit();
    const refit = () => this.fit();
    new ResizeObserver(refit).observe(canvas);
    courts.addEventListener("load", refit);
    courts.addEventListener("error", refit);
    canvas.addEventListener("contextrestored", () => this.fit(true));
    addEventListener("settings", refit);
    addEventListener("resize", refit);
    matchMedia("(forced-colors: active)").addEventListener("change", refit);
    for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => this.#endCascade(), true);
  }

  get settled() {
    return !this.#frames.length;
  }

  /** Match the canvas, the faces and the layout to the size and colours of the page. */
  fit(force = false) {
    const { canvas } = this;
    const { width, height } = canvas.getBoundingClientRect();
    const { leftHanded, deck, oneRow } = settings;
    this.#sideways = !!getComputedStyle(canvas).getPropertyValue("--sideways");
    const choices = [coloursOf(canvas), leftHanded, deck, oneRow, this.#sideways];
    const look = JSON.stringify([width, height, devicePixelRatio, choices, this.courts.complete]);
    if ((look === this.#look && !force) || Math.min(width, height) < TOO_SMALL) return;
    this.#look = look;
    this.width = width;
    this.height = height;
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    this.#rearrange("still");
    this.faces = this.#faces();
    if (this.#painted) this.#draw(performance.now());
  }

  /** @param {View} view @param {Piles[]} frames @param {"move" | "deal"} how */
  show(view, frames, how) {
    if (JSON.stringify(view.piles) !== JSON.stringify(this.view.piles)) this.#endCascade();
    this.view = view;
    this.spread = "";
    this.#frames = how === "move" && pace() && frames.length ? [...frames, view.piles] : [];
    this.#step = Math.min(pace() * GESTURE.step, GESTURE.longest / (frames.length + 1));
    if (how === "deal") this.cards = {};
    this.#rearrange(how);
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

  mark(/** @type {Partial<Marks>} */ marks) {
    if (JSON.stringify({ ...this.marks, ...marks }) === JSON.stringify(this.marks)) return;
    Object.assign(this.marks, marks);
    this.redraw();
  }

  /** Mark a win. Any tap or key ends the cascade, as does another position. */
  celebrate() {
    winSound();
    if (!pace()) return;
    this.#cascade = new Cascade(this, performance.now());
    this.canvas.classList.add("cascading");
    this.redraw();
  }

  /**
   * The card at a point, or an empty pile with index -1. A near miss counts as the nearest top card.
   * @returns {Grip | undefined}
   */
  at(/** @type {Point} */ point) {
    const { layout } = this;
    for (const [pile, places] of Object.entries(layout.places)) {
      const index = places.findLastIndex((place) => !distance(point, boxRound(layout, place)));
      if (index >= 0) return { pile, index };
    }
    const away = (/** @type {string} */ pile) => distance(point, boxOf(layout, pile, 1));
    const [pile] = Object.keys(layout.places).sort((a, b) => away(a) - away(b));
    return away(pile) <= NEAR_MISS ? { pile, index: layout.places[pile].length - 1 } : undefined;
  }

  redraw() {
    this.#requested ||= requestAnimationFrame(() => {
      this.#requested = 0;
      this.#draw(performance.now());
    });
  }

  /** @returns {Space} */
  get #space() {
    const [width, height] = [this.width, this.height].map((length) => Math.max(length, TOO_SMALL));
    const { leftHanded, deck, oneRow } = settings;
    return { width, height, leftHanded, deck, oneRow, sideways: this.#sideways };
  }

  #faces() {
    const { w, h, deck } = this.layout;
    const courts = this.courts.naturalWidth ? this.courts : undefined;
    const ranks = words("RANK_LETTERS").split(" ");
    return new Faces(w, h, devicePixelRatio, { deck, courts, ranks, colours: coloursOf(this.canvas) });
  }

  #layOut(/** @type {Piles} */ piles) {
    return layOut({ ...this.view, piles }, this.#space);
  }

  #rearrange(/** @type {"move" | "deal" | "still"} */ how) {
    this.layout = this.#layOut(this.view.piles);
    if (this.settled) this.#arrange(this.view.piles, how);
    else this.#nextFrame = 0;
    this.dispatchEvent(new Event("layout"));
    this.redraw();
  }

  #arrange(/** @type {Piles} */ piles, /** @type {"move" | "deal" | "still"} */ how) {
    const { places, slots, kinds, w } = this.#layOut(piles);
    const now = performance.now();
    const length = how === "still" ? 0 : pace();
    const dealer = slots.s ?? { x: (this.width - w) / 2, y: this.height };
    this.cards = follow(this.cards, piles);
    Object.entries(this.cards).forEach(([name, pile], column) => {
      pile.forEach((card, row) => {
        const dealt = how === "deal" && name !== "s";
        if (how === "deal") Object.assign(card, dealer, { flying: dealt });
        let wait = 0;
        if (dealt) wait = row * DEALING.row + column * DEALING.pile;
        else if (card.flying && this.view.wholeSuits && kinds[name] === "foundation") wait = row * ONE_BY_ONE;
        else if (card.flying && !piles.w && card.face !== card.code) wait = column * ONE_BY_ONE;
        card.send(places[name][row], now + wait * length, length);
      });
    });
  }

  #endCascade() {
    if (this.#cascade) this.redraw();
    this.#cascade = undefined;
    this.canvas.classList.remove("cascading");
  }

  #draw(/** @type {number} */ now) {
    if (!this.width || !this.courts.complete) return;
    if (!this.#cascade?.advance(now)) this.#endCascade();
    if (!this.settled && now >= this.#nextFrame) {
      this.#arrange(/** @type {Piles} */ (this.#frames.shift()), "move");
      this.#nextFrame = now + this.#step;
    }
    let moving = !this.settled;
    for (const pile of Object.values(this.cards)) {
      for (const card of pile) moving = card.advance(now) || moving;
    }
    const { pen, faces } = this;
    pen.save();
    this.#changes.clip(this);
    pen.scale(faces.ratio, faces.ratio);
    this.#paint();
    pen.restore();
    this.canvas.classList.toggle("spread", !!this.spread);
    if (!this.#painted) performance.mark("cards-drawn");
    this.#painted = true;
    if (moving || this.#cascade) this.redraw();
    if (!moving) this.dispatchEvent(new Event("rest"));
  }

  #paint() {
    this.pen.clearRect(0, 0, this.width + 1, this.height + 1);
    if (this.#cascade) return this.#cascade.paint();
    paintTable(this);
    // Marks wait until the table shows the position that they are for.
    if (this.settled) paintMarks(this, this.marks);
    paintLabels(this);
    paintLifted(this);
    if (this.spread) paintSpread(this, this.spread, this.#space);
  }
}
