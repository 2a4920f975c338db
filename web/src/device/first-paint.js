// What to show, and what to ask the engine to open, before Python is up; and what the front page shows without it.
import { lang } from "../words.js";
import { EMBED_OPTIONS, fields, handedOver, heldBefore } from "./address.js";
import { forget, keep, recall } from "./local.js";
import { deletedIds } from "./saves.js";
import { settings } from "./settings.js";
import { today } from "./today.js";

/** The view that the game's page will open on, and so the one that the front page speaks of. */
export function keepForFirstPaint(/** @type {View} */ view) {
  keep(`view:${view.game}`, { ...view, lang });
  keepForFrontPage(view.game, { playing: view.playing });
}

/** @param {string} game @param {Partial<FrontSummary>} news */
export function keepForFrontPage(game, news) {
  keep(`summary:${game}`, { playing: 0, days: {}, ...recall(`summary:${game}`), ...news });
}

/** After a delete or an import, which the views that were kept know nothing of. @param {string} game @param {Send} send */
export async function renewFrontPage(game, send) {
  if (deletedIds().includes(recall(`view:${game}`)?.id)) forget(`view:${game}`);
  const { summary } = await send({ op: "summary", game, shown: String(recall(`view:${game}`)?.id ?? "") });
  const played = Object.values(summary?.days ?? {}).some((day) => day.streak || day.puzzle || day.daily !== "unplayed");
  if (summary && (played || summary.playing || !isNewTo(game))) keepForFrontPage(game, summary);
}

export const isNewTo = (/** @type {string} */ game) => !recall(`view:${game}`) && !recall(`summary:${game}`);

/** @returns {{view: View, opening: Open}} */
export function firstPaint(/** @type {Site} */ site) {
  const named = Object.keys(fields).filter((name) => name !== "embed" && !EMBED_OPTIONS.includes(name));
  const sameDeal = (/** @type {View} */ last) => named.join() === "deal" && fields.deal === `${last.deal}`;
  // The last view is only a picture: one that is damaged, or of another shape or language, is passed over.
  const last = recall(`view:${site.game}`);
  let view = site.backs;
  const stale = last?.day && last.day < today() && !last.moves;
  if (handedOver || stale || "practice" in fields) view = site.backs;
  else if (sameShape(last, site.backs) && last.lang === lang) {
    if (heldBefore ? heldBefore === last.id : !named.length || (sameDeal(last) && !last.won && !last.variant))
      view = last;
  } else if (!last && !heldBefore && !named.length && ["auto", "easy"].includes(settings.grade)) {
    view = site.openings[Math.floor(Math.random() * site.openings.length)] ?? view;
  }
  const painted = view.base ? paintedOf(view) : { id: String(last?.id ?? ""), deal: null, kind: "random" };
  return { view, opening: { op: "open", game: site.game, fields, tab: heldBefore, painted } };
}

/** @returns {PaintedTable} */
export const paintedOf = (/** @type {View} */ { id, deal, kind, variant }) => ({
  id,
  deal: variant ? null : deal,
  kind,
});

/** @param {View | undefined} view @param {View} model */
function sameShape(view, model) {
  const isCard = (/** @type {string} */ card) => /^([2-9ATJQK][CDHS]|\?\?)$/.test(card);
  const fits = (/** @type {string} */ pile) =>
    view?.piles[pile]?.every?.(isCard) && view.lifts[pile] && view.labels[pile];
  const fieldNames = /** @type {(keyof View)[]} */ (Object.keys(model));
  return fieldNames.every((name) => name === "deal" || view?.[name] != null) && Object.keys(model.piles).every(fits);
}
