// The scripts' own messages. The build takes them from engine/patience/words/scripts/.
import { byId } from "./dom.js";

/** @type {Record<string, string[]>} */
const phrases = JSON.parse(byId("words").textContent);
const { lang } = document.documentElement;
const plurals = new Intl.PluralRules(lang);

/** A message by name. If it has a plural, the argument `n` chooses the form. */
export function words(/** @type {string} */ name, /** @type {Record<string, string | number>} */ values = {}) {
  const [one, other] = phrases[name];
  const form = other && plurals.select(Number(values.n)) !== "one" ? other : one;
  return form.replace(/\{(\w+)\}/g, (_, key) => values[key].toLocaleString(lang));
}
