// Follows each card from one set of piles to the next, so that it can glide and flip.

const same = (/** @type {Point} */ a, /** @type {Point} */ b) =>
  a.x === b.x && a.y === b.y && (a.zoom ?? 1) === (b.zoom ?? 1);

export class Card {
  x = 0;
  y = 0;
  zoom = 1;
  /** The face that shows now, and how wide it is while the card turns. */
  face = "??";
  turn = 1;
  /** Whether it is above the table, on its way to another pile or in the hand. */
  flying = false;
  held = false;
  /** @type {Tab | undefined} */
  tab;
  /** @type {{x: number, y: number, zoom: number, face: string, to: Point, start: number, length: number} | undefined} */
  glide;

  constructor(/** @type {string} */ code) {
    this.code = code;
  }

  /** @param {Point} to @param {number} start @param {number} length */
  send(to, start, length) {
    const { x, y, zoom, face } = this;
    const there = same(this, to) && face === this.code;
    if (this.glide && same(this.glide.to, to) && face === this.code && length) this.glide.to = to;
    else this.glide = { x, y, zoom, face, to, start, length: there ? 0 : length };
  }

  /** Move to where it should be at this time. Returns whether it has further to go. */
  advance(/** @type {number} */ now) {
    if (!this.glide || this.held) return false;
    const { x, y, zoom, face, to, start, length } = this.glide;
    const share = length ? Math.max(0, Math.min(1, (now - start) / length)) : 1;
    const eased = 1 - (1 - share) ** 3;
    const between = (/** @type {number} */ from, /** @type {number} */ end) => end + (from - end) * (1 - eased);
    this.x = between(x, to.x);
    this.y = between(y, to.y);
    this.zoom = between(zoom, to.zoom ?? 1);
    this.face = share < 0.5 ? face : this.code;
    this.turn = face === this.code ? 1 : Math.abs(Math.cos(share * Math.PI));
    // A card in the air is whole.
    if (this.flying && share < 1) this.tab = undefined;
    else if (share >= 0.5 || !to.tab) this.tab = to.tab;
    if (share < 1) return true;
    this.glide = undefined;
    this.flying = false;
    return false;
  }
}

/**
 * The same cards in their new piles. One that left a pile is matched to one that arrived, by face if possible.
 * @param {Record<string, Card[]>} before
 * @param {TableView["piles"]} piles
 */
export function follow(before, piles) {
  /** @type {Record<string, Card[]>} */
  const after = {};
  /** @type {Card[]} */
  const loose = [];
  for (const [name, codes] of Object.entries(piles)) {
    const old = before[name] ?? [];
    const stays = (/** @type {number} */ i) => old[i].code === codes[i] || old[i].code === "??" || codes[i] === "??";
    let kept = 0;
    while (kept < Math.min(old.length, codes.length) && stays(kept)) kept++;
    after[name] = old.slice(0, kept);
    loose.push(...old.slice(kept));
  }
  for (const exact of [true, false]) {
    for (const [name, codes] of Object.entries(piles)) {
      codes.forEach((code, i) => {
        if (after[name][i]) return;
        const found = exact ? loose.findIndex((card) => card.code === code) : loose.length - 1;
        if (exact && found < 0) return;
        after[name][i] = loose.splice(found, 1)[0] ?? new Card(code);
        after[name][i].flying = true;
      });
    }
  }
  for (const [name, codes] of Object.entries(piles)) {
    codes.forEach((code, i) => {
      after[name][i].code = code;
    });
  }
  return after;
}
