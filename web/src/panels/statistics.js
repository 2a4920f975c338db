// The statistics dialog, with export and import.
import { embedded } from "../device/address.js";
import { exportAll, importFile } from "../device/backup.js";
import { renewFrontPage } from "../device/first-paint.js";
import { byId, make, root, setText, tableRow } from "../dom.js";
import { lang, words } from "../words.js";
import { fillers } from "./dialogs.js";

const LOWEST_BAR = 6; // percent, so that every game can be seen

/** @param {string} id @param {Summary[]} games @param {(game: Summary) => [share: number, text: string]} measure */
function showChart(id, games, measure) {
  const bar = (/** @type {Summary} */ game) => {
    const [share, detail] = measure(game);
    const title = `${game.title}: ${detail}`;
    const item = make("li", { className: game.state, title }, make("span", { className: "unseen" }, title));
    item.style.height = `${LOWEST_BAR + (100 - LOWEST_BAR) * share}%`;
    return item;
  };
  byId(id).replaceChildren(...games.map(bar));
  byId(id).parentElement.hidden = !games.length;
}

function showLevel(/** @type {LevelPanel | null} */ panel) {
  const { level = "", text = "", marks = [], habit = "", practise = "" } = panel ?? {};
  setText(byId("level-mark"), String(level));
  setText(byId("level-text"), text);
  setText(byId("level-habit"), habit);
  byId("level-practise").dataset.value = practise;
  showChart("level-chart", marks, ({ accuracy, detail }) => [Number(accuracy) / 100, detail]);
}

function showHabits(/** @type {ListedHabit[]} */ habits) {
  const item = (/** @type {ListedHabit} */ { id, name, rule }) => {
    const button = make("button", { type: "button" }, make("b", {}, name), make("small", {}, rule));
    Object.assign(button.dataset, { do: "practice", value: id });
    return make("li", {}, button);
  };
  byId("stats-habits").replaceChildren(...habits.map(item));
  byId("stats-habits").parentElement.hidden = !habits.length;
}

function showFigures(/** @type {Statistics} */ { totals, kinds, bests, recent, practice }) {
  const total = (/** @type {[string, number]} */ [name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, value.toLocaleString(lang)));
  setText(byId("stats-practice"), practice);
  byId("stats-totals").replaceChildren(...totals.map(total));
  byId("stats-kinds").replaceChildren(...kinds.map(tableRow));
  byId("stats-bests").replaceChildren(...bests.map(tableRow));
  showChart("stats-chart", recent, ({ home, detail }) => [home, detail]);
}

function tell(/** @type {{text: string, failed?: boolean}} */ { text, failed }) {
  const result = byId("import-result");
  setText(result, text);
  result.classList.toggle("error", !!failed);
  result.scrollIntoView({ block: "nearest" });
}

/** @param {Site} site @param {import("../engine/conversation.js").Conversation} conversation */
export function setUpStatistics(site, conversation) {
  const [games, variants] = [byId("stats-game"), byId("stats-variant")];

  /** @param {Record<string, string>} [house] */
  async function show(house) {
    const { statistics, unread } = await conversation.send({ op: "stats", game: games.value, house });
    setText(byId("stats-error"), statistics && !unread ? "" : words("COULD_NOT_READ"));
    if (!statistics) return;
    const option = (/** @type {Variant} */ { title, house, shown }) =>
      new Option(title, JSON.stringify(house), false, shown);
    variants.replaceChildren(...statistics.variants.map(option));
    variants.hidden = statistics.variants.length < 2;
    showLevel(statistics.level);
    showHabits(statistics.habits);
    showFigures(statistics);
  }

  fillers.statistics = () => {
    byId("show-statistics").checked = true;
    setText(byId("import-result"), "");
    show();
  };
  byId("show-statistics").onchange = () => show();
  // Another game is practised on its own page.
  byId("statistics-tab").onclick = (/** @type {Event} */ event) => {
    const habit = /** @type {Element} */ (event.target).closest("[data-do=practice]")?.getAttribute("data-value");
    if (!habit || games.value === site.game) return;
    event.stopPropagation();
    location.assign(new URL(`${games.value}/?practice=${habit}${embedded ? "&embed" : ""}`, root));
  };
  addEventListener("marked", () => byId("statistics-dialog").open && show(JSON.parse(variants.value || "{}")));
  games.onchange = () => show();
  variants.onchange = () => show(JSON.parse(variants.value));

  byId("export").onclick = async () => {
    // The engine adds the time since the last move. If it has stopped, the export must not wait for it.
    if (byId("failure").hidden) await conversation.send({ op: "clock" });
    const exported = await exportAll(site.backup, conversation);
    exported.files.forEach((file, i) => {
      const href = URL.createObjectURL(file);
      make("a", { href, download: `${site.backup.app}${i ? `-${i + 1}` : ""}.json` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
    tell(exported);
  };

  const picker = byId("import-file");
  byId("import").onclick = () => picker.click();
  picker.onchange = async () => {
    const [file] = picker.files;
    if (!file) return;
    tell({ text: words("IMPORTING") });
    const meter = Object.assign(byId("import-progress"), { hidden: false, value: 0 });
    const imported = await importFile(file, site.backup, conversation, (value) => Object.assign(meter, { value }));
    picker.value = "";
    await show();
    meter.hidden = true;
    tell(imported);
    for (const { value } of games.options) await renewFrontPage(value, conversation.send);
  };
}
