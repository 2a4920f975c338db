// Starts the worker that runs Python.
import { byId, root } from "../dom.js";

/** @type {Files} */
export const files = JSON.parse(byId("files").textContent);

export const addressOf = (/** @type {string} */ name) => new URL(files.assets[name], root).href;

/** Start afresh, past any damaged copies in the browser's cache. */
export async function respawn() {
  const renew = async (/** @type {string} */ name) => (await fetch(addressOf(name), { cache: "reload" })).blob();
  await Promise.allSettled(["worker.js", "pyodide.mjs", "pyodide.asm.mjs"].map(renew));
  return spawn("reload");
}

/** @returns {Spawned} */
export function spawn(/** @type {RequestCache} */ cache) {
  // A sandboxed frame has no origin, so it may start a worker only from a data: address.
  const script = addressOf("worker.js");
  const address = origin === "null" ? `data:text/javascript,${encodeURIComponent(`import "${script}"`)}` : script;
  const worker = new Worker(address, { type: "module" });
  const urls = Object.fromEntries(Object.keys(files.assets).map((name) => [name, addressOf(name)]));
  worker.postMessage({ urls, sizes: files.sizes, cache });
  const broken = new Promise((resolve) => {
    worker.onerror = (event) => resolve(event.message || "its script could not be loaded");
  });
  return { worker, broken };
}
