// The colours of styles/colours.css by name, as a page with the usual settings has them.
import { readFileSync } from "node:fs";

const declared = [
  ...readFileSync(new URL("../styles/colours.css", import.meta.url), "utf8").matchAll(/--([\w-]+): (.*);/g),
];

/** @type {Record<string, string>} A colour's usual value comes first in the file. */
export const colours = Object.fromEntries(declared.reverse().map(([, name, value]) => [name, value]));
