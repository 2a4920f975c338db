// What the plans have in common.
import { SQUAT, TALL } from "../deck/sizes.js";

/** The least space at the table's edge, in pixels. */
export const MARGIN = 4;
/** How far a label may hang below its card, in pixels. */
export const LABEL_ROOM = 9;
/** The widest upright phone, in pixels. */
export const PHONE_WIDTH = 440;
/** On a table of fewer pixels in height, the cards are squat. */
const LOW = 420;

/** The usual space between rows of cards. */
export const gapOf = (/** @type {number} */ w) => Math.max(7, w * 0.14);

/** How far a label does hang below a card of this width. */
export const overhangOf = (/** @type {number} */ w) => Math.min(LABEL_ROOM - 1, w * 0.14);

/** A card's height on this table, in card widths. */
export const tallIn = (/** @type {Space} */ { height }) => (height < LOW ? SQUAT : TALL);

/** @param {number} least @param {number} value @param {number} most */
export const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/** The names of the piles of one kind. @param {Pick<Table, "kinds">} table @param {Table["kinds"][string]} kind */
export const ofKind = ({ kinds }, kind) => Object.keys(kinds).filter((name) => kinds[name] === kind);

/** A stock beside the other piles is on the left by custom, but a phone has it on the side of the hand. */
export const stockOnRight = (/** @type {Space} */ { width, sideways, leftHanded }) =>
  sideways || width <= PHONE_WIDTH ? !leftHanded : !!leftHanded;

/**
 * Where something that wide starts, if `x` is measured from the table's left edge or from its right.
 * @param {Space} space @param {boolean} fromRight @param {number} x @param {number} wide
 */
export const handed = (space, fromRight, x, wide) => (fromRight ? space.width - x - wide : x);

/**
 * Slots in a row.
 * @param {string[]} names @param {Point} first @param {number} pitch @returns {Record<string, Point>}
 */
export const row = (names, first, pitch) =>
  Object.fromEntries(names.map((name, i) => [name, { ...first, x: first.x + i * pitch }]));

/**
 * The stock and the waste along the bottom, under the thumb. The waste's top card stays beside the stock.
 * @param {Space} space @param {number} inset from each side @param {number} y @param {number} w
 * @returns {Pick<Plan, "slots" | "fans">}
 */
export function thumbRow(space, inset, y, w, zoom = 1) {
  const [wide, onRight] = [w * zoom, !space.leftHanded];
  const waste = inset + wide + 1.5 * gapOf(wide);
  const at = (/** @type {number} */ x) => ({ x: handed(space, onRight, x, wide), y, zoom });
  return {
    slots: { s: at(inset), w: at(waste) },
    fans: { w: { way: "across", room: space.width - waste - wide - inset, anchor: onRight ? 1 : 0 } },
  };
}
