// Export and import: everything that is stored, as a file and back. The engine checks and merges what comes in.
import { words } from "../words.js";
import { undelete } from "./saves.js";
import { choose, chosen } from "./settings.js";
import * as store from "./store.js";

/** @typedef {import("../engine/conversation.js").Conversation} Conversation */

const BATCH = 100; // records in one request
const DEEPEST = 20; // no record is nested half as deep

/** Python's reader of JSON cannot survive very deep nesting. @returns {boolean} */
export const tooDeep = (/** @type {unknown} */ value, room = DEEPEST) =>
  typeof value === "object" && !!value && (!room || Object.values(value).some((part) => tooDeep(part, room - 1)));

/** @template T @param {T[]} all */
export function* batches(all) {
  for (let start = 0; start < all.length; start += BATCH) yield all.slice(start, start + BATCH);
}

/**
 * The files of an export, each small enough to be imported, and what to say of it.
 * @param {Site["backup"]} about @param {Conversation} conversation
 */
export async function exportAll({ app, format, limit }, { saves }) {
  const games = await saves.read(() => store.everythingIn("games"));
  const aside = await store.everythingIn("set-aside").catch(() => null);
  const lists = { games: [...new Map(games.entries).values()], setAside: (aside ?? []).map(([, value]) => value) };
  const n = lists.games.filter((record) => Object(record).touched).length;
  const failed = games.failed || !aside;
  if (failed && !lists.games.length) return { files: [], failed, text: words("EXPORT_FAILED") };

  const { values, changed } = chosen();
  const empty = () => ({ app, format, settings: values, changed, games: [], setAside: [] });
  /** @type {{games: unknown[], setAside: unknown[]}[]} */
  const parts = [empty()];
  let size = 0;
  for (const list of /** @type {const} */ (["games", "setAside"])) {
    for (const value of lists[list].filter((each) => !tooDeep(each, DEEPEST - 2))) {
      const length = new TextEncoder().encode(JSON.stringify(value)).length + 1;
      size += length;
      if (size > limit * 0.99) {
        parts.push(empty());
        size = length;
      }
      parts[parts.length - 1][list].push(value);
    }
  }
  const files = parts.map((part) => new Blob([JSON.stringify(part)], { type: "application/json" }));
  return { files, failed, text: failed ? words("EXPORTED_PART", { n }) : words("EXPORTED", { n }) };
}

/** @returns {Promise<string>} FileReader, unlike File.text, follows an editor's byte-order mark. */
const textOf = (/** @type {File} */ file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result));
    reader.readAsText(file);
  });

/** @param {File} file @param {number} limit @returns {Promise<{whole?: any, refusal?: string}>} */
async function contentsOf(file, limit) {
  if (file.size > limit) return { refusal: words("FILE_TOO_LARGE", { megabytes: limit / 1e6 }) };
  try {
    const whole = JSON.parse(await textOf(file));
    return tooDeep(whole) ? { refusal: words("FILE_TOO_DEEP") } : { whole };
  } catch {
    return { refusal: words("FILE_NOT_JSON") };
  }
}

/**
 * Merge a file with what is stored, and say what has happened.
 * @param {File} file @param {Site["backup"]} about @param {Conversation} conversation
 * @param {(share: number) => void} progress
 */
export async function importFile(file, { limit }, conversation, progress) {
  const refused = (/** @type {string} */ why) => ({ failed: true, text: `${words("NOTHING_IMPORTED")} ${why}` });
  const { whole, refusal } = await contentsOf(file, limit);
  if (refusal) return refused(refusal);
  const { games, setAside, ...head } = Object(whole);
  const checked = await conversation.send({ op: "backup", head: Array.isArray(games) ? head : null, ours: chosen() });
  if (!checked.chosen) return refused(checked.notice?.text ?? "");

  const values = [...games, ...(Array.isArray(setAside) ? setAside : [])];
  const counts = { new: 0, known: 0, untouched: 0, practice: 0, later: 0, damaged: 0 };
  try {
    const kept = new Set((await store.everythingIn("set-aside")).map(([, value]) => JSON.stringify(value)));
    const isNew = (/** @type {unknown} */ value) => kept.size < kept.add(JSON.stringify(value)).size;
    for (const batch of batches(values)) {
      const { intake, unread } = await conversation.send({ op: "merge", values: batch });
      if (!intake || unread) throw new Error("the stored games could not be read");
      const foreign = batch.filter((value, i) => !intake.ids[i] && isNew(value));
      const stale = await store.write({ saves: intake.saves, foreign });
      undelete(intake.ids);
      if (stale.length) await conversation.send({ op: "conflict", values: stale });
      for (const outcome of intake.outcomes) counts[outcome]++;
      progress(Object.values(counts).reduce((sum, count) => sum + count) / values.length);
    }
  } catch {
    return counts.new
      ? { failed: true, text: words("IMPORT_STOPPED", { n: counts.new }) }
      : refused(words("IMPORT_FAILED"));
  }
  choose(checked.chosen);
  const said = [
    words("IMPORTED", { n: counts.new, known: counts.known }),
    counts.practice ? words("IMPORTED_PRACTICE") : "",
    counts.later ? words("KEPT_LATER", { n: counts.later }) : "",
    counts.damaged ? words("KEPT_DAMAGED", { n: counts.damaged }) : "",
  ];
  return { failed: counts.damaged > 0, text: said.filter(Boolean).join(" ") };
}
