// Small things that are needed at once, in localStorage. Where it is refused, the store of games says so.
import { previewing } from "./address.js";

const PREFIX = "imperial-patience:";

/** @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return previewing ? null : use(localStorage);
  } catch {
    return null;
  }
}

/** @returns {any} What was kept, or null. */
export const recall = (/** @type {string} */ key) =>
  withStorage((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? "null"));

export const keep = (/** @type {string} */ key, /** @type {unknown} */ value) =>
  withStorage((storage) => storage.setItem(PREFIX + key, JSON.stringify(value)));

export const forget = (/** @type {string} */ key) => withStorage((storage) => storage.removeItem(PREFIX + key));

export const keysLike = (/** @type {string} */ start) =>
  (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/** Hear of another tab changing what is kept under a key. */
export function watch(/** @type {string} */ key, /** @type {() => void} */ changed) {
  addEventListener("storage", (event) => event.key === PREFIX + key && changed());
}
