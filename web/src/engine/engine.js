// The worker that runs Python: one request at a time, and a watch on its silence.

const SILENT_START = 30; // seconds
const SILENT_REPLY = 4;
const READ_IN_A_SECOND = 50_000; // characters of a request, on a slow device
const REPLAYING = ["open", "resume", "refresh", "deal", "correct"]; // these may replay a game of 20,000 moves

export class Engine {
  /** Whether the coach and its data have arrived. */
  complete = false;
  /** @type {{resolve(reply: Reply): void, reject(error: Error): void} | undefined} */
  #waiting;
  /** @type {Promise<boolean> | undefined} */
  #fetching;
  #fetched = (/** @type {boolean} */ _complete) => {};
  /** @type {Error | undefined} */
  #failure;
  #watch = 0;
  #allowed = SILENT_START;
  #started = false;

  /** @param {Spawned} spawned @param {(share: number) => void} progress */
  constructor({ worker, broken }, progress) {
    this.worker = worker;
    broken.then((cause) => this.#fail(cause));
    this.worker.onmessage = ({ data }) => {
      if (data.reply) {
        clearInterval(this.#watch);
        this.#started = true;
        this.#waiting?.resolve(JSON.parse(data.reply));
        this.#waiting = undefined;
      } else if ("complete" in data) {
        this.complete = data.complete;
        if (!data.complete) this.#fetching = undefined;
        this.#fetched(data.complete);
      } else if ("failure" in data) {
        this.#fail(data.failure);
      } else {
        this.#keepWatch();
        progress(data.progress);
      }
    };
  }

  /** Resolves to whether the coach has arrived. After a failure, the next call tries again. */
  fetchCoach() {
    this.#fetching ??= new Promise((resolve) => {
      this.#fetched = resolve;
      this.worker.postMessage({ fetchCoach: true });
    });
    return this.#fetching;
  }

  /** @returns {Promise<Reply>} */
  ask(/** @type {EngineRequest} */ question) {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      const request = JSON.stringify(question);
      const slow = !this.#started || REPLAYING.includes(question.intent.op) || question.queries.some((q) => q.paged);
      this.#waiting = { resolve, reject };
      this.#allowed = (slow ? SILENT_START : SILENT_REPLY) + request.length / READ_IN_A_SECOND;
      this.#keepWatch();
      this.worker.postMessage({ request });
    });
  }

  #keepWatch() {
    clearInterval(this.#watch);
    // Count seconds one by one, so that a device waking from sleep is not taken for a long silence.
    let left = this.#allowed;
    if (this.#waiting) this.#watch = setInterval(() => --left < 0 && this.#fail("it stopped answering"), 1000);
  }

  #fail(/** @type {string} */ cause) {
    clearInterval(this.#watch);
    this.worker.terminate();
    this.#failure = new Error(cause);
    this.#waiting?.reject(this.#failure);
    this.#fetched(false);
  }
}
