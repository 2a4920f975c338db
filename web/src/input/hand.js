// What the player is holding. Pointer, keys and screen reader all end here, in a "tap" or a "drop".

import { settings } from "../device/settings.js";
import { announce } from "../dom.js";
import { words } from "../words.js";

export class Hand {
  /** @type {Grip & {anyPart?: boolean} | undefined} With `anyPart`, the player chose a pile, and not yet how many cards. */
  holding;
  /** Draws that have been sent, and are not yet on the table. */
  #drawing = 0;

  /**
   * @param {import("../table/board.js").Board} board
   * @param {import("../panels/bar.js").Bar} bar
   * @param {(intent: Intent) => Promise<unknown>} send
   */
  constructor(board, bar, send) {
    this.board = board;
    this.bar = bar;
    this.send = send;
  }

  /** Until the deal is known the table shows only backs, and only the stock can be played. */
  get #dealt() {
    return !!this.board.view.base;
  }

  /** Whether one more tap on the stock would only turn a card onto the waste: no redeal, and no deal to every pile. */
  get drawIsLight() {
    const { piles, stock } = this.board.view;
    return !!piles.w && stock.draws > this.#drawing;
  }

  /** Whether there is a choice worth asking about. One foundation or cell is as good as another. */
  #differ(/** @type {string[]} */ targets) {
    const { kinds } = this.board.view;
    return new Set(targets.map((to) => (kinds[to] === "tableau" ? to : kinds[to]))).size > 1;
  }

  #canPlay(/** @type {string} */ pile) {
    return pile in this.board.view.piles && (this.#dealt || pile === "s");
  }

  /** Where the gripped card and those on it may go, or undefined if they cannot be picked up. */
  targets(/** @type {Grip} */ { pile, index }) {
    const { lifts, piles } = this.board.view;
    return lifts[pile][piles[pile].length - index - 1];
  }

  /** An intent names the card that the player saw, so that it is never applied to another. */
  seen(/** @type {Grip} */ { pile, index }) {
    const { deal, piles } = this.board.view;
    return index < 0 || !this.#dealt ? { deal, pile } : { deal, pile, index, card: piles[pile][index] };
  }

  tap(/** @type {Grip | undefined} */ grip) {
    const { holding } = this;
    this.putBack();
    if (!grip || !this.#canPlay(grip.pile)) return;
    const targets = this.targets(grip);
    if (holding && grip.pile !== "s") {
      if (grip.pile !== holding.pile) this.#putDown(holding, grip.pile);
    } else if (settings.ask && targets && this.#differ(targets)) {
      this.pickUp(grip);
    } else if (grip.pile === "s") {
      this.#drawing++;
      this.send({ op: "tap", ...this.seen(grip) }).then(() => this.#drawing--);
    } else if (grip.index >= 0) {
      this.send({ op: "tap", ...this.seen(grip) });
    }
  }

  /** Have the engine say why these cards cannot be picked up. */
  tug(/** @type {Grip} */ grip) {
    this.putBack();
    if (this.board.view.piles[grip.pile][grip.index] && this.#dealt)
      this.send({ op: "drop", ...this.seen(grip), target: grip.pile });
  }

  /** A long press picks a card up. On a face-up card that cannot be picked up, it spreads the pile. */
  press(/** @type {Grip} */ grip) {
    const cards = this.board.view.piles[grip.pile];
    if (this.targets(grip)) this.pickUp(grip);
    else if (grip.index < cards.length - 1 && cards[grip.index] !== "??") this.look(grip.pile);
    else return false;
    return true;
  }

  /** Enter on a pile picks up or puts down. Twice on one pile, it is a tap. */
  choose(/** @type {string} */ pile) {
    const { holding } = this;
    const { lifts, piles } = this.board.view;
    this.putBack();
    if (!this.#canPlay(pile)) return;
    if (holding && pile !== holding.pile && pile !== "s") this.#putDown(holding, pile);
    else if (holding?.pile === pile || !lifts[pile].length) {
      this.send({ op: "tap", ...this.seen(holding?.pile === pile ? holding : { pile, index: -1 }) });
    } else {
      const shortest = Math.max(
        0,
        lifts[pile].findIndex((targets) => targets.length),
      );
      this.pickUp({ pile, index: piles[pile].length - 1 - shortest, anyPart: true });
    }
  }

  pickUp(/** @type {Grip & {anyPart?: boolean}} */ grip) {
    const targets = this.targets(grip);
    if (!targets) return;
    const { titles, names, piles, lifts } = this.board.view;
    const cards = piles[grip.pile].slice(grip.index);
    this.holding = grip;
    this.board.mark({ picked: { pile: grip.pile, count: cards.length }, targets });
    /** @type {Record<string, () => void>} */
    const buttons =
      lifts[grip.pile].length > 1
        ? { [words("TAKE_MORE")]: () => this.reach(1), [words("TAKE_FEWER")]: () => this.reach(-1) }
        : {};
    const text = words(targets.length ? "CHOOSE_A_PILE" : "NO_PLACE");
    this.bar.prompt(text, { ...buttons, [words("PUT_BACK")]: () => this.giveUp() });
    const places = targets.map((pile) => titles[pile]).join(", ");
    const held = words("HOLDING", { cards: cards.map((card) => names[card]).join(", ") });
    announce(`${held} ${places ? words("CAN_GO_TO", { places }) : text}`);
  }

  /** Hold more or fewer cards of a run. */
  reach(/** @type {number} */ more) {
    if (this.holding) this.pickUp({ pile: this.holding.pile, index: this.holding.index - more });
  }

  /** Read a pile out, and spread it over the table. */
  look(/** @type {string} */ pile) {
    if (!(pile in this.board.view.piles)) return;
    this.putBack();
    this.send({ op: "look", pile });
    if (!this.board.view.piles[pile].some((card) => card !== "??")) return;
    this.board.spread = pile;
    this.board.redraw();
    this.bar.prompt(words("SPREAD_OUT", { place: this.board.view.titles[pile] }), {
      [words("DONE_LOOKING")]: () => this.putBack(),
    });
  }

  /** Put the cards back because the player says so. */
  giveUp() {
    if (this.holding) announce(words("WAS_PUT_BACK"));
    this.putBack();
  }

  putBack() {
    if (this.board.spread) this.board.redraw();
    this.holding = undefined;
    this.board.spread = "";
    this.board.mark({ picked: undefined, targets: [], over: undefined });
    this.bar.prompt("");
  }

  /** The cards in hand go or are refused. Only if the player chose no count may the engine take another part of their run. */
  #putDown(/** @type {Grip & {anyPart?: boolean}} */ grip, /** @type {string} */ target) {
    const other = grip.anyPart && !this.targets(grip)?.includes(target);
    const fits = this.board.view.lifts[grip.pile].flat().includes(target);
    this.send({ op: "drop", ...this.seen(other && fits ? { ...grip, index: -1 } : grip), target });
  }
}
