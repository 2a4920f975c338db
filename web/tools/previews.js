// Draws the pictures for link previews with the page's own code: `previews.js OUT`.
// It is run beside pictures.json and courts.svg.
import { readFileSync, writeFileSync } from "node:fs";
import { createCanvas, loadImage, Path2D } from "@napi-rs/canvas";
import { Resvg } from "@resvg/resvg-js";
import { pictureOfHand, pictureOfTable } from "../src/table/picture.js";
import { colours } from "./colours.js";

const [WIDTH, HEIGHT] = [1200, 630];
const COURTS_ZOOM = 2;

const [out] = process.argv.slice(2);
Object.assign(globalThis, { Path2D, document: { createElement: () => createCanvas(1, 1) } });

const options = {
  fitTo: /** @type {const} */ ({ mode: "zoom", value: COURTS_ZOOM }),
  font: { loadSystemFonts: false },
};
const strip = new Resvg(readFileSync("courts.svg"), options).render().asPng();
/** @type {Inks} */
const inks = {
  deck: "classic",
  colours,
  ranks: "A 2 3 4 5 6 7 8 9 10 J Q K".split(" "),
  courts: /** @type {any} */ (await loadImage(strip)),
};

function write(/** @type {string} */ name, /** @type {(pen: Pen) => void} */ paint) {
  const canvas = createCanvas(WIDTH, HEIGHT);
  /** @type {any} */
  const pen = canvas.getContext("2d");
  pen.fillStyle = colours.felt;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  paint(pen);
  writeFileSync(`${out}/${name}.png`, canvas.toBuffer("image/png"));
}

write("preview", (pen) => pictureOfHand(pen, inks));
for (const [game, table] of Object.entries(JSON.parse(readFileSync("pictures.json", "utf8")))) {
  write(`preview-${game}`, (pen) => pictureOfTable(pen, table, inks));
}
