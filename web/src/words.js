// The scripts' own messages. The build takes them from engine/patience/words/scripts/, in the page's language.
import { byId } from "./dom.js";

/** @type {{phrases: Record<string, string[]>, plurals: string}} */
const { phrases, plurals } = JSON.parse(byId("words").textContent);

export const { lang } = document.documentElement;

/** A message by name. If it has a plural, the argument `n` chooses the form, as `Language.translation` does. */
export function words(/** @type {string} */ name, /** @type {Record<string, string | number>} */ values = {}) {
  const n = Number(values.n);
  const forms = phrases[name];
  const form = forms[Number(plurals[n < 200 ? n : 100 + (n % 100)])] ?? forms.at(-1);
  return form.replace(/\{(\w+)\}/g, (_, key) => values[key].toLocaleString(lang));
}
