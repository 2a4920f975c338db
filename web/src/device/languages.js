// Offers the reader's own language, and keeps the game's address on the way to another.
import { keep, recall } from "./local.js";

const languageOf = (/** @type {string} */ tag) => tag.split("-")[0].toLowerCase();
const present = languageOf(document.documentElement.lang);

/** Whether the reader has picked this page's language over the others. */
export const isChosen = () => recall("language") === present;

/** The language that was picked, or else the first of the browser's that the site has. */
function offer() {
  const offers = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".offer")]);
  const available = [present, ...offers.map((each) => each.dataset.language)];
  const wanted = [recall("language"), ...navigator.languages.map(languageOf)].find((code) => available.includes(code));
  const shown = offers.find((each) => each.dataset.language === wanted);
  if (!shown || recall(`declined:${wanted}`)) return;
  shown.hidden = false;
  shown.querySelector("button")?.addEventListener("click", () => {
    keep(`declined:${wanted}`, true);
    shown.remove();
  });
  // Someone who starts to play has answered too, for this page.
  const passOver = (/** @type {Event} */ { target }) => shown.contains(/** @type {Node} */ (target)) || shown.remove();
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, passOver, { capture: true });
}

export function setUpLanguages() {
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[hreflang]"))) {
    link.addEventListener("click", () => {
      keep("language", link.hreflang);
      Object.assign(link, { search: location.search, hash: location.hash });
    });
  }
  offer();
}
