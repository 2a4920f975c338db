// The build puts this at the top of each game's page, so that Python starts before anything else has loaded.
import { byId } from "../dom.js";
import { addressOf, renew, spawn } from "./spawn.js";

window.early = spawn("default");

// The page's own script cannot report that it has not arrived whole.
const NEEDED = ["app.js", "site.css"];
let broken = false;

function noteFailure(/** @type {ErrorEvent} */ { target, filename }) {
  const { src, href } = /** @type {HTMLScriptElement & HTMLLinkElement} */ (target);
  broken ||= NEEDED.map(addressOf).includes(filename ?? src ?? href);
}

addEventListener("error", noteFailure, { capture: true });
addEventListener("load", () => {
  if (!broken) return;
  byId("failure-text").textContent = byId("not-loaded").textContent;
  byId("failure").hidden = false;
  byId("loading").hidden = true;
  byId("try-again").onclick = async () => {
    await renew(NEEDED);
    scrollTo(0, 0); // without its styles, the page has this button far down
    location.reload();
  };
});
