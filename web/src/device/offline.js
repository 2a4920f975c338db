// Has the service worker store the site, and says when it has.
import { byId } from "../dom.js";
import { isChosen } from "./languages.js";

function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // a sandboxed frame
  }
}

let stored = false;

export async function storeForOffline(/** @type {() => void} */ whenStored = () => {}) {
  const container = workers();
  if (!container || stored) return;
  addEventListener("online", () => storeForOffline(whenStored), { once: true });
  try {
    (await container.register(`${document.documentElement.dataset.top}service-worker.js`)).update().catch(() => {});
  } catch {
    if (!container.controller) return;
  }
  const channel = new MessageChannel();
  channel.port1.onmessage = () => {
    if (stored) return;
    stored = true;
    performance.mark("offline-ready");
    byId("offline").hidden = false;
    whenStored();
  };
  const request = { script: import.meta.url, language: document.documentElement.lang, alone: isChosen() };
  (await container.ready).active?.postMessage(request, [channel.port2]);
}
