// Saved games, in IndexedDB. Every function here throws if storage fails.
import { openDB } from "idb";
import { previewing } from "./address.js";

/** @typedef {import("idb").IDBPDatabase} Database */
/** @typedef {import("idb").IDBPObjectStore<unknown, [string], string>} Store */
/** @typedef {[key: IDBValidKey, value: unknown]} Entry */

// The fields that a query may give. Each index is named after them, and goes on to sort by time.
const INDEXES = [["game"], ["game", "deal"], ["game", "kind"]];

const PAGE = 500; // records

/** @type {Promise<Database> | undefined} */
let opened;

function disconnect() {
  opened?.then((db) => db.close()).catch(() => {});
  opened = undefined;
}

/** The version stays 1, so that a tab of release 1.0 can go on beside this one. */
const connect = () =>
  openDB(previewing ? "imperial-patience-preview" : "imperial-patience", 1, {
    upgrade(db) {
      const games = db.createObjectStore("games");
      for (const fields of INDEXES) games.createIndex(fields.join(), [...fields, "updated"]);
      db.createObjectStore("set-aside", { autoIncrement: true });
    },
    blocking: disconnect,
  });

/**
 * A connection can die with no event, as on iOS, so a failure is tried once more on a new one.
 * @template T @param {(db: Database) => Promise<T>} use @returns {Promise<T>}
 */
async function withDatabase(use, lastTry = false) {
  try {
    opened ??= connect();
    return await use(await opened);
  } catch (error) {
    disconnect();
    if (lastTry) throw error;
    return withDatabase(use, true);
  }
}

/**
 * @param {Pick<Store, "getAll" | "getAllKeys">} source
 * @param {IDBValidKey | IDBKeyRange} [range]
 * @returns {Promise<Entry[]>}
 */
async function entriesOf(source, range) {
  const [keys, values] = await Promise.all([source.getAllKeys(range), source.getAll(range)]);
  return keys.map((key, i) => [key, values[i]]);
}

export const everythingIn = (/** @type {"games" | "set-aside"} */ name) =>
  withDatabase((db) => entriesOf(db.transaction(name).store));

/** The keys and values that answer a query. @param {Query} query @param {number} [before] a time */
export const matching = ({ where = {}, latest, attempts }, before) =>
  withDatabase(async (db) => {
    const { store } = db.transaction("games");
    if (attempts) {
      const ranges = attempts.flatMap((id) => [id, IDBKeyRange.bound(`${id}~`, `${id}~\uffff`)]);
      return (await Promise.all(ranges.map((range) => entriesOf(store, range)))).flat();
    }
    const index = store.index(Object.keys(where).join());
    const first = Object.values(where);
    const last = [...first, before ?? [[]]]; // an array sorts after any time
    const from = (/** @type {IDBValidKey} */ key) => IDBKeyRange.bound(key, last, false, true);
    const newest = latest ? await index.openKeyCursor(from(first), "prev") : null;
    const tooOld = latest ? await newest?.advance(latest) : null;
    return entriesOf(index, from(tooOld?.key ?? first));
  });

/** The answer to a paged query, the latest page first. */
export async function* pagesOf(/** @type {Query} */ { where }) {
  for (let before; ; ) {
    /** @type {Entry[]} */
    const page = await matching({ where, latest: PAGE }, before);
    yield page;
    if (page.length <= PAGE) return;
    before = /** @type {GameRecord} */ (page[0][1]).updated;
  }
}

/** Values so unlike a record that no query would find them. */
export const strays = () =>
  withDatabase(async (db) => {
    const { store } = db.transaction("games");
    const index = store.index("game");
    if ((await store.count()) === (await index.count())) return [];
    const indexed = new Set(await index.getAllKeys());
    const keys = (await store.getAllKeys()).filter((key) => !indexed.has(key));
    return (await Promise.all(keys.map((key) => entriesOf(store, key)))).flat();
  });

/**
 * @typedef {object} Changes
 * @property {Save[]} [saves]
 * @property {IDBValidKey[]} [unreadable] keys of games to set aside
 * @property {unknown[]} [foreign] other values to keep aside
 * @property {IDBValidKey[]} [restored] keys of values that need be kept aside no longer
 * @property {string[]} [deleted]
 */

/** Make changes in one transaction. A save whose base is not the stored revision is left out, and returned. */
export const write = (
  /** @type {Changes} */ { saves = [], unreadable = [], foreign = [], restored = [], deleted = [] },
) =>
  withDatabase(async (db) => {
    const transaction = db.transaction(["games", "set-aside"], "readwrite");
    const [games, aside] = [transaction.objectStore("games"), transaction.objectStore("set-aside")];
    /** @type {Save["record"][]} */
    const stale = [];
    const save = async (/** @type {Save} */ { record, base }) => {
      const stored = await games.get(record.id);
      if (stored === undefined || stored?.rev === base) await games.put(record, record.id);
      else stale.push(record);
    };
    const steps = async () => {
      for (const key of unreadable) {
        const value = await games.get(key);
        if (value !== undefined) await aside.add(value);
        await games.delete(key);
      }
      await Promise.all(saves.map(save));
      for (const value of foreign) await aside.add(value);
      for (const key of restored) await aside.delete(key);
      for (const id of deleted) await games.delete(id);
    };
    const undoAll = (/** @type {unknown} */ error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    };
    await Promise.all([steps().catch(undoAll), transaction.done]);
    return stale;
  });
