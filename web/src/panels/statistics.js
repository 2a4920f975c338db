// The statistics dialog, with export and import.

import { change } from "../device/settings.js";
import { byId, make, setText } from "../dom.js";

/** @typedef {(intent: Intent) => Promise<Reply>} Send */

export async function showStatistics(/** @type {Send} */ send) {
  const reply = await send({ op: "stats", game: byId("stats-game").value });
  const data = /** @type {Statistics | undefined} */ (reply.data);
  if (!data) return;
  const total = (/** @type {[string, number]} */ [name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, String(value)));
  const row = (/** @type {(string | number)[]} */ [name, ...cells]) =>
    make("tr", {}, make("th", { scope: "row" }, String(name)), ...cells.map((cell) => make("td", {}, String(cell))));
  const longest = Math.max(1, ...data.recent.map((game) => game.moves));
  const bar = (/** @type {Summary} */ { state, moves, title, detail }) => {
    const text = `${title}: ${detail}`;
    const item = make("li", { className: state, title: text }, make("span", { className: "unseen" }, text));
    item.style.height = `${8 + (92 * moves) / longest}%`;
    return item;
  };
  byId("stats-totals").replaceChildren(...Object.entries(data.totals).map(total));
  byId("stats-kinds").replaceChildren(...data.kinds.map(row));
  byId("stats-bests").replaceChildren(...data.bests.map(row));
  byId("stats-chart").replaceChildren(...data.recent.map(bar));
  byId("stats-recent").hidden = !data.recent.length;
}

/** @returns {Promise<string>} FileReader, unlike File.text, follows an editor's byte-order mark. */
const textOf = (/** @type {File} */ file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result));
    reader.readAsText(file);
  });

export function listenToStatistics(/** @type {Site} */ site, /** @type {Send} */ send) {
  byId("stats-game").onchange = () => showStatistics(send);

  byId("export").onclick = async () => {
    const data = /** @type {{text: string} | undefined} */ ((await send({ op: "export" })).data);
    if (!data) return;
    const href = URL.createObjectURL(new Blob([data.text], { type: "application/json" }));
    make("a", { href, download: "imperial-patience.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };

  const picker = byId("import-file");
  byId("import").onclick = () => picker.click();
  picker.onchange = async () => {
    const [file] = picker.files;
    if (!file) return;
    // The engine refuses a file by its size, so one that is too large is not even read.
    const text = file.size > site.importLimit ? "" : await textOf(file);
    picker.value = "";
    const reply = await send({ op: "import", text, size: file.size });
    const data = /** @type {{text: string, settings?: Record<string, unknown>} | undefined} */ (reply.data);
    if (data?.settings) change(data.settings);
    await showStatistics(send);
    setText(byId("import-result"), data?.text ?? "");
  };
}
