// Settings, and other small things that the first paint needs at once, in localStorage.

const PREFIX = "imperial-patience:";

const DEFAULTS = {
  theme: "system",
  felt: "green",
  back: "claret",
  speed: "normal",
  grade: "random",
  fourColour: false,
  leftHanded: false,
  sound: false,
  hideClock: false,
  ask: false,
  auto: false,
  live: false,
  shortcuts: true,
  deck: "auto",
  oneRow: false,
};

/** @returns {any} What was kept, or null where storage is refused or holds something else. */
export function recall(/** @type {string} */ key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export function keep(/** @type {string} */ key, /** @type {unknown} */ value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The store of games reports refused storage.
  }
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export const settings = { ...DEFAULTS };

function adopt(/** @type {Record<string, unknown> | null} */ values) {
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    if (typeof values?.[name] === typeof usual) Object.assign(settings, { [name]: values?.[name] });
  }
  const theme = settings.theme === "system" ? (prefersDark.matches ? "dark" : "light") : settings.theme;
  const { felt, back, fourColour, leftHanded, hideClock } = settings;
  Object.assign(document.documentElement.dataset, { theme, felt, back, fourColour, leftHanded, hideClock });
  dispatchEvent(new Event("settings"));
}

export function change(/** @type {Record<string, unknown>} */ values) {
  adopt(values);
  keep("settings", { ...recall("settings"), ...settings });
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
addEventListener("storage", (event) => {
  if (event.key === `${PREFIX}settings`) adopt(recall("settings"));
});
