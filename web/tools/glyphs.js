// Writes src/table/deck/glyphs.js, the outlines of the ranks: `node tools/glyphs.js`.
// As outlines they are the same on every device, and the first paint waits for no font.
import { readFileSync, writeFileSync } from "node:fs";
import opentype from "opentype.js";

const CHARACTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const CAPITAL = 100;

const file = readFileSync("node_modules/@fontsource/roboto-slab/files/roboto-slab-latin-600-normal.woff");
const font = opentype.parse(new Uint8Array(file).buffer);
const size = (CAPITAL * font.unitsPerEm) / font.charToGlyph("H").getBoundingBox().y2;

const lines = [...CHARACTERS].map((character) => {
  const glyph = font.charToGlyph(character);
  const { x1, x2 } = glyph.getPath(0, 0, size).getBoundingBox();
  return `  ${character}: [${Math.round(x2 - x1)}, "${glyph.getPath(-x1, CAPITAL, size).toPathData(0)}"],`;
});
writeFileSync(
  "src/table/deck/glyphs.js",
  `// Written from Roboto Slab by \`node tools/glyphs.js\`.

/** @type {Record<string, [number, string]>} Each character's width and outline. A capital is ${CAPITAL} high. */
export const GLYPHS = {
${lines.join("\n")}
};
`,
);
