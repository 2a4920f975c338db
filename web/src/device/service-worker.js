// Keeps one release whole for offline play. The build puts RELEASE, each file's SHA-256 by path, before this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Every site of one owner shares an origin, so the name includes the folder.
const CACHE = `imperial-patience:${scope}`;

/** Files are stored by content, so releases share what has not changed and can never be mixed. */
const keyOf = (/** @type {string} */ path) => `${scope}${path}?${encodeURIComponent(RELEASE[path])}`;

function pathOf(/** @type {string} */ url) {
  const path = url.split(/[?#]/)[0].replace(/\/$/, "/index.html").slice(scope.length);
  return url.startsWith(scope) && Object.hasOwn(RELEASE, path) ? path : undefined;
}

/** A file from the store, or else from the browser's cache or the network, checked and stored. */
async function obtain(/** @type {string} */ path, url = scope + path.replace("index.html", "")) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(path), { ignoreVary: true });
  if (kept) return kept;
  const integrity = `sha256-${RELEASE[path]}`;
  const response = await fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  await cache.put(keyOf(path), response.clone());
  return response;
}

const pages = async () =>
  (await worker.clients.matchAll({ includeUncontrolled: true })).filter((page) => page.url.startsWith(scope));

/** @param {string[]} visited addresses under which the browser's cache already has a page */
async function storeAll(visited) {
  const results = await Promise.allSettled(
    Object.keys(RELEASE).map((path) =>
      obtain(
        path,
        visited.find((url) => pathOf(url) === path),
      ),
    ),
  );
  if (results.some((result) => result.status === "rejected")) throw new Error("The site is not all stored yet");
}

// Only a page decides which release it runs, by the files that it names. So a whole new release can answer
// the next load at once, while open pages keep getting their own files.
worker.addEventListener("install", (event) => {
  const install = async () => {
    await storeAll((await pages()).map((page) => page.url));
    worker.skipWaiting();
  };
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A page sends its script's address, and is answered once everything is stored.
worker.addEventListener("message", (event) => {
  const answer = async () => {
    await storeAll([]);
    const { installing, waiting } = worker.registration;
    if (pathOf(event.data) && !installing && !waiting && (await pages()).length === 1) await dropOldReleases();
    event.ports[0].postMessage("all stored");
  };
  event.waitUntil(answer());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = pathOf(request.url);
  const folder = request.url.replace(/(?=[?#]|$)/, "/");
  const answer = async () => {
    if (!path && request.mode === "navigate") return pathOf(folder) ? Response.redirect(folder) : undefined;
    if (!path) return caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
    // The page asks afresh when a file has failed it, so check the stored copy before trusting it again.
    if (request.cache === "reload") await dropIfDamaged(path);
    return obtain(path);
  };
  event.respondWith(
    answer()
      .catch(() => undefined)
      .then((response) => response ?? fetch(request)),
  );
});

async function dropOldReleases() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(RELEASE).map(keyOf));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

async function dropIfDamaged(/** @type {string} */ path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(path));
  const hash = kept && new Uint8Array(await crypto.subtle.digest("SHA-256", await kept.arrayBuffer()));
  if (hash && btoa(String.fromCharCode(...hash)) !== RELEASE[path]) await cache.delete(keyOf(path));
}
