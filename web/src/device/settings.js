// The player's settings, and an embed's own choices, which come first and are never stored.
import { embedded, fields } from "./address.js";
import { keep, recall, watch } from "./local.js";

const DEFAULTS = {
  theme: "system",
  felt: "green",
  back: "claret",
  deck: "auto",
  speed: "normal",
  grade: "auto",
  fourColour: false,
  leftHanded: false,
  oneRow: false,
  sound: false,
  hideClock: false,
  score: false,
  shortcuts: true,
  ask: false,
  auto: false,
  live: false,
  chance: false,
  warn: false,
};

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export const settings = { ...DEFAULTS, coach: !(embedded && fields.coach?.toLowerCase() === "off") };

/** The host page's looks, until the player picks others. */
const hosted = new Map(
  ["felt", "back", "deck"].filter((name) => embedded && fields[name]).map((name) => [name, fields[name].toLowerCase()]),
);

function adopt(/** @type {Record<string, unknown> | null} */ values) {
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    const value = hosted.get(name) ?? values?.[name];
    if (typeof value === typeof usual) Object.assign(settings, { [name]: value });
  }
  const theme = settings.theme === "system" ? (prefersDark.matches ? "dark" : "light") : settings.theme;
  const { felt, back, fourColour, leftHanded, hideClock, coach } = settings;
  Object.assign(document.documentElement.dataset, { theme, felt, back, fourColour, leftHanded, hideClock, coach });
  dispatchEvent(new Event("settings"));
}

/** What the player has chosen, and when. Release 1.0 kept no dates, so its choices count as the earliest. @returns {Chosen} */
export function chosen() {
  const values = { ...recall("settings") };
  const undated = Object.fromEntries(Object.keys(values).map((name) => [name, 1]));
  return { values, changed: { ...undated, ...recall("settings-changed") } };
}

export function choose(/** @type {Chosen} */ { values, changed }) {
  keep("settings-changed", changed);
  keep("settings", values);
  adopt(values);
}

export function change(/** @type {string} */ name, /** @type {string | boolean} */ value) {
  const { values, changed } = chosen();
  hosted.delete(name);
  choose({
    values: { ...values, [name]: value },
    changed: { ...changed, [name]: Math.max(Date.now(), (changed[name] ?? 1) + 1) },
  });
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** How long a card takes to move, in milliseconds. */
export function pace() {
  /** @type {Record<string, number>} */
  const paces = { slow: 420, quick: 120, off: 0 };
  return reducedMotion.matches ? 0 : (paces[settings.speed] ?? 230);
}

adopt(recall("settings"));
prefersDark.addEventListener("change", () => adopt(null));
watch("settings", () => adopt(recall("settings")));
