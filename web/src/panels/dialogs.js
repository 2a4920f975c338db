// Opening the dialogs and filling them in.

import { change, settings } from "../device/settings.js";
import { announce, byId, make, setText } from "../dom.js";
import { listenToStatistics, showStatistics } from "./statistics.js";

/**
 * @param {Site} site
 * @param {() => View} view
 * @param {(intent: Intent) => Promise<Reply>} send
 * @returns {(name: string) => void} opens a dialog
 */
export function setUpDialogs(site, view, send) {
  const address = (/** @type {string} */ rest) => new URL(`./${rest}`, location.href).href;
  const statistics = async () => /** @type {Statistics | undefined} */ ((await send({ op: "stats" })).data);

  /** @type {Record<string, () => unknown>} */
  const fill = {
    menu() {
      if (!site.feedback) return;
      const { game, deal, moves, replay } = view();
      const link = new URL(site.feedback);
      link.searchParams.set(link.protocol === "mailto:" ? "subject" : "title", `Feedback on ${game}, deal ${deal}`);
      // Issue trackers refuse long addresses, so a very long game is cut short.
      const line = replay.length > 6000 ? replay.slice(0, replay.lastIndexOf(".", 6000)) : replay;
      link.searchParams.set("body", `\n\nGame: ${game}\nDeal: ${deal}\nMoves: ${moves}\n${address(line)}`);
      byId("feedback").href = link.href.replaceAll("+", "%20");
    },
    async deals() {
      setText(byId("deal-error"), "");
      const daily = (await statistics())?.daily;
      setText(byId("streak"), daily?.streak ?? "");
      byId("daily-result").hidden = !daily?.share;
      byId("daily-text").value = `${daily?.share} ${address("")}`;
    },
    async games() {
      const item = (/** @type {Summary} */ { id, title, detail }) => {
        const onclick = () => {
          closeDialogs();
          send({ op: "resume", attempt: id });
        };
        return make(
          "li",
          {},
          make("button", { type: "button", onclick }, make("b", {}, title), make("span", {}, detail)),
        );
      };
      const games = /** @type {Summary[]} */ ((await send({ op: "games" })).data ?? []);
      byId("games-list").replaceChildren(...games.map(item));
      byId("games-none").hidden = games.length > 0;
    },
    statistics: () => showStatistics(send),
    share() {
      byId("deal-link").value = address(view().link);
      byId("moves-link").value = address(view().replay);
    },
    embed() {
      const deal = byId("embed-deal").checked ? `&amp;deal=${view().deal}` : "";
      byId("snippet").value =
        `<iframe src="${address(`?embed${deal}`)}" title="${byId("name").textContent} solitaire" loading="lazy" ` +
        `allow="clipboard-write" style="width: 100%; height: 600px; border: 0"></iframe>`;
    },
    rules() {
      const copy = byId("about").cloneNode(true);
      for (const element of copy.querySelectorAll("[id]")) element.removeAttribute("id");
      byId("rules-text").replaceChildren(...copy.children);
    },
  };

  async function dealByNumber() {
    const { data } = await send({ op: "deal", deal: byId("deal-number").value });
    if (data) setText(byId("deal-error"), /** @type {{error: string}} */ (data).error);
    else closeDialogs();
  }

  async function copy(/** @type {HTMLButtonElement} */ button) {
    const field = byId(button.dataset.copy ?? "");
    field.select();
    let result = "Copied";
    try {
      await navigator.clipboard.writeText(field.value);
    } catch {
      result = "Selected: copy it";
    }
    const label = button.textContent;
    button.textContent = result;
    announce(result);
    if (label !== result) setTimeout(() => setText(button, label), 2000);
  }

  function showSettings() {
    for (const [name, value] of Object.entries(settings)) {
      for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (document.getElementsByName(name))) {
        input.checked = input.type === "checkbox" ? value === true : input.value === value;
      }
    }
  }

  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target }) => {
      const button = /** @type {HTMLElement} */ (target).closest("button");
      if (target === dialog || button?.matches(".close")) dialog.close();
      else if (button?.dataset.copy) copy(button);
    });
    dialog.addEventListener("change", ({ target }) => {
      const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
      if (name in settings) change({ [name]: type === "checkbox" ? checked : value });
    });
  }
  byId("deal-go").onclick = dealByNumber;
  byId("deal-number").onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    dealByNumber();
  };
  byId("embed-deal").onchange = fill.embed;
  addEventListener("settings", showSettings);
  showSettings();
  listenToStatistics(site, send);

  return (name) => {
    fill[name]?.();
    byId(`${name}-dialog`).showModal();
  };
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
