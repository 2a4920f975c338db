// Sends the player's intents to the engine in order, stores what comes back, and lets it think in between.
import { handedOver } from "../device/address.js";
import { batches, tooDeep } from "../device/backup.js";
import { unpacked } from "../device/fields.js";
import { paintedOf } from "../device/first-paint.js";
import { leftInJournals, Saves } from "../device/saves.js";
import { settings } from "../device/settings.js";
import * as store from "../device/store.js";
import { today } from "../device/today.js";
import { words } from "../words.js";
import { Engine } from "./engine.js";
import { reloadIfOutdated, respawn, spawn } from "./spawn.js";

/**
 * @typedef {object} Listener
 * @property {(reply: Answer, intent: Intent) => void} reply
 * @property {(share: number) => void} progress
 * @property {() => void} complete
 * @property {(text: string) => void} notice
 * @property {(works: boolean) => void} saving
 * @property {(cause: string) => void} failed
 * @property {() => [string, number]} clock
 */
/** @typedef {{intent: Intent, turnsUp?: string, resolve?: (reply: Answer) => void}} Pending */

/** @returns {store.Entry} */
const readable = (/** @type {store.Entry} */ [key, value]) => [key, tooDeep(value) ? null : value];

export class Conversation {
  /** @type {Pending[]} */
  #queue = [];
  #running = false;
  #stopped = false;
  #thinking = false;
  #restarts = 0;
  /** What would put this same game on the table again. @type {Open} */
  #opening;
  /** The player's own game, as the engine last gave it. @type {GameRecord | undefined} */
  #record;

