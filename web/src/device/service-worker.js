// Keeps one release whole for offline play, in the languages that are read here. The build puts RELEASE before this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Every site of one owner shares an origin, so the name includes the folder.
const CACHE = `imperial-patience:${scope}`;

/** Files are stored by content, so releases share what has not changed and can never be mixed. */
const keyOf = (/** @type {string} */ path) => `${scope}${path}?${encodeURIComponent(RELEASE[path][0])}`;

const languageOf = (/** @type {string | undefined} */ path) => (path ? RELEASE[path][1] : undefined);

/** The file of this release that an address means, if any. */
function pathOf(/** @type {string} */ url) {
  const path = url.split(/[?#]/)[0].replace(/\/$/, "/index.html").slice(scope.length);
  return url.startsWith(scope) && Object.hasOwn(RELEASE, path) ? path : undefined;
}

/** A file from the store, or else from the browser's cache or the network, checked and stored. */
async function obtain(/** @type {string} */ path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(path), { ignoreVary: true });
  if (kept) return kept;
  const url = scope + path.replace("index.html", "");
  const integrity = `sha256-${RELEASE[path][0]}`;
  const response = await fetch(url, { integrity, cache: "force-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  await cache.put(keyOf(path), response.clone());
  return response;
}

const pages = async () =>
  (await worker.clients.matchAll({ includeUncontrolled: true })).filter((page) => page.url.startsWith(scope));

const filesFor = (/** @type {(string | undefined)[]} */ languages) =>
  Object.keys(RELEASE).filter((path) => [undefined, ...languages].includes(languageOf(path)));

/** Store a language's pages from the one download that holds them all, each line once. */
async function unpack(/** @type {Response} */ pack) {
  const cache = await caches.open(CACHE);
  /** @type {{lines: string[], pages: Record<string, number[]>}} */
  const { lines, pages } = await pack.json();
  for (const [path, numbers] of Object.entries(pages)) {
    if (await cache.match(keyOf(path), { ignoreVary: true })) continue;
    const text = numbers.map((number) => lines[number]).join("\n");
    await cache.put(keyOf(path), new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  }
}

async function storeAll(/** @type {(string | undefined)[]} */ languages) {
  const store = async (/** @type {string} */ path) => {
    const response = await obtain(path);
    if (path.includes("assets/pages-")) await unpack(response);
  };
  const downloads = filesFor(languages).filter((path) => !path.endsWith(".html"));
  const results = await Promise.allSettled(downloads.map(store));
  if (results.some((result) => result.status === "rejected")) throw new Error("The site is not all stored yet");
}

// Only a page decides which release it runs, by the files that it names. So a whole new release can answer
// the next load at once, while open pages keep getting their own files.
worker.addEventListener("install", (event) => {
  const install = async () => {
    const stored = await (await caches.open(CACHE)).keys();
    const read = [...(await pages()), ...stored].map(({ url }) => languageOf(pathOf(url)));
    await storeAll(read);
    worker.skipWaiting();
  };
  // The lock keeps the last release's worker from dropping, as not its own, a file that this one is counting on.
  event.waitUntil(navigator.locks.request(CACHE, install));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A page sends its script's address and its language, and is answered once all that it needs is stored.
worker.addEventListener("message", (event) => {
  const answer = async () => {
    const { script, language, alone } = event.data;
    await storeAll([language]);
    await navigator.locks.request(CACHE, { ifAvailable: true }, async (lock) => {
      const { installing, waiting } = worker.registration;
      const isLatest = lock && pathOf(script) && !installing && !waiting;
      if (isLatest && (await pages()).length === 1) await tidy(alone && language);
    });
    event.ports[0].postMessage("all stored");
  };
  event.waitUntil(answer());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || request.cache === "no-store" || !request.url.startsWith(scope)) return;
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

/** Drop old releases and, if the reader has chosen a language, the others. */
async function tidy(/** @type {string | false} */ chosen) {
  const cache = await caches.open(CACHE);
  const wanted = new Set((chosen ? filesFor([chosen]) : Object.keys(RELEASE)).map(keyOf));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

async function dropIfDamaged(/** @type {string} */ path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(path));
  const hash = kept && new Uint8Array(await crypto.subtle.digest("SHA-256", await kept.arrayBuffer()));
  if (hash && btoa(String.fromCharCode(...hash)) !== RELEASE[path][0]) await cache.delete(keyOf(path));
}
