// Runs Python. The first message names the files; the rest are requests, as JSON text.
import { info } from "pyodide/pyodide-lock.json";
import { ZSTDDecoder } from "zstddec";

const STARTERS = ["pyodide.asm.wasm.zst", "python_stdlib.zip.zst", "engine.zip.zst"];
const NO_DOWNLOAD = JSON.stringify({ notice: "That needs a download, which failed. Try again when you are online." });

const network = fetch;
const zstd = new ZSTDDecoder();
const zstdReady = zstd.init();

/** @type {{urls: Record<string, string>, sizes: Record<string, number>, cache: RequestCache}} */
let files;
/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {{start(): void, complete(path: string): void, handle(text: string): string}} */
let api;
/** @type {Promise<void>} */
let started;
/** @type {Promise<void> | undefined} */
let coach;

/** Download a file and unpack it. */
async function obtain(/** @type {string} */ name, arrived = (/** @type {number} */ _size) => {}) {
  const response = await network(files.urls[name], { cache: files.cache });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status} for ${name}`);
  const packed = new Uint8Array(files.sizes[name]);
  const reader = response.body.getReader();
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    packed.set(next.value.subarray(0, packed.length - size), size);
    size = Math.min(packed.length, size + next.value.length);
    arrived(next.value.length);
  }
  await zstdReady;
  const bytes = size === packed.length ? zstd.decode(packed) : undefined;
  if (!bytes?.length) throw new Error(`${name} was cut short or damaged`);
  return /** @type {Uint8Array<ArrayBuffer>} */ (bytes);
}

async function start() {
  const total = STARTERS.reduce((sum, name) => sum + files.sizes[name], 0);
  let received = 0;
  let told = performance.now();
  const [wasm, library, engine] = STARTERS.map((name) =>
    obtain(name, (size) => {
      received += size;
      // Each report repaints the page, which would slow a start that is fast anyway.
      if (performance.now() - told < 200) return;
      told = performance.now();
      postMessage({ progress: Math.min(1, received / total) });
    }),
  );
  // Pyodide asks for its two big files by their usual names, and gets them unpacked. It cannot report a file
  // that fails, so it is left waiting, and the failure is thrown below.
  globalThis.fetch = (url) =>
    new Promise((resolve) => {
      const [file, type] = String(url).endsWith(".wasm") ? [wasm, "application/wasm"] : [library, "application/zip"];
      file.then(
        (bytes) => resolve(new Response(bytes, { headers: { "Content-Type": type } })),
        () => {},
      );
    });
  const load = async () => {
    const [{ loadPyodide }] = await Promise.all(
      ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(files.urls[name])),
    );
    const indexURL = new URL(".", files.urls["pyodide.mjs"]).href;
    return loadPyodide({ indexURL, lockFileContents: { info, packages: {} } });
  };
  [pyodide] = await Promise.all([load(), wasm, library, engine]);
  pyodide.FS.writeFile("/engine.zip", await engine);
  pyodide.pyimport("sys").path.append("/engine.zip");
  api = pyodide.pyimport("patience.page.api");
  api.start();
}

/** The search and its data come after the first view. A failure is tried again with the next. */
function fetchCoach() {
  coach ??= obtain("coach.zip.zst").then(
    (code) => {
      pyodide.FS.writeFile("/coach.zip", code);
      api.complete("/coach.zip");
      postMessage({ complete: true });
    },
    () => {
      coach = undefined;
      files.cache = "reload";
    },
  );
  return coach;
}

self.onmessage = async ({ data }) => {
  try {
    if (typeof data !== "string") {
      files = data;
      started = start();
      return await started;
    }
    await started;
    let reply = api.handle(data);
    // An empty reply means that the request needs the coach.
    if (!reply) reply = await fetchCoach().then(() => api.handle(data) || NO_DOWNLOAD);
    postMessage({ reply });
    if (!reply.startsWith('{"query"')) fetchCoach();
  } catch (error) {
    postMessage({ failure: /** @type {Error} */ (error).message });
  }
};
