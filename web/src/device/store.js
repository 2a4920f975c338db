// Saved games, in IndexedDB. What cannot be written stays in memory and goes with the next write.
import { openDB } from "idb";

/** @typedef {import("idb").IDBPObjectStore<unknown, ["games"], "games">} Games */
/** @typedef {[key: IDBValidKey, value: unknown]} Entry */

// The fields that a query may give. Each index is named after them, and goes on to sort by time.
const INDEXES = [["game"], ["game", "deal"], ["game", "kind"]];

/** @type {Map<string, Save>} */
const unwritten = new Map();
/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opened;

function database() {
  const forget = () => {
    opened = undefined;
  };
  opened ??= (async () => {
    const db = await openDB("imperial-patience", 1, {
      upgrade(db) {
        const games = db.createObjectStore("games");
        for (const fields of INDEXES) games.createIndex(fields.join(), [...fields, "updated"]);
        db.createObjectStore("set-aside", { autoIncrement: true });
      },
      blocking() {
        db.close();
        forget();
      },
      terminated: forget,
    });
    return db;
  })();
  opened.catch(forget);
  return opened;
}

/**
 * The keys and records that answer a query, with all that is unwritten, and whether storage could be read.
 * @param {Query | "strays"} query
 */
export async function read(query) {
  /** @type {Entry[]} */
  let entries = [];
  let works = true;
  try {
    const { store } = (await database()).transaction("games");
    entries = await (query === "strays" ? strays(store) : matching(store, query));
  } catch {
    works = false;
  }
  for (const [id, { record }] of unwritten) entries.push([id, record]);
  return { entries, works };
}

/** @param {Games} store @param {Query} query */
async function matching(store, { where, latest }) {
  if (!("game" in where)) return entriesOf(store, where.id);
  const index = store.index(Object.keys(where).join());
  const first = Object.values(where);
  const last = [...first, []]; // an array sorts after any time
  const newest = latest ? await index.openKeyCursor(IDBKeyRange.bound(first, last), "prev") : null;
  const tooOld = latest ? await newest?.advance(latest) : null;
  return entriesOf(index, IDBKeyRange.bound(tooOld?.key ?? first, last));
}

/** Values so unlike a record that no index has them. */
async function strays(/** @type {Games} */ store) {
  const index = store.index("game");
  if ((await store.count()) === (await index.count())) return [];
  const indexed = new Set(await index.getAllKeys());
  const keys = (await store.getAllKeys()).filter((key) => !indexed.has(key));
  return (await Promise.all(keys.map((key) => entriesOf(store, key)))).flat();
}

/**
 * @param {Pick<Games, "getAll" | "getAllKeys">} source
 * @param {IDBValidKey | IDBKeyRange | undefined} range
 * @returns {Promise<Entry[]>}
 */
async function entriesOf(source, range) {
  const [keys, values] = await Promise.all([source.getAllKeys(range), source.getAll(range)]);
  return keys.map((key, i) => [key, values[i]]);
}

/** The stored revision of a game, unless this tab holds a newer one. */
export async function revisionOf(/** @type {string} */ id) {
  try {
    return unwritten.has(id) ? undefined : (await (await database()).get("games", id))?.rev;
  } catch {}
}

export async function readSetAside() {
  try {
    return await (await database()).getAll("set-aside");
  } catch {
    return [];
  }
}

/**
 * Write in one transaction. A save whose base is not the stored revision is left out, and its id returned.
 * @param {Save[]} saves
 * @param {IDBValidKey[]} unreadable keys to move out of the way
 * @returns {Promise<{stale: string[], works: boolean}>}
 */
export async function write(saves, unreadable) {
  for (const save of saves)
    unwritten.set(save.record.id, { ...(unwritten.get(save.record.id) ?? save), record: save.record });
  /** @type {string[]} */
  const stale = [];
  try {
    const transaction = (await database()).transaction(["games", "set-aside"], "readwrite");
    const games = transaction.objectStore("games");
    const steps = async () => {
      for (const key of unreadable) {
        const value = await games.get(key);
        if (value !== undefined) await transaction.objectStore("set-aside").add(value);
        await games.delete(key);
      }
      const each = [...unwritten].map(async ([id, { record, base }]) => {
        const stored = await games.get(id);
        if (stored === undefined || stored?.rev === base) await games.put(record, id);
        else if (record.rev !== base) stale.push(id);
      });
      await Promise.all(each);
    };
    await Promise.all([steps(), transaction.done]);
  } catch {
    return { stale: [], works: false };
  }
  unwritten.clear();
  return { stale, works: true };
}
