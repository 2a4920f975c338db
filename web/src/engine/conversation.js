// Sends the player's intents to the engine in order, stores what comes back, and lets it think in between.

import { settings } from "../device/settings.js";
import * as store from "../device/store.js";
import { Engine } from "./engine.js";
import { respawn, spawn } from "./spawn.js";

const CANNOT_SAVE = "This browser is not letting the game save, so it lasts only while this page is open.";

/**
 * @typedef {object} Listener
 * @property {(reply: Reply, op: string) => void} reply
 * @property {(share: number) => void} progress
 * @property {() => void} complete
 * @property {(text: string) => void} notice
 * @property {(cause: string) => void} failed
 * @property {() => {id: string, ms: number}} clock
 */

export class Conversation {
  /** @type {{intent: Intent, resolve?: (reply: Reply) => void}[]} */
  #queue = [];
  #running = false;
  #stopped = false;
  #thinking = false;
  #restarts = 0;
  #toldOfStorage = false;
  /** @type {Intent} */
  #opening;

  /** @param {Intent} opening @param {Listener} on */
  constructor(opening, on) {
    this.on = on;
    this.#opening = opening;
    this.engine = this.#start(window.early);
    document.addEventListener("visibilitychange", () => this.#run());
  }

  /** @returns {Promise<Reply>} */
  send(/** @type {Intent} */ intent) {
    return new Promise((resolve) => {
      this.#queue.push({ intent, resolve });
      this.#run();
    });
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
    return new Engine(spawned, {
      progress: this.on.progress,
      complete: () => {
        this.on.complete();
        this.#run();
      },
    });
  }

  async #run() {
    if (this.#running) return;
    this.#running = true;
    while (!this.#stopped && (this.#queue.length || (this.#thinking && this.engine.complete && !document.hidden))) {
      const turn = this.#queue.shift() ?? { intent: { op: "think" } };
      let reply;
      try {
        reply = await this.#ask(turn.intent);
      } catch (error) {
        if (turn.intent.op !== "think") this.#queue.unshift(turn);
        this.#recover(/** @type {Error} */ (error).message, turn.intent.op);
        continue;
      }
      if (turn.intent.op !== "open" && turn.intent.op !== "think") this.#restarts = 0;
      if (reply.busy !== undefined) this.#thinking = reply.busy;
      const saved = this.#save(reply);
      if (reply.view && reply.own) {
        const { id, deal, game } = reply.view;
        this.#opening = { op: "open", game, tab: id, deal: String(deal) };
      }
      this.on.reply(reply, turn.intent.op);
      await saved;
      turn.resolve?.(reply);
    }
    this.#running = false;
  }

  /** Send a request, and send it again with the saved games that the engine asks for, until it has enough. */
  async #ask(/** @type {Intent} */ intent) {
    const now = new Date();
    const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const request = { ...intent, ...this.on.clock(), now: now.getTime(), today, settings };
    const aside = intent.op === "export" ? await store.readSetAside() : [];
    // No query would ever find these. Looking for them also opens the database while Python starts.
    const records = new Map(intent.op === "open" ? await this.#read("strays") : []);
    const queries = [];
    for (;;) {
      const reply = await this.engine.ask({ ...request, aside, queries, records: [...records] });
      if (!reply.query) return reply;
      queries.push(reply.query);
      for (const [key, value] of await this.#read(reply.query)) records.set(key, value);
    }
  }

  async #read(/** @type {Query | "strays"} */ query) {
    const { entries, works } = await store.read(query);
    if (!works) this.#cannotSave();
    return entries;
  }

  async #save(/** @type {Reply} */ { saves = [], setAside = [] }) {
    if (!saves.length && !setAside.length) return;
    const { stale, works } = await store.write(saves, setAside);
    if (!works) this.#cannotSave();
    if (stale.some((id) => id === this.#opening.tab)) this.#queue.unshift({ intent: { op: "fork" } });
  }

  #cannotSave() {
    if (!this.#toldOfStorage) this.on.notice(CANNOT_SAVE);
    this.#toldOfStorage = true;
  }

  /** Start a dead engine again on the saved game. If it cannot start, or keeps dying, ask the player. */
  #recover(/** @type {string} */ cause, /** @type {string} */ op) {
    if (op === "open" || ++this.#restarts > 2) {
      if (op !== "open" && op !== "think") this.#queue.shift()?.resolve?.({});
      this.#stopped = true;
      this.on.failed(cause);
    } else {
      this.on.notice("Python stopped, and has been started again. Your game is safe.");
      this.engine = this.#start(spawn("default"));
    }
  }
}