  /** @param {Open} opening @param {Listener} on */
  constructor(opening, on) {
    this.on = on;
    this.#opening = opening;
    this.saves = new Saves({
      working: on.saving,
      stale: (values) => {
        this.#queue.unshift({ intent: { op: "conflict", values } });
        this.#run();
      },
    });
    this.engine = this.#start(window.early);
    document.addEventListener("visibilitychange", () => this.#run());
  }

  /** Whether the player has done something that is still to be answered. */
  get busy() {
    return this.#queue.length > 0;
  }

  /** @type {Send} */
  send = (intent, turnsUp) =>
    new Promise((resolve) => {
      this.#queue.push({ intent, turnsUp, resolve });
      this.#run();
    });

  /** The player's own game, with the time since its last move. */
  get record() {
    const [id, ms] = this.on.clock();
    return this.#record?.id === id && this.#record.ms < ms ? { ...this.#record, ms } : this.#record;
  }

  /** Keep the time since the last move, without waiting for the engine, as a page that is closing must. */
  keepTime() {
    const { record } = this;
    if (record && record !== this.#record) this.saves.jot(record);
  }

  async tryAgain() {
    const spawned = await respawn();
    this.#stopped = false;
    this.#restarts = 0;
    this.engine = this.#start(spawned);
  }

  #start(/** @type {Spawned} */ spawned) {
    if (this.#queue[0]?.intent.op !== "open") this.#queue.unshift({ intent: this.#opening });
    queueMicrotask(() => this.#run());
    return new Engine(spawned, this.on.progress);
  }

  async #run() {
    if (this.#running) return;
    this.#running = true;
    while (!this.#stopped && (this.#queue.length || (this.#thinking && this.engine.complete && !document.hidden))) {
      const pending = this.#queue.shift() ?? { intent: { op: "think" } };
      const { intent } = pending;
      let reply;
      try {
        reply = intent.op === "open" ? await this.#open(intent) : await this.#ask(pending);
      } catch (error) {
        if (intent.op !== "think") this.#queue.unshift(pending);
        this.#recover(/** @type {Error} */ (error).message, intent.op);
        continue;
      }
      if (intent.op !== "open" && intent.op !== "think") this.#restarts = 0;
      this.#follow(reply);
      const { saves = [], setAside = [] } = reply;
      this.saves.add(saves);
      this.on.reply(reply, intent);
      if (!this.engine.complete && !reply.needsCoach) this.#fetchCoach();
      if (saves.length || setAside.length) await this.saves.flush({ unreadable: setAside });
      pending.resolve?.(reply);
    }
    this.#running = false;
  }

  #follow(/** @type {Answer} */ { busy, view, own, address, record, saves }) {
    this.#thinking = busy ?? this.#thinking;
    const saved = saves?.find((save) => save.record.id === this.#record?.id)?.record;
    this.#record = record ?? /** @type {GameRecord | undefined} */ (saved) ?? this.#record;
    if (!view || !own) return;
    // A game that has not been stored yet is opened again by the link that opened it.
    const fields = address === undefined ? this.#opening.fields : {};
    this.#opening = { ...this.#opening, fields, tab: view.id, painted: paintedOf(view) };
  }

  async #fetchCoach() {
    const arrived = await this.engine.fetchCoach();
    if (arrived) {
      this.on.complete();
      this.#run();
    }
    return arrived;
  }

  /** Before a game is chosen, take in any that are not in their place: journals, what was set aside, a link's own. */
  async #open(/** @type {Open} */ intent) {
    const journals = leftInJournals();
    const aside = await store.everythingIn("set-aside").catch(() => []);
    /** @type {[IDBValidKey | "link" | undefined, unknown][]} */
    const strangers = [
      ...aside,
      ...journals.records.map((record) => /** @type {[undefined, unknown]} */ ([undefined, record])),
    ];
    if (handedOver && !intent.tab) strangers.push(["link", unpacked(handedOver)]);
    let { tab } = intent;
    let safe = true;
    for (const batch of batches(strangers.filter(([, value]) => !tooDeep(value)))) {
      const { intake, unread } = await this.#ask({ intent: { op: "merge", values: batch.map(([, value]) => value) } });
      if (!intake) {
        safe = false;
        continue;
      }
      const taken = batch.map(([key]) => key).filter((_, i) => intake.ids[i]);
      if (taken.includes("link")) tab = intake.ids[batch.length - 1];
      const restored = unread ? [] : taken.filter((key) => typeof key === "number");
      this.saves.add(intake.saves);
      if (intake.saves.length || restored.length) safe = (await this.saves.flush({ restored })) && safe;
    }
    if (safe) journals.clear();
    // The latest record tells the engine how far the clock has ever been.
    const latest = { where: { game: intent.game }, latest: 1 };
    const reply = await this.#ask({ intent: { ...intent, tab } }, [store.strays, () => store.matching(latest)]);
    if (reply.needsCoach) throw new Error("a download failed");
    return reply;
  }

  /**
   * Send a request, and send it again with the saved games or the code that the engine needs, until it has enough.
   * @param {Pending} pending @param {(() => Promise<store.Entry[]>)[]} readings to make first
   * @returns {Promise<Answer>}
   */
  async #ask({ intent, turnsUp }, readings = []) {
    const asked = { intent, turnsUp, now: Date.now(), today: today(), settings, clock: this.on.clock() };
    const records = new Map();
    /** @type {Query[]} */
    const queries = [];
    let unread = false;
    for (;;) {
      for (const reading of readings.splice(0)) {
        const { entries, failed } = await this.saves.read(reading);
        for (const [key, value] of entries.map(readable)) records.set(key, value);
        unread ||= failed;
      }
      if (intent.op === "think" && this.busy) return {}; // the player comes first
      const reply = await this.engine.ask({ ...asked, queries, records: [...records] });
      const { query } = reply;
      if (query) {
        queries.push(query);
        readings.push(() => (query.paged ? this.#sendPages(query, asked) : store.matching(query)));
      } else if (!reply.needsCoach) {
        return { ...reply, unread };
      } else if (!(await this.#fetchCoach())) {
        await reloadIfOutdated();
        const text = words("NO_DOWNLOAD");
        return { needsCoach: true, refused: true, notice: { text, spoken: text } };
      }
    }
  }

  /**
   * Send ahead the records that are too many for one request, which then has none of them to carry.
   * @param {Query} query @param {Omit<EngineRequest, "queries" | "records">} asked
   */
  async #sendPages(query, asked) {
    let first = true;
    for await (const page of store.pagesOf(query)) {
      await this.engine.ask({ ...asked, intent: { op: "page", first }, queries: [], records: page.map(readable) });
      first = false;
      if (asked.intent.op === "think" && this.busy) break;
    }
    return [];
  }

  /** Start a dead engine again on the saved game. If it cannot start, or keeps dying, ask the player. */
  #recover(/** @type {string} */ cause, /** @type {string} */ op) {
    if (op === "open" || ++this.#restarts > 2) {
      if (op !== "open" && op !== "think") this.#queue.shift()?.resolve?.({});
      this.#stopped = true;
      this.on.failed(cause);
    } else {
      this.on.notice(words("RESTARTED"));
      this.engine = this.#start(spawn("default"));
    }
  }
}
