// Starts the worker that runs Python.
import { byId, root } from "../dom.js";

/** @type {Files} */
export const files = JSON.parse(byId("files").textContent);

export const addressOf = (/** @type {string} */ name) => new URL(files.assets[name], root).href;

/** If the host has a newer release, this one's files are gone from it. Then load the page again, and never return. */
export async function reloadIfOutdated() {
  const page = await fetch(location.href, { cache: "no-store" })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (!page.includes('id="files"') || Object.values(files.assets).every((path) => page.includes(path))) return;
  try {
    await (await navigator.serviceWorker.getRegistration())?.unregister(); // it would answer with the old page
  } finally {
    location.reload();
    await new Promise(() => {});
  }
}

/** Fetch files again, past any damaged copies in the browser's cache. */
export async function renew(/** @type {string[]} */ names) {
  await reloadIfOutdated();
  await Promise.allSettled(names.map(async (name) => (await fetch(addressOf(name), { cache: "reload" })).blob()));
}

export async function respawn() {
  await renew(["worker.js", "pyodide.mjs", "pyodide.asm.mjs"]);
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
