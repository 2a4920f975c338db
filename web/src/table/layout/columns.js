// Games of columns. Lengths are in card widths unless they say otherwise.
import { CLASSIC_FROM, cornerOf, deckFor, SQUAT, TALL } from "../deck/sizes.js";
import { shareOut } from "./fans.js";
import { clamp, gapOf, handed, LABEL_ROOM, MARGIN, ofKind, row, stockOnRight, tallIn, thumbRow } from "./parts.js";

/** From one column to the next. */
const PITCH = { least: 1.055, tight: 1.08, usual: 1.24, most: 1.42 };
/** The least height of a table with a row above its columns, in card heights. */
const DEPTH = 4.3;
/** The stock, the waste, and room for the waste to fan into, in a row with the foundations. */
const STOCK_AND_WASTE = { least: 3, wished: 4.2 };
/** The same for a stock with no waste, which fans into its deals. */
const STOCK_ALONE = { least: 2, wished: 2 };
/** Foundations shrink to this share of a card or to this many pixels, whichever is less. */
const LEAST_HOME = { share: 0.64, pixels: 26 };
/** A table that is this tall has a row for the stock below the columns. */
const UPRIGHT = 8.4;
/** A width that is easy to tap again and again, in pixels. */
const THUMB = { least: 44, most: 56 };
/**
 * So many `columns` stand in two rows if in one they would be `narrow`er than this, in pixels, and if two rows,
 * each with room for so many `covered` cards, `gain` this much. The foundations then give up height, at this `zoom`.
 */
const TWO_ROWS = { columns: 9, narrow: 50, covered: 2.9, gain: 1.15, zoom: 0.8 };
/** The height that the columns keep before the stock and the waste may grow. */
const KEPT_FOR_COLUMNS = 10.5;

/** The widest cards of which this many fit side by side. */
const fitting = (/** @type {Space} */ { width }, /** @type {number} */ count, pitch = PITCH.least) =>
  Math.floor((width - 2 * MARGIN) / ((count - 1) * pitch + 1));

/** Where a row starts if it is in the middle. @param {Space} space @param {number} count @param {number} pitch @param {number} w */
const centred = (space, count, pitch, w) => (space.width - (count - 1) * pitch - w) / 2;

/** A column's fan. Its tabs may use the felt on either side. @returns {Fan} */
const column = (/** @type {number} */ room, /** @type {number} */ pitch) => ({
  way: "down",
  room,
  anchor: 0,
  breadth: pitch * 0.9,
});

/** The size of the cards and the plan follow from the space alone. @param {Table} table @param {Space} space @returns {Plan} */
export function columnsPlan(table, space) {
  const count = ofKind(table, "tableau").length;
  const w = fitting(space, count);
  // With no waste there is little drawing, and the columns grow long.
  if (!table.piles.w || space.height <= w * UPRIGHT) return rowAbove(table, space);
  if (count >= TWO_ROWS.columns && w < TWO_ROWS.narrow && !space.oneRow) {
    for (let wide = fitting(space, Math.ceil(count / 2), PITCH.tight); wide >= w * TWO_ROWS.gain; wide--) {
      const { top, floor, h, gap } = uprightParts(table, space, wide, 2);
      const covered = (floor - top - 2 * h - gap) / 2 / cornerOf(wide, space.deck).strip;
      if (covered >= TWO_ROWS.covered) return upright(table, space, wide, 2);
    }
  }
  return upright(table, space, w, 1);
}

/**
 * A desk, or a phone on its side: the stock and waste, or the cells, share a row with the foundations.
 * Where that row is too long, small cards keep their size and the foundations shrink.
 * @param {Table} table @param {Space} space @returns {Plan}
 */
