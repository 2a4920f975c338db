// Splits an address into named fields, as people and mail programs leave it. The engine gives them their meaning.

const BEFORE_A_NAME = /[?&#]+(?:amp;)*\s*(?=[a-z]|$)/i;
const SENTENCE_END = /[\s.,;:!)\]}>"'’”»*]+$/;

function decoded(/** @type {string} */ text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // a stray "%"
  }
}

/** @param {string} tail everything from the "?" or "#" on @returns {Record<string, string>} */
export function fieldsOf(tail) {
  const parts = decoded(tail.replaceAll("+", " ")).split(BEFORE_A_NAME);
  const pairs = parts.filter(Boolean).map((part) => {
    const [name, ...value] = part.replace(SENTENCE_END, "").split("=");
    return [name.trim().toLowerCase(), value.join("=").trim()];
  });
  return Object.fromEntries(pairs.reverse()); // the first of a name counts
}

/** Any value as text that needs no escaping in an address, and back. */
export const packed = (/** @type {unknown} */ value) =>
  btoa(JSON.stringify(value)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** @returns {unknown} null if the text was cut short */
export function unpacked(/** @type {string} */ text) {
  try {
    return JSON.parse(atob(text.replaceAll("-", "+").replaceAll("_", "/")));
  } catch {
    return null;
  }
}
