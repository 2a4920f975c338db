// What to show, and what to ask the engine to open, before Python is up.
import { keep, recall } from "./settings.js";

export const keepForFirstPaint = (/** @type {View} */ view) => keep(`view:${view.game}`, view);

export function firstPaint(/** @type {Site} */ site) {
  const deal = new URLSearchParams(location.search).get("deal");
  const moves = new URLSearchParams(location.hash.slice(1)).get("moves");
  const tab = history.state?.attempt;
  // The last view is only a picture: one that is damaged, or of another shape, is passed over.
  const last = recall(`view:${site.game}`);
  const usable = sameShape(last, site.backs);
  let view = site.backs;
  if (moves === null || tab) {
    if (usable && (tab ? tab === last.id : deal === null || (deal === `${last.deal}` && !last.won))) view = last;
    else if (!last && !tab && deal === null) view = site.openings[Math.floor(Math.random() * site.openings.length)];
  }
  const shown = view.deal ? view : last;
  return {
    view,
    opening: { op: "open", game: site.game, deal, moves, tab, shown: { id: shown?.id, deal: shown?.deal } },
  };
}

/** @param {View | undefined} view @param {View} model */
function sameShape(view, model) {
  const isCard = (/** @type {string} */ card) => /^([2-9ATJQK][CDHS]|\?\?)$/.test(card);
  return (
    Object.keys(model).every((field) => view?.[/** @type {keyof View} */ (field)] != null) &&
    Object.keys(model.piles).every(
      (pile) => view?.piles[pile]?.every?.(isCard) && view.lifts[pile] && view.labels[pile],
    )
  );
}
