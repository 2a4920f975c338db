// The pages without a table. On the front page, it says how each game stands today.
import { setUpLanguages } from "./device/languages.js";
import { recall } from "./device/local.js";
import { storeForOffline } from "./device/offline.js";
import "./device/settings.js";
import { make } from "./dom.js";
import { words } from "./words.js";

/** @type {Record<string, string>} */
const DAILY = { won: words("FRONT_DAILY_WON"), tried: words("FRONT_DAILY_TRIED") };

/** From the summary that a game's page keeps. A day that it does not mention is unplayed. */
function showStanding(/** @type {HTMLElement} */ tile, /** @type {string} */ today) {
  const summary = recall(`summary:${tile.dataset.game}`);
  const { daily, streak, puzzle } = summary?.days?.[today] ?? {};
  const playing = summary?.playing > 0;
  const facts = [
    playing && words("FRONT_PLAYING", { n: summary.playing }),
    DAILY[daily],
    streak > 0 && words("FRONT_STREAK", { n: streak }),
    puzzle && words("FRONT_PUZZLE_SOLVED"),
  ];
  tile.querySelector(".standing")?.replaceChildren(...facts.flatMap((fact) => (fact ? make("li", {}, fact) : [])));
  tile.querySelector(".daily")?.classList.toggle("done", daily === "won");
  tile.querySelector(".puzzle")?.classList.toggle("done", !!puzzle);
  tile.classList.toggle("playing", playing);
}

let midnight = 0;

function showToday() {
  const now = new Date();
  const [year, month, day] = [now.getFullYear(), now.getMonth(), now.getDate()];
  const today = new Date(Date.UTC(year, month, day)).toISOString().split("T")[0];
  for (const tile of document.querySelectorAll("[data-game]")) showStanding(/** @type {HTMLElement} */ (tile), today);
  clearTimeout(midnight);
  midnight = setTimeout(showToday, new Date(year, month, day + 1).getTime() - now.getTime());
}

setUpLanguages();
showToday();
// A timer does not run while the device sleeps, or while the page waits behind a game.
for (const change of ["storage", "pageshow", "focus", "visibilitychange"]) addEventListener(change, showToday);
addEventListener("load", () => storeForOffline());
