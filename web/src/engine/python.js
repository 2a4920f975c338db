// Downloads Python and the engine, and starts them. It runs in the worker.
import { info } from "pyodide/pyodide-lock.json";
import { ZSTDDecoder } from "zstddec";
import { avoidWasmGcInWebKit } from "./webkit.js";

/** @typedef {{urls: Record<string, string>, sizes: Record<string, number>, cache: RequestCache}} Downloads */

// Only a translated page has the last of these.
const STARTERS = ["pyodide.asm.wasm.zst", "python_stdlib.zip.zst", "engine.zip.zst", "language.json.zst"];

const network = fetch;
const zstd = new ZSTDDecoder();
const zstdReady = zstd.init();

/** @type {Downloads} */
let files;
/** @type {import("pyodide").PyodideAPI} */
let pyodide;

/** Download a file and unpack it. */
async function obtain(/** @type {string} */ name, arrived = (/** @type {number} */ _size) => {}) {
  const response = await network(files.urls[name], { cache: files.cache });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}: ${name}`);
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

/** Begin every download that the first move needs. */
function obtainStarters(/** @type {(share: number) => void} */ progress) {
  const names = STARTERS.filter((name) => name in files.sizes);
  const total = names.reduce((sum, name) => sum + files.sizes[name], 0);
  let received = 0;
  let told = performance.now();
  return names.map((name) =>
    obtain(name, (size) => {
      received += size;
      // Each report repaints the page, which would slow a start that is fast anyway.
      if (performance.now() - told < 200) return;
      told = performance.now();
      progress(Math.min(1, received / total));
    }),
  );
}

async function loadPyodide() {
  avoidWasmGcInWebKit();
  const [loader] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(files.urls[name])));
  const indexURL = new URL(".", files.urls["pyodide.mjs"]).href;
  return loader.loadPyodide({ indexURL, lockFileContents: { info, packages: {} } });
}

/**
 * Start Python in the page's language, and give the module `patience.page.api`.
 * @param {Downloads} downloads the page's first message to the worker
 * @param {(share: number) => void} progress
 */
export async function startPython(downloads, progress) {
  files = downloads;
  const [wasm, library, engine, language] = obtainStarters(progress);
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
  [pyodide] = await Promise.all([loadPyodide(), wasm, library, engine, language]);
  Object.assign(globalThis, { pyodide }); // for the browser's console, and for measuring its memory
  pyodide.FS.writeFile("/engine.zip", await engine);
  pyodide.pyimport("sys").path.append("/engine.zip");
  if (language) pyodide.pyimport("patience.words.language").speak(new TextDecoder().decode(await language));
  return pyodide.pyimport("patience.page.api");
}

/** Download the rest of the engine, and give the zip's path in Python. After a failure, it may be called again. */
export async function fetchCoach() {
  try {
    pyodide.FS.writeFile("/coach.zip", await obtain("coach.zip.zst"));
    return "/coach.zip";
  } catch (error) {
    files.cache = "reload";
    throw error;
  }
}
