// Where every card goes: a pure function of the piles and the size of the table.

const TALL = 1.4; // a card's height, in card widths
const THUMB = 56; // a width that is easy to tap

/** Below this width a card has a large corner and one pip, in place of the classic face. */
export const isCompact = (/** @type {number} */ w) => w < 84;

/** The scale of a card's rank and suit. The smaller the card, the more of it they take. */
export const cornerSize = (/** @type {number} */ w) => (isCompact(w) ? Math.min(w, 29 + w * 0.3) : w * 0.62);

/** How much of a covered card must show for it to be read. */
export const strip = (/** @type {number} */ w) => cornerSize(w) * 0.47;

/**
 * @typedef {object} Plan
 * @property {number} w
 * @property {number} h
 * @property {Record<string, Point>} slots
 * @property {number} wasteShown cards fanned out
 * @property {number} wasteGrows 1 if its top card moves right as it fans, -1 if the others move left
 * @property {(pile: string) => number} room for a tableau pile to fan into
 */

/** @param {View} view @param {Piles} piles @param {number} width @param {number} height @param {boolean} mirrored */
export function layOut(view, piles, width, height, mirrored) {
  const names = Object.keys(piles);
  const tableau = names.filter((name) => name[0] === "t");
  const foundations = names.filter((name) => name[0] === "f");
  const plan = view.cross
    ? crossPlan(width, height, mirrored)
    : columnPlan(tableau, foundations, view.fan, width, height, mirrored);
  const { w, h, slots } = plan;
  /** @type {Layout} */
  const layout = { w, h, slots, places: {}, crowded: new Set() };
  for (const name of names) {
    const cards = piles[name];
    const { x, y, zoom = 1 } = slots[name];
    if (name[0] === "t") {
      const { offsets, crowded } = (view.cross ? fanAcross : fanDown)(cards, w, plan.room(name));
      const half = (offsets.at(-1) ?? 0) / 2;
      layout.places[name] = offsets.map((by) => (view.cross ? { x: x + by - half, y } : { x, y: y + by }));
      if (crowded) layout.crowded.add(name);
    } else if (name === "w") {
      const shown = Math.min(cards.length, plan.wasteShown);
      const step = strip(w * zoom) * 0.92;
      const left = plan.wasteGrows > 0 ? x : x - (shown - 1) * step;
      layout.places.w = cards.map((_, i) => ({ x: left + Math.max(0, i - cards.length + shown) * step, y, zoom }));
      if (cards.length > shown) layout.crowded.add(name);
    } else {
      layout.places[name] = cards.map(() => slots[name]);
    }
  }
  return layout;
}

/** @returns {Plan} */
function crossPlan(/** @type {number} */ width, /** @type {number} */ height, /** @type {boolean} */ mirrored) {
  const beside = Math.min(width / 6.3, height / (3 * TALL + 0.42));
  const below = Math.min(width / 4.9, height / (4 * TALL + 0.62));
  const w = Math.floor(Math.max(beside, below));
  const h = Math.round(w * TALL);
  const upright = below > beside;
  const cell = upright ? Math.min((width - 8) / 3, w * 2) : Math.min((width - 1.4 * w) / 3, w * 1.95);
  const gap = Math.min(w * 0.4, (height - (upright ? 4 : 3) * h) / (upright ? 5.6 : 4));
  const side = upright ? 0 : Math.min(w * 1.7, width - 3 * cell - 0.2 * w);
  const start = (width - 3 * cell - side) / 2;
  const left = start + (mirrored ? 0 : side) + (cell - w) / 2;
  const top = (height - (upright ? 4 * h + 3.6 * gap : 3 * h + 2 * gap)) / 2;
  /** @type {Record<string, Point>} */
  const slots = {};
  ["f1", "t1", "f2", "t2", "t3", "t4", "f3", "t5", "f4"].forEach((name, i) => {
    slots[name] = { x: left + (i % 3) * cell, y: top + Math.floor(i / 3) * (h + gap) };
  });
  const betweenCorners = 2 * (cell - w) - Math.max(14, w * 0.22);
  const room = (/** @type {string} */ pile) => (pile === "t1" || pile === "t5" ? betweenCorners : cell - w - 4);
  if (upright) {
    const y = top + 3 * h + 3.6 * gap;
    return { w, h, room, ...thumbRow(slots, left, left + 2 * cell + w, y, w, 3, mirrored) };
  }
  const x = mirrored ? start + 3 * cell + side - w : start;
  slots.s = { x, y: top + (h + gap) / 2 };
  slots.w = { x, y: top + (3 * (h + gap)) / 2 };
  return { w, h, slots, room, wasteShown: 1, wasteGrows: 1 };
}

/**
 * The stock and the waste along the bottom, under the thumb.
 * @param {Record<string, Point>} slots @param {number} left @param {number} right @param {number} y
 * @param {number} w @param {number} wasteShown @param {boolean} mirrored
 */
function thumbRow(slots, left, right, y, w, wasteShown, mirrored, zoom = 1) {
  const apart = w * zoom + Math.max(16, w * 0.25);
  slots.s = { x: mirrored ? left : right - w * zoom, y, zoom };
  slots.w = { x: slots.s.x + (mirrored ? apart : -apart), y, zoom };
  return { slots, wasteShown, wasteGrows: mirrored ? 1 : -1 };
}

/**
 * @param {string[]} tableau @param {string[]} foundations @param {number} fan
 * @param {number} width @param {number} height @param {boolean} mirrored
 * @returns {Plan}
 */
