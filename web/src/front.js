// The pages without a table. On the front page, it says how each game stands today.
import { setUpLanguages } from "./device/languages.js";
import { recall } from "./device/local.js";
import { storeForOffline } from "./device/offline.js";
import "./device/settings.js";
import { atMidnight, today } from "./device/today.js";
import { make } from "./dom.js";
import { words } from "./words.js";

/** @type {Record<string, string>} */
const DAILY = { won: words("FRONT_DAILY_WON"), tried: words("FRONT_DAILY_TRIED") };

/** A tile for several versions of a game stands for one: the hardest that is in progress, or else that has been played. */
function followVersion(/** @type {HTMLElement} */ tile) {
  const links = /** @type {HTMLElement[]} */ ([...tile.querySelectorAll("[data-version]")]);
  const summaryOf = (/** @type {HTMLElement} */ link) => recall(`summary:${link.dataset.version}`);
  const chosen = links.findLast((link) => summaryOf(link)?.playing > 0) ?? links.findLast(summaryOf) ?? links[0];
  if (!chosen) return;
  tile.dataset.game = chosen.dataset.version;
  for (const link of links) link.setAttribute("aria-current", String(link === chosen));
  for (const link of tile.querySelectorAll("a")) {
    if (!links.includes(link)) link.href = `${tile.dataset.game}/${link.search}`;
  }
}

/** From the summary that a game's page keeps. A day that it does not mention is unplayed. */
function showStanding(/** @type {HTMLElement} */ tile) {
  followVersion(tile);
  const summary = recall(`summary:${tile.dataset.game}`);
  const { daily, streak, puzzle } = summary?.days?.[today()] ?? {};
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

function showToday() {
  for (const tile of document.querySelectorAll("[data-game]")) showStanding(/** @type {HTMLElement} */ (tile));
}

setUpLanguages();
showToday();
atMidnight(showToday);
// A game may have been played in another tab, or while this page waited behind it.
for (const change of ["storage", "pageshow"]) addEventListener(change, showToday);
addEventListener("load", () => storeForOffline());
