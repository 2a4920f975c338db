// Saving without losing anything. A record goes at once into a journal in localStorage, and then to the store.
// What the store refuses stays in memory and in the journal, and is tried again.
import { forget, keep, keysLike, recall } from "./local.js";
import * as store from "./store.js";

const JOURNALS = "unsaved:";
const JOURNAL = JOURNALS + Math.random().toString(36).slice(2);
const RETRY = 3000;
const MOST_DELETED = 500;

/** The latest ids to be deleted. No journal, and no other tab, may bring those back; only an import. @returns {string[]} */
export const deletedIds = () => [recall("deleted") ?? []].flat();
const isKept = (/** @type {{id: string}} */ record) => !deletedIds().includes(record?.id);

export function undelete(/** @type {string[]} */ ids) {
  const others = deletedIds().filter((id) => !ids.includes(id));
  keep("deleted", others);
}

export class Saves {
  /** @type {Map<string, Save>} */
  #unwritten = new Map();
  #timer = 0;

  /** @param {{working(works: boolean): void, stale(records: Save["record"][]): void}} on */
  constructor(on) {
    this.on = on;
  }

  /** This is done before a move shows, so that it outlasts a page that closes the next instant. */
  add(/** @type {Save[]} */ saves) {
    for (const { record, base } of saves.filter((save) => isKept(save.record))) {
      this.#unwritten.set(record.id, { base, ...this.#unwritten.get(record.id), record });
    }
    if (saves.length) this.jot();
  }

  /** Says whether it worked. */
  async delete(/** @type {string[]} */ ids) {
    if (!(await store.write({ deleted: ids }).catch(() => null))) return false;
    keep("deleted", [...deletedIds(), ...ids].slice(-MOST_DELETED));
    for (const id of ids) this.#unwritten.delete(id);
    return true;
  }

  /** Write the journal, with any other records that a closing page has no time to store. */
  jot(/** @type {GameRecord[]} */ ...more) {
    const records = [...this.#unwritten.values()].map(({ record }) => record).concat(more);
    if (records.length) keep(JOURNAL, records);
    else forget(JOURNAL);
  }

  /** @param {store.Changes} changes to make along with the unwritten saves @returns {Promise<boolean>} whether it worked */
  async flush(changes = {}) {
    clearTimeout(this.#timer);
    const saves = [...this.#unwritten.values()];
    try {
      const stale = await store.write({ ...changes, saves });
      for (const save of saves) this.#written(save);
      if (stale.length) this.on.stale(stale);
      else this.jot();
    } catch {
      if (saves.length) this.#timer = setTimeout(() => this.flush(), RETRY);
      this.on.working(false);
      return false;
    }
    this.on.working(true);
    return true;
  }

  #written(/** @type {Save} */ save) {
    const { id, rev } = save.record;
    const latest = this.#unwritten.get(id);
    if (latest === save) this.#unwritten.delete(id);
    else if (latest) latest.base = rev;
  }

  /** Stored entries, with the unwritten ones in their place. Says whether the store could not be read. */
  async read(/** @type {() => Promise<store.Entry[]>} */ reading) {
    const stored = await reading().catch(() => null);
    if (!stored) this.on.working(false);
    const entries = stored ?? [];
    for (const [id, { record }] of this.#unwritten) entries.push([id, record]);
    return { failed: !stored, entries };
  }
}

/** What other pages, or this one before a reload, left in their journals; and how to forget it once it is safe. */
export function leftInJournals() {
  const keys = keysLike(JOURNALS).filter((key) => key !== JOURNAL);
  return { records: keys.flatMap((key) => recall(key) ?? []).filter(isKept), clear: () => keys.forEach(forget) };
}