function columnPlan(tableau, foundations, fan, width, height, mirrored) {
  const fit = (/** @type {number} */ columns, /** @type {number} */ rows) =>
    Math.floor(Math.min(width / (columns * 1.055 + 0.1), height / (rows * TALL)));
  const above = Math.max(tableau.length, foundations.length + (fan > 1 ? 3 : 2));
  const besideColumns = tableau.length + (fan > 1 ? 3 : 2);
  const beside = height < 420 && foundations.length === 4 && fit(besideColumns, 3.4) > fit(above, 4.3);
  const columns = beside ? besideColumns : above;
  const w = beside ? fit(columns, 3.4) : fit(columns, 4.3);
  const upright = !beside && height > w * 8.8;
  const squat = !beside && isCompact(w) && height < w * 6.5;
  const h = Math.round(w * (upright && height > w * 11 ? 1.52 : squat ? 1.28 : TALL));
  // Ten columns make cards too small for the two piles that are tapped most, so those grow into spare height.
  const zoom = upright ? Math.max(w, Math.floor(Math.min(THUMB, (height - 10.5 * w) / 1.52))) / w : 1;
  const pitch = Math.min(w * 1.22, (width + w) / (columns + 1), (width - w - 6) / (columns - 1));
  const gap = Math.max(6, w * 0.14);
  const column = (/** @type {number} */ i) => (width - w - pitch * (columns - 1)) / 2 + i * pitch;
  const handed = (/** @type {number} */ i) => column(mirrored ? columns - 1 - i : i);
  const top = beside ? gap : h + 2.3 * gap;
  /** @type {Record<string, Point>} */
  const slots = {};
  const shift = beside && !mirrored ? columns - tableau.length : beside ? 0 : (columns - tableau.length) / 2;
  tableau.forEach((name, i) => {
    slots[name] = { x: column(i + shift), y: top };
  });
  foundations.forEach((name, i) => {
    const first = upright ? (columns - foundations.length) / 2 : mirrored ? 0 : columns - foundations.length;
    slots[name] = beside
      ? { x: handed(i % 2), y: height - (2 - Math.floor(i / 2)) * (h + gap) }
      : { x: column(first + i), y: gap };
  });
  const floor = upright ? height - h * zoom - 2 * gap : height - gap / 2;
  const room = () => floor - top - h;
  if (upright) {
    const inset = foundations.length > 4 ? 0.3 : 0;
    const [left, right, y] = [column(inset), column(columns - 1 - inset) + w, height - h * zoom - gap];
    return { w, h, room, ...thumbRow(slots, left, right, y, w, fan > 1 ? fan : 5, mirrored, zoom) };
  }
  slots.s = { x: handed(0), y: gap };
  slots.w = { x: handed(1), y: gap };
  return { w, h, slots, room, wasteShown: fan, wasteGrows: mirrored ? -1 : 1 };
}

/** @param {number[]} steps */
function offsetsOf(steps) {
  let sum = 0;
  return steps.map((step) => {
    sum += step;
    return sum - step;
  });
}

/** Face-down cards close up first, then the rest evenly. */
function fanDown(/** @type {string[]} */ cards, /** @type {number} */ w, /** @type {number} */ room) {
  const hidden = cards.slice(0, -1).filter((card) => card === "??").length;
  const shown = Math.max(0, cards.length - 1 - hidden);
  const roomy = strip(w) * (w < 50 || (isCompact(w) && room > w * 6) ? 1.4 : 1.06);
  const down = Math.max(3.5, Math.min(Math.max(7, w * 0.13), (room - shown * roomy) / Math.max(1, hidden)));
  const up = Math.min(roomy, (room - hidden * down) / Math.max(1, shown));
  return { offsets: offsetsOf(cards.map((card) => (card === "??" ? down : up))), crowded: shown > 0 && up < strip(w) };
}

/** The cards nearest the top stay readable, and those below them close up. */
function fanAcross(/** @type {string[]} */ cards, /** @type {number} */ w, /** @type {number} */ room) {
  const covered = Math.max(0, cards.length - 1);
  const wide = strip(w) * 0.84;
  const sliver = Math.min(2.5, room / Math.max(1, covered));
  const readable = Math.min(covered, Math.floor((room - covered * sliver) / (wide - sliver)));
  const rest = Math.min(wide / 4, (room - readable * wide) / Math.max(1, covered - readable));
  return {
    offsets: offsetsOf(cards.map((_, i) => (i < covered - readable ? rest : wide))),
    crowded: readable < covered,
  };
}

/**
 * A pile spread in rows over the whole table, with small cards enlarged as far as there is room.
 * @param {number} count @param {number} usual a card's width on the table @param {number} width @param {number} height
 */
export function spreadOut(count, usual, width, height) {
  for (let w = Math.max(usual, 72); ; w--) {
    const h = Math.round(w * TALL);
    const across = w + Math.max(4, w * 0.06);
    const columns = Math.max(1, Math.min(count, Math.floor((width - 8) / across)));
    const rows = Math.ceil(count / columns);
    const down = Math.min(h + 6, (height - h - 12) / Math.max(1, rows - 1));
    if (down < strip(w) && w > 24) continue;
    const left = (width - (columns - 1) * across - w) / 2;
    const top = (height - (rows - 1) * down - h) / 2;
    const place = (/** @type {unknown} */ _, /** @type {number} */ i) => ({
      x: left + (i % columns) * across,
      y: top + Math.floor(i / columns) * down,
    });
    return { w, h, places: Array.from({ length: count }, place) };
  }
}
