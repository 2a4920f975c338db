// Paints the cards: those that lie on the table, and those above it.
import { cornerOf, roundingOf } from "../deck/sizes.js";
import { paintTab } from "../deck/tab.js";
import { boxRound, boxRoundAll, grown } from "../layout/layout.js";
import { clamp } from "../layout/parts.js";
import { outline } from "./felt.js";

/** @typedef {import("../motion.js").Card} Card */

/** A covered card's rank shrinks in this many stages, each of which is drawn once. */
const STAGES = 12;
/** A card that shows more strips than this is drawn whole. */
const MOST_STRIPS = 1.5;
/** The stock shows an edge for each so many cards, a share of a card's width apart. */
const THICKNESS = { cards: 16, apart: 0.02 };
/** The shadow of cards in the hand: how far it falls, in card widths, and how many layers soften it. */
const LIFT = { x: 0.03, y: 0.08, layers: 3, spread: 0.022, strength: 0.3 };

/** Where a pile's cards in the air begin. */
export function landed(/** @type {Card[]} */ pile) {
  const first = pile.findIndex((card) => card.flying || card.held);
  return first < 0 ? pile.length : first;
}

/** A card at any size between those of the slots, from the faces of the nearest size that is not smaller. */
export function putCard(
  /** @type {Scene} */ { pen, faces, layout },
  /** @type {Point & {face: string, turn?: number}} */ card,
  /** @type {Part | undefined} */ part = undefined,
) {
  const { zoom = 1, face, turn } = card;
  const sizes = zoom === 1 ? [1] : Object.values(layout.slots).map((slot) => slot.zoom ?? 1);
  const size = Math.min(Math.max(...sizes), ...sizes.filter((size) => size >= zoom));
  faces.sized(layout.w * size, layout.h * size).put(pen, face, card, { part, scale: zoom / size, turn });
}

/** @param {Layout} layout @param {Card} card @param {Card} next @returns {Part | undefined} */
function showing(layout, card, next) {
  const { strip, edge } = cornerOf(layout.w * card.zoom, layout.deck);
  const staged = (/** @type {number} */ share) => clamp(0.5, Math.round(share * STAGES) / STAGES, 1);
  const [across, down] = [(next.x - card.x) / edge, (next.y - card.y) / strip];
  if (!down && across > 0 && !next.flying) return { side: "edge", share: staged(across) };
  if (!across && down > 0 && down < MOST_STRIPS) return { side: "strip", share: staged(down) };
  return undefined;
}

/** @param {Scene} scene @param {Card[]} cards @param {number} shaded how many of the lowest cannot be moved */
function stack(scene, cards, shaded = 0) {
  const { pen, faces, layout } = scene;
  cards.forEach((card, i) => {
    const next = cards[i + 1];
    const hidden = next?.x === card.x && next.y === card.y && next.turn === 1;
    if (card.tab) paintTab(pen, faces.inks, card.code, card, card.tab);
    else if (!hidden) putCard(scene, card, next && showing(layout, card, next));
    if (i >= shaded || !next || card.face === "??") return;
    outline(pen, boxRound(layout, card), card.tab ? 0 : roundingOf(layout.w));
    pen.fillStyle = faces.inks.colours.shade;
    pen.fill();
  });
}

export function paintLying(/** @type {Scene} */ scene) {
  const { cards, layout, view } = scene;
  const squared = layout.fans.s ? 0 : (cards.s?.length ?? 0);
  for (let edge = Math.floor(squared / THICKNESS.cards); edge > 0; edge--) {
    putCard(scene, { ...layout.slots.s, y: layout.slots.s.y + edge * layout.w * THICKNESS.apart, face: "??" });
  }
  for (const [name, pile] of Object.entries(cards)) stack(scene, pile.slice(0, landed(pile)), view.shaded?.[name]);
}

const highestFirst = (/** @type {Card} */ a, /** @type {Card} */ b) => a.y - b.y;

/** Cards on their way to a pile, and over them any that are in the hand. */
export function paintLifted(/** @type {Scene} */ scene) {
  const lifted = Object.values(scene.cards).map((pile) => pile.slice(landed(pile)));
  // A suit goes home ace first, but lies king first until it has left.
  for (const cards of lifted) if (!cards[0]?.held) stack(scene, cards.sort(highestFirst));
  for (const cards of lifted) {
    if (!cards[0]?.held) continue;
    paintShadow(scene, boxRoundAll(cards.map((card) => boxRound(scene.layout, card))));
    stack(scene, cards);
  }
}

function paintShadow(/** @type {Scene} */ { pen, faces, layout: { w } }, /** @type {Box} */ box) {
  const fallen = { ...box, x: box.x + w * LIFT.x, y: box.y + w * LIFT.y };
  pen.save();
  pen.fillStyle = faces.inks.colours.shadow;
  pen.globalAlpha = LIFT.strength;
  for (let layer = 0; layer < LIFT.layers; layer++) {
    const by = layer * w * LIFT.spread;
    outline(pen, grown(fallen, by), roundingOf(w) + by);
    pen.fill();
  }
  pen.restore();
}
