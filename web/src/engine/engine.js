// The worker that runs Python: one request at a time, and a watch on its silence.

const SILENT_START = 30; // seconds
const SILENT_REPLY = 4;

export class Engine {
  /** Whether the search and its data have arrived. */
  complete = false;
  /** @type {{resolve(reply: Reply): void, reject(error: Error): void} | undefined} */
  #waiting;
  /** @type {Error | undefined} */
  #failure;
  #watch = 0;
  #allowed = SILENT_START;
  #started = false;

  /**
   * @param {Spawned} spawned
   * @param {{progress(share: number): void, complete(): void}} on
   */
  constructor({ worker, broken }, on) {
    this.worker = worker;
    broken.then((cause) => this.#fail(cause));
    this.worker.onmessage = ({ data }) => {
      if (data.reply) {
        clearInterval(this.#watch);
        this.#started = true;
        this.#waiting?.resolve(JSON.parse(data.reply));
        this.#waiting = undefined;
      } else if (data.complete) {
        this.complete = true;
        on.complete();
      } else if ("failure" in data) {
        this.#fail(data.failure);
      } else {
        this.#keepWatch();
        on.progress(data.progress);
      }
    };
  }

  /** @returns {Promise<Reply>} */
  ask(/** @type {Intent} */ request) {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      const text = JSON.stringify(request);
      this.#waiting = { resolve, reject };
      this.#allowed = (this.#started && this.complete ? SILENT_REPLY : SILENT_START) + text.length / 200_000;
      if (request.op === "open" || request.op === "resume") this.#allowed += SILENT_START;
      this.#keepWatch();
      this.worker.postMessage(text);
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
  }
}