function rowAbove(table, space) {
  const [tableau, homes, cells] = [ofKind(table, "tableau"), ofKind(table, "foundation"), ofKind(table, "cell")];
  const stocked = !!table.piles.s;
  const stockRoom = table.piles.w ? STOCK_AND_WASTE : STOCK_ALONE;
  const others = stocked ? stockRoom.wished : cells.length;
  const wholeRow = fitting(space, others + homes.length, PITCH.tight);
  const byHeight = Math.floor(space.height / (DEPTH * tallIn(space)));
  const w = Math.min(fitting(space, tableau.length), byHeight, Math.max(wholeRow, CLASSIC_FROM));
  const [h, gap] = [Math.round(w * tallIn(space)), gapOf(w)];

  const tightest = w * ((tableau.length - 1) * PITCH.least + 1);
  const wished = w * Math.max((tableau.length - 1) * PITCH.usual + 1, (others + homes.length) * PITCH.tight);
  const span = clamp(tightest, space.width - 3 * gap, wished);
  const left = (space.width - span) / 2;
  const pitch = Math.min(w * PITCH.most, (span - w) / (tableau.length - 1));
  const top = h + gap + Math.max(1.5 * gap, LABEL_ROOM + MARGIN);
  const slots = row(tableau, { x: centred(space, tableau.length, pitch, w), y: top }, pitch);
  const fans = Object.fromEntries(tableau.map((name) => [name, column(space.height - MARGIN - top - h, pitch)]));

  // Where they can, the piles of the top row stand over columns.
  const inLine = (stocked ? stockRoom.least : others) + homes.length <= tableau.length;
  const step = inLine && !cells.length ? pitch : Math.min(pitch, w * PITCH.tight);
  const homeWide = (span - others * step) / homes.length / PITCH.tight;
  const leastHome = Math.min(w * LEAST_HOME.share, LEAST_HOME.pixels);
  const zoom = inLine ? 1 : Math.floor(clamp(leastHome, homeWide, w)) / w;
  const homesWide = ((homes.length - 1) * step + w) * zoom;
  const onRight = stocked ? stockOnRight(space) : !!space.leftHanded;
  const place = (/** @type {number} */ x, /** @type {number} */ wide) => handed(space, onRight, left + x, wide);
  const firstHome = { x: place(span - homesWide, homesWide), y: gap + (h * (1 - zoom)) / 2, zoom };
  Object.assign(slots, row(homes, firstHome, step * zoom));
  Object.assign(slots, row(cells, { x: place(0, (cells.length - 1) * step + w), y: gap }, step));
  /** @type {Fan} */
  const fan = { way: "across", room: span - homesWide - w - gap, anchor: onRight ? 1 : 0 };
  if (stocked) slots.s = { x: place(0, w), y: gap };
  if (table.piles.w) {
    slots.w = { x: place(step, w), y: gap };
    fans.w = { ...fan, room: fan.room - step };
  } else if (stocked) fans.s = { ...fan, packet: tableau.length };
  const rows = [Object.keys(slots).filter((name) => !tableau.includes(name)), tableau];
  return { w, h, slots, fans, rows, inlay: [] };
}

/**
 * How an upright table is divided: the foundations end above `top`, and the stock begins below `floor`.
 * @param {Table} table @param {Space} space @param {number} w @param {1 | 2} lines
 */
function uprightParts(table, space, w, lines) {
  const [h, gap] = [Math.round(w * (lines > 1 ? SQUAT : TALL)), gapOf(w)];
  const homeWide = fitting(space, ofKind(table, "foundation").length, PITCH.tight);
  const homeZoom = Math.min(homeWide, Math.round(w * (lines > 1 ? TWO_ROWS.zoom : 1))) / w;
  // The two piles that are tapped most grow into spare height.
  const spare = Math.floor((space.height - KEPT_FOR_COLUMNS * w) / TALL);
  const thumbZoom = Math.max(w, clamp(THUMB.least, spare, THUMB.most)) / w;
  const floor = space.height - LABEL_ROOM - h * thumbZoom - gap;
  return { h, gap, homeZoom, thumbZoom, top: h * homeZoom + 2.2 * gap, floor };
}

/**
 * An upright phone or tablet: the foundations, one or two lines of columns, and the stock under the thumb.
 * @param {Table} table @param {Space} space @param {number} w @param {1 | 2} lines @returns {Plan}
 */
function upright(table, space, w, lines) {
  const [tableau, homes] = [ofKind(table, "tableau"), ofKind(table, "foundation")];
  const { h, gap, homeZoom, thumbZoom, top, floor } = uprightParts(table, space, w, lines);
  const inLine = Math.ceil(tableau.length / lines);
  const [upper, lower] = [tableau.slice(0, inLine), tableau.slice(inLine)];
  const pitch = Math.min(space.width / inLine, (space.width - 2 * MARGIN - w) / (inLine - 1));
  const left = centred(space, inLine, pitch, w);
  const { slots, fans } = thumbRow(space, gap, floor + gap, w, thumbZoom);

  const homeWide = w * homeZoom;
  const homePitch = Math.min(pitch, (space.width - 2 * MARGIN - homeWide) / (homes.length - 1));
  const firstHome = { x: centred(space, homes.length, homePitch, homeWide), y: gap, zoom: homeZoom };
  Object.assign(slots, row(homes, firstHome, homePitch), row(upper, { x: left, y: top }, pitch));
  for (const name of upper) fans[name] = column(floor - top - h, pitch);

  // A column of the second line starts half-way down, unless it or the one above needs some of the other's room.
  const room = floor - top - 2 * h - gap;
  lower.forEach((name, i) => {
    const pair = [table.piles[upper[i]], table.piles[name]];
    const [above, below] = shareOut(pair, { w, h, deck: deckFor(w, space.deck) }, "down", room);
    const split = clamp(above, room / 2, room - below);
    slots[name] = { x: left + i * pitch, y: top + h + split + gap };
    fans[upper[i]] = column(split, pitch);
    fans[name] = column(room - split, pitch);
  });
  return { w, h, slots, fans, rows: [homes, upper, lower, ["w", "s"]].filter(({ length }) => length), inlay: [] };
}
