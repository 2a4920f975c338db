// Links to the player's own game: to copy, to challenge a friend, to embed, to leave a frame, and for feedback.
import { EMBED_OPTIONS, wholeAddress } from "../device/address.js";
import { packed } from "../device/fields.js";
import { byId } from "../dom.js";
import { words } from "../words.js";
import { fillers, showDialog } from "./dialogs.js";

const LONGEST_FEEDBACK = 6000; // issue trackers refuse long addresses

/** @param {string} address @param {Links} links */
function feedbackLink(address, { moves, record }) {
  const link = new URL(address);
  const { game, deal } = record;
  link.searchParams.set(link.protocol === "mailto:" ? "subject" : "title", `Feedback on ${game}, deal ${deal}`);
  const line = moves.length > LONGEST_FEEDBACK ? moves.slice(0, moves.lastIndexOf(".", LONGEST_FEEDBACK)) : moves;
  link.searchParams.set("body", `\n\nGame: ${game}\nDeal: ${deal}\n${wholeAddress(line)}`);
  return link.href.replaceAll("+", "%20");
}

function showEmbed(/** @type {string} */ dealLink) {
  const address = new URL(wholeAddress(byId("embed-deal").checked ? dealLink : ""));
  const options = EMBED_OPTIONS.map((name) => [name, byId(`embed-${name}`).value]).filter(([, value]) => value);
  address.search = ["embed", address.search.slice(1), ...options.map((pair) => pair.join("="))]
    .filter(Boolean)
    .join("&");
  const title = words("EMBED_TITLE", { game: byId("name").textContent });
  byId("snippet").value =
    `<iframe src="${address.href.replaceAll("&", "&amp;")}" title="${title}" loading="lazy" ` +
    `allow="clipboard-write; web-share" style="width: 100%; height: 600px; border: 0"></iframe>`;
  byId("embed-preview").src = address.href;
}

/** @param {Site} site @param {Send} send @returns {() => Promise<void>} shares the result */
export function setUpSharing(site, send) {
  const ask = async () => (await send({ op: "share" })).links;

  fillers.menu = async () => {
    const links = await ask();
    if (!links) return;
    byId("full-page").href = wholeAddress(
      `${links.deal}${links.deal.includes("#") ? "&" : "#"}own=${packed(links.record)}`,
    );
    if (site.feedback) byId("feedback").href = feedbackLink(site.feedback, links);
  };

  fillers.share = async () => {
    // Nothing can be copied until the engine has said which game this is.
    byId("share-fields").disabled = true;
    for (const field of byId("share-fields").querySelectorAll("textarea")) field.value = "";
    const links = await ask();
    if (!links) return;
    byId("deal-link").value = wholeAddress(links.deal);
    byId("moves-link").value = wholeAddress(links.moves);
    byId("challenge-text").value = `${links.result} ${wholeAddress(links.challenge)}`;
    byId("challenge").hidden = !links.result;
    byId("share-fields").disabled = false;
  };

  fillers.embed = async () => {
    const links = await ask();
    if (links && byId("embed-dialog").open) showEmbed(links.deal);
  };
  byId("embed-options").onchange = fillers.embed;
  byId("embed-dialog").addEventListener("close", () => byId("embed-preview").removeAttribute("src"));

  return async () => {
    const links = await ask();
    if (!links) return;
    try {
      await navigator.share({ text: links.result, url: wholeAddress(links.challenge) });
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "AbortError") showDialog("share");
    }
  };
}
