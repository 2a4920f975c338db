// The list of games: those in progress, then those that are over.
import { renewFrontPage } from "../device/first-paint.js";
import { announce, byId, keepingFocus, make, setText } from "../dom.js";
import { lang, words } from "../words.js";

const AT_A_TIME = 30;

/** @param {Site} site @param {import("../engine/conversation.js").Conversation} conversation @param {() => void} onDeleted */
export function setUpGames(site, { send, saves }, onDeleted) {
  let most = AT_A_TIME;

  /** The first press asks, and the second deletes. */
  function deleteButton(/** @type {ListedGame} */ { ids, title }) {
    const button = make("button", { type: "button", className: "delete" }, words("DELETE"));
    button.setAttribute("aria-label", words("DELETE_GAME", { title }));
    button.onclick = () => {
      const confirm = make("button", { type: "button", className: "delete sure" }, words("DELETE_FOR_GOOD"));
      confirm.onclick = async () => {
        const deleted = await saves.delete(ids);
        onDeleted();
        await renewFrontPage(site.game, send);
        await show();
        if (deleted) announce(words("DELETED"));
        else setText(byId("games-error"), words("COULD_NOT_DELETE"));
      };
      button.replaceWith(confirm);
      confirm.focus();
    };
    return button;
  }

  function item(/** @type {ListedGame} */ game) {
    const when = new Date(game.at).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
    const lines = [make("b", {}, game.title), make("span", {}, game.detail), make("small", {}, when)];
    const open = make("button", { type: "button" }, ...lines);
    Object.assign(open.dataset, { do: "resume", value: game.id });
    return make("li", {}, open, deleteButton(game));
  }

  async function show() {
    const { games, unread } = await send({ op: "games", most });
    const known = !!games && !unread;
    setText(byId("games-error"), known ? "" : words("COULD_NOT_READ"));
    byId("games-none").hidden = !known || games.open.length + games.ended.length > 0;
    keepingFocus(byId("games-tab"), () => {
      for (const name of /** @type {const} */ (["open", "ended"])) {
        byId(`games-${name}`).replaceChildren(...(games?.[name] ?? []).map(item));
        byId(`games-${name}`).parentElement.hidden = !games?.[name].length;
      }
      byId("games-more").hidden = !games?.more;
    });
  }

  byId("games-more").onclick = () => {
    most += AT_A_TIME;
    show();
  };
  byId("show-games").onchange = () => {
    most = AT_A_TIME;
    show();
  };
}
