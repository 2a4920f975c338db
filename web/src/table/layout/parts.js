// What the plans have in common.

/** The least space at the table's edge, in pixels. */
export const MARGIN = 4;
/** Room under the stock and the waste for their counts, in pixels. */
export const COUNT_ROOM = 10;

/** The usual space between rows of cards. */
export const gapOf = (/** @type {number} */ w) => Math.max(7, w * 0.14);

/** @param {number} least @param {number} value @param {number} most */
export const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/** The names of the piles of one kind: "t", "f" or "c". @param {TableView["piles"]} piles @param {string} kind */
export const named = (piles, kind) => Object.keys(piles).filter((name) => name[0] === kind);

/** Where something that wide starts, once the table is mirrored for a left hand. */
export const handed = (/** @type {Space} */ space, /** @type {number} */ x, /** @type {number} */ wide) =>
  space.mirrored ? space.width - x - wide : x;

/**
 * Slots in a row.
 * @param {string[]} names @param {Point} first @param {number} pitch @returns {Record<string, Point>}
 */
export const row = (names, first, pitch) =>
  Object.fromEntries(names.map((name, i) => [name, { ...first, x: first.x + i * pitch }]));

/**
 * The stock and the waste along the bottom, under the thumb. The waste's top card stays beside the stock.
 * @param {Space} space @param {number} inset from each side @param {number} y @param {number} w
 */
export function thumbRow(space, inset, y, w, zoom = 1) {
  const wide = w * zoom;
  const stock = space.width - inset - wide;
  const waste = stock - wide - 2 * gapOf(wide);
  return {
    slots: { s: { x: handed(space, stock, wide), y, zoom }, w: { x: handed(space, waste, wide), y, zoom } },
    fans: { w: /** @type {Fan} */ ({ way: "across", room: waste - inset, anchor: space.mirrored ? 0 : 1 }) },
  };
}
