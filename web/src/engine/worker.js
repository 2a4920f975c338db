// Runs Python. The first message names the files; the rest are requests, or orders to fetch the coach.
import { fetchCoach, startPython } from "./python.js";

/** @type {Promise<{complete(path: string): void, handle(text: string): string}> | undefined} */
let started;

async function start(/** @type {Parameters<typeof startPython>[0]} */ files) {
  const api = await startPython(files, (progress) => postMessage({ progress }));
  api.start();
  return api;
}

self.onmessage = async ({ data }) => {
  try {
    started ??= start(data);
    const api = await started;
    if (data.request) {
      postMessage({ reply: api.handle(data.request) });
    } else if (data.fetchCoach) {
      const path = await fetchCoach().catch(() => "");
      if (path) api.complete(path);
      postMessage({ complete: !!path });
    }
  } catch (error) {
    postMessage({ failure: /** @type {Error} */ (error).message });
  }
};
