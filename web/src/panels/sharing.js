// Links to the player's own game: to copy, to challenge a friend, to embed, to leave a frame, and for feedback.
import { EMBED_OPTIONS, embedded, wholeAddress } from "../device/address.js";
import { packed } from "../device/fields.js";
import { byId } from "../dom.js";
import { words } from "../words.js";
import { fillers } from "./dialogs.js";

const LONGEST_FEEDBACK = 6000; // issue trackers refuse long addresses

/** @param {string} address @param {string} game @param {Links} links */
function feedbackLink(address, game, { moves }) {
  const link = new URL(address);
  link.searchParams.set(link.protocol === "mailto:" ? "subject" : "title", `Feedback on ${game}`);
  const line = moves.length > LONGEST_FEEDBACK ? moves.slice(0, moves.lastIndexOf(".", LONGEST_FEEDBACK)) : moves;
  link.searchParams.set("body", `\n\n${wholeAddress(line)}`);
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
  address.search += "&preview";
  byId("embed-preview").src = address.href;
}

/** @param {Site} site @param {import("../engine/conversation.js").Conversation} conversation */
export function setUpSharing(site, conversation) {
  const ask = async () => (await conversation.send({ op: "share" })).links;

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
    byId("with-moves").hidden = links.moves === links.deal;
    byId("share-fields").disabled = false;
  };

  fillers.menu = async () => {
    const links = embedded && (await ask());
    if (links) byId("full-page").href = wholeAddress(links.moves);
  };

  // A frame's storage may be apart from the site's, so the record goes along. It is in the link only while that is
  // being followed, and not when it is copied.
  byId("full-page").onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    const address = byId("full-page").href;
    open(`${address}${address.includes("#") ? "&" : "#"}own=${packed(conversation.record)}`, "_blank", "noopener");
  };

  fillers.settings = async () => {
    const links = site.feedback && (await ask());
    if (links) byId("feedback").href = feedbackLink(site.feedback, site.game, links);
  };

  fillers.embed = async () => {
    const links = await ask();
    if (links && byId("embed-dialog").open) showEmbed(links.deal);
  };
  byId("embed-options").onchange = fillers.embed;
  byId("embed-dialog").addEventListener("close", () => byId("embed-preview").removeAttribute("src"));
}
