// The review's strip: a slider over the game's moves, each marked winnable, lost or unknown.
import { byId, make } from "../dom.js";

/** @param {Advice["strip"]} strip @param {(stop: number) => void} choose */
export function showStrip(strip, choose) {
  byId("strip").hidden = !strip;
  if (!strip) return;
  const { stops, won, lost, at } = strip;
  const bands = { winnable: won + 1, unknown: lost - won - 1, lost: stops.length - lost };
  const band = (/** @type {[string, number]} */ [name, count]) => {
    const element = make("span", { className: name }, count > stops.length / 3 ? name : "");
    element.style.flex = `${count} 0 0`;
    return count ? [element] : [];
  };
  byId("strip-bands").replaceChildren(...Object.entries(bands).flatMap(band));
  byId("strip").style.setProperty("--stops", stops.length);
  const slider = byId("strip-slider");
  const verdict = at <= won ? "winnable" : at >= lost ? "lost" : "unknown";
  const where = `${at ? `After move ${stops[at]}` : "At the start"}: ${verdict}`;
  Object.assign(slider, { max: stops.length - 1, oninput: () => choose(slider.valueAsNumber) });
  if (!slider.matches(":active")) slider.value = at;
  slider.setAttribute("aria-valuetext", where);
  byId("strip-where").textContent = where;
}
