// Games of columns. Each kind of screen has its own plan. Lengths are in card widths unless they say otherwise.
import { CLASSIC_FROM, cornerOf, SQUAT, TALL } from "../deck/sizes.js";
import { roomDown, shareOut } from "./fans.js";
import { COUNT_ROOM, clamp, gapOf, handed, MARGIN, named, row, thumbRow } from "./parts.js";

/** From one column to the next. */
const PITCH = { least: 1.055, tight: 1.08, usual: 1.24, most: 1.42 };
/** The least height of a table with a row above its columns, in card heights. */
const DEPTH = 4.3;
/** The least and the wished-for room for the waste to fan into, in a row with the foundations. */
const WASTE = { least: 0.95, wished: 1.9 };
/** A table that is this tall has a row for the stock below the columns. */
const UPRIGHT = 8.8;
/** A table of fewer pixels in height is a phone on its side. */
const SIDEWAYS = 420;
/** Columns of full height are worth cards this much smaller. */
const WORTH_HEIGHT = 0.9;
/** A width that is easy to tap again and again, in pixels. */
const THUMB = { least: 46, most: 56 };
/**
 * So many `columns` stand in two rows if in one they would be `narrow`er than this, in pixels, and if two rows,
 * each with room for so many `covered` cards, `gain` this much.
 */
const TWO_ROWS = { columns: 9, narrow: 50, covered: 3.6, gain: 1.25 };
/** The height that the columns keep before the stock and the waste may grow. */
const KEPT_FOR_COLUMNS = 10.5;

/** The widest cards of which this many fit side by side. */
const fitting = (/** @type {Space} */ { width }, /** @type {number} */ count, pitch = PITCH.least) =>
  Math.floor((width - 2 * MARGIN) / ((count - 1) * pitch + 1));

/** @param {TableView["piles"]} piles @param {Space} space @returns {Plan} */
export function columnsPlan(piles, space) {
  const count = named(piles, "t").length;
  const w = fitting(space, count);
  if (piles.s && space.height > w * UPRIGHT) {
    const two = count >= TWO_ROWS.columns && w < TWO_ROWS.narrow && !space.oneRow && widthInTwoRows(piles, space);
    return two && two >= w * TWO_ROWS.gain ? upright(piles, space, two, 2) : upright(piles, space, w, 1);
  }
  const usual = rowAbove(piles, space);
  const other = space.height < SIDEWAYS && eachSide(piles, space);
  return other && other.w >= usual.w * WORTH_HEIGHT ? other : usual;
}

/**
 * Columns side by side, from a top line down to a floor.
 * @param {string[]} names @param {Point} first @param {number} pitch @param {number} h @param {number} floor
 */
function columns(names, first, pitch, h, floor) {
  /** @type {Fan} */
  const fan = { way: "down", room: floor - first.y - h, anchor: 0 };
  return { slots: row(names, first, pitch), fans: Object.fromEntries(names.map((name) => [name, fan])) };
}

/** Where a row starts if it is in the middle. @param {Space} space @param {number} count @param {number} pitch @param {number} w */
const centred = (space, count, pitch, w) => (space.width - (count - 1) * pitch - w) / 2;

/**
 * A desk: the stock and waste, or the cells, share a row with the foundations.
 * Where that row is too long, small cards keep their size and the foundations shrink.
 * @param {TableView["piles"]} piles @param {Space} space @returns {Plan}
 */
function rowAbove(piles, space) {
  const [tableau, homes, cells] = [..."tfc"].map((kind) => named(piles, kind));
  const others = piles.s ? 2 + WASTE.least : cells.length;
  const wholeRow = fitting(space, others + homes.length + WASTE.wished - WASTE.least, PITCH.tight);
  const tall = space.height < SIDEWAYS ? SQUAT : TALL;
  const byHeight = Math.floor(space.height / (DEPTH * tall));
  const w = Math.min(fitting(space, tableau.length), byHeight, Math.max(wholeRow, CLASSIC_FROM));
  const [h, gap] = [Math.round(w * tall), gapOf(w)];

  const wishedRow = (homes.length + (piles.s ? 2 + WASTE.wished : cells.length)) * PITCH.tight;
  const tightest = w * ((tableau.length - 1) * PITCH.least + 1);
  const wished = w * Math.max((tableau.length - 1) * PITCH.usual + 1, wishedRow);
  const span = clamp(tightest, space.width - 3 * gap, wished);
  const left = (space.width - span) / 2;
  const pitch = Math.min(w * PITCH.most, (span - w) / (tableau.length - 1));
  const first = { x: centred(space, tableau.length, pitch, w), y: h + gap + Math.max(1.5 * gap, COUNT_ROOM + MARGIN) };
  const { slots, fans } = columns(tableau, first, pitch, h, space.height - MARGIN);

  const inLine = Math.ceil(others) + homes.length <= tableau.length;
  const step = inLine && piles.s ? pitch : Math.min(pitch, w * PITCH.tight);
  const zoom = inLine ? 1 : Math.min(1, Math.floor((span - others * step) / homes.length / PITCH.tight) / w);
  const homesWide = ((homes.length - 1) * step + w) * zoom;
  const firstHome = { x: handed(space, left + span - homesWide, homesWide), y: gap + (h * (1 - zoom)) / 2, zoom };
  Object.assign(slots, row(homes, firstHome, step * zoom));
  Object.assign(slots, row(cells, { x: handed(space, left, (cells.length - 1) * step + w), y: gap }, step));
  if (piles.s) {
    slots.s = { x: handed(space, left, w), y: gap };
    slots.w = { x: handed(space, left + step, w), y: gap };
    fans.w = { way: "across", room: span - homesWide - step - w - gap, anchor: space.mirrored ? 1 : 0 };
  }
  return { w, h, slots, fans, inlay: [] };
}

