// Cards that are following a pointer.

import { cornerOf } from "../table/deck/sizes.js";
import { aim } from "./aim.js";

const RESIZING = 100; // pixels of travel in which a card gains or loses a whole usual size

export class Drag {
  /** @type {string | undefined} The pile that the cards would go to if they were let go now, legal or not. */
  aimedAt;

  /**
   * @param {import("../table/board.js").Board} board
   * @param {Grip} grip
   * @param {string[]} targets where the cards may go
   * @param {Point} start where the pointer took hold
   */
  constructor(board, { pile, index }, targets, start) {
    this.board = board;
    this.source = pile;
    this.targets = targets;
    this.start = start;
    this.cards = board.cards[pile].slice(index);
    const { places, w, deck } = board.layout;
    const { strip } = cornerOf(w, deck);
    // Cards that were tabs become a column under the pointer.
    const whole = (/** @type {Point} */ _, /** @type {number} */ i) => ({
      x: start.x - w / 2,
      y: start.y + (i - 0.5) * strip,
    });
    /** @type {Point[]} */
    this.homes = places[pile].slice(index);
    if (this.homes[0].tab) this.homes = this.homes.map(whole);
    for (const card of this.cards) Object.assign(card, { held: true, face: card.code, turn: 1, tab: undefined });
  }

  get legalAim() {
    return this.targets.find((pile) => pile === this.aimedAt);
  }

  follow(/** @type {Point} */ pointer) {
    const { board, cards, homes, source, start, targets } = this;
    // A card that is drawn larger or smaller than the rest takes their size as it leaves, about the pointer.
    const { zoom: was = 1 } = homes[0];
    const change = Math.hypot(pointer.x - start.x, pointer.y - start.y) / RESIZING;
    const zoom = was > 1 ? Math.max(1, was - change) : Math.min(1, was + change);
    cards.forEach((card, i) => {
      card.x = pointer.x + ((homes[i].x - start.x) * zoom) / was;
      card.y = pointer.y + ((homes[i].y - start.y) * zoom) / was;
      card.zoom = zoom;
    });
    this.aimedAt = aim(board.layout, { card: cards[0], pointer, source, targets });
    board.redraw();
  }

  release() {
    this.board.release(this.cards);
  }
}