/**
 * A phone on its side: the foundations stand on one side of the columns, and the stock or the cells on the other.
 * @param {TableView["piles"]} piles @param {Space} space @returns {Plan}
 */
function eachSide(piles, space) {
  const [tableau, homes, cells] = [..."tfc"].map((kind) => named(piles, kind));
  const high = 4; // foundations or cells, one above another
  const apart = 0.2;
  const homeColumns = homes.length / high;
  const count = homeColumns + tableau.length + 1 + 2 * apart;
  const tallest = Math.floor((space.height - (high + 1) * MARGIN) / high);
  const w = Math.min(fitting(space, count), Math.floor(tallest / SQUAT));
  const h = Math.min(tallest, Math.round(w * TALL));
  const pitch = Math.min(w * PITCH.usual, (space.width - 2 * MARGIN - w) / (count - 1));
  const rowPitch = Math.min(h + gapOf(w), (space.height - MARGIN) / high);
  const top = Math.min(gapOf(w), rowPitch - h);
  const column = (/** @type {number} */ i, many = 1) =>
    handed(space, centred(space, count, pitch, w) + i * pitch, (many - 1) * pitch + w);
  const first = { x: column(homeColumns + apart, tableau.length), y: top };
  const { slots, fans } = columns(tableau, first, pitch, h, space.height - MARGIN);
  homes.forEach((name, i) => {
    const y = top + Math.floor(i / homeColumns) * rowPitch;
    slots[name] = { x: column(0, homeColumns) + (i % homeColumns) * pitch, y };
  });
  cells.forEach((name, i) => {
    slots[name] = { x: column(count - 1), y: top + i * rowPitch };
  });
  if (piles.s) {
    slots.s = { x: column(count - 1), y: space.height - h - COUNT_ROOM - MARGIN };
    slots.w = { x: column(count - 1), y: slots.s.y - h - COUNT_ROOM - MARGIN };
    fans.w = { way: "down", room: slots.w.y - top, anchor: 1 };
  }
  return { w, h, slots, fans, inlay: [] };
}

/** The foundations' size, as a share of the other cards', at which they fit in one row. */
const homeZoom = (/** @type {Space} */ space, /** @type {number} */ count, /** @type {number} */ w) =>
  Math.min(1, fitting(space, count, PITCH.tight) / w);

/** The widest cards for two rows of columns. @param {TableView["piles"]} piles @param {Space} space */
function widthInTwoRows(piles, space) {
  const height = (/** @type {number} */ w) =>
    w * SQUAT * (3 + homeZoom(space, named(piles, "f").length, w)) +
    2 * TWO_ROWS.covered * cornerOf(w, space.deck).strip +
    5 * gapOf(w) +
    COUNT_ROOM;
  let w = fitting(space, Math.ceil(named(piles, "t").length / 2), PITCH.tight);
  while (w > 0 && height(w) > space.height) w--;
  return w;
}

/**
 * An upright phone or tablet: the foundations, one or two rows of columns, and the stock under the thumb.
 * @param {TableView["piles"]} piles @param {Space} space @param {number} w @param {1 | 2} rows @returns {Plan}
 */
function upright(piles, space, w, rows) {
  const [tableau, homes] = [..."tf"].map((kind) => named(piles, kind));
  const [h, gap] = [Math.round(w * (rows > 1 ? SQUAT : TALL)), gapOf(w)];
  const inRow = Math.ceil(tableau.length / rows);
  const pitch = Math.min(w * PITCH.most, (space.width - 2 * MARGIN - w) / (inRow - 1));
  const left = centred(space, inRow, pitch, w);

  // The two piles that are tapped most grow into spare height.
  const spare = Math.floor((space.height - KEPT_FOR_COLUMNS * w) / TALL);
  const thumbZoom = Math.max(w, clamp(THUMB.least, spare, THUMB.most)) / w;
  const thumbTop = space.height - h * thumbZoom - COUNT_ROOM - MARGIN;
  const thumb = thumbRow(space, Math.max(left, gap), thumbTop, w, thumbZoom);

  const zoom = homeZoom(space, homes.length, w);
  const homePitch = Math.min(pitch, (space.width - 2 * MARGIN - w * zoom) / (homes.length - 1));
  const firstHome = { x: centred(space, homes.length, homePitch, w * zoom), y: gap, zoom };
  const [top, floor] = [h * zoom + 2.4 * gap, thumbTop - gap];
  const { slots, fans } = columns(tableau.slice(0, inRow), { x: left, y: top }, pitch, h, floor);

  // A column of the second row starts half-way down, unless it or the one above needs some of the other's room.
  const room = floor - top - 2 * h - gap;
  tableau.slice(inRow).forEach((lower, i) => {
    const upper = tableau[i];
    const wants = [upper, lower].map((name) => roomDown(piles[name], { w, deck: space.deck }));
    const [above, below] = shareOut(room, wants);
    const split = clamp(above, room / 2, room - below);
    slots[lower] = { x: slots[upper].x, y: top + h + split + gap };
    fans[upper] = { way: "down", room: split, anchor: 0 };
    fans[lower] = { way: "down", room: room - split, anchor: 0 };
  });
  return {
    w,
    h,
    slots: { ...slots, ...row(homes, firstHome, homePitch), ...thumb.slots },
    fans: { ...fans, ...thumb.fans },
    inlay: [],
  };
}
