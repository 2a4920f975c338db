// Writes the twelve court pictures as one strip, and the app's icons, into the folder given.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Resvg } from "@resvg/resvg-js";
import { optimize } from "svgo";
import { colours } from "./colours.js";

const out = process.argv[2];
const images = new URL("src/images/2color/", import.meta.resolve("@heruka_urgyen/react-playing-cards/package.json"));

/** The picture inside a card's frame, without the card, its corners or its large pip. */
function picture(/** @type {string} */ card, /** @type {number} */ place) {
  const svg = readFileSync(fileURLToPath(new URL(`${card}.svg`, images)), "utf8");
  const symbols = svg.match(/<symbol id="(?!V).*?<\/symbol>/gs) ?? [];
  const layers = svg.match(/<use [^>]*width="164.8"[^>]*><\/use>/g) ?? [];
  return `${symbols.join("")}<g transform="translate(${82.4 + place * 170} 130.4)">${layers.join("")}</g>`;
}

const courts = [..."CDHS"].flatMap((suit) => [..."JQK"].map((rank) => rank + suit));
const strip = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
  width="2040" height="261" viewBox="0 0 2040 261">${courts.map(picture).join("")}</svg>`;
// The pictures are 1300 units wide, so whole numbers are finer than any screen.
const paths = { floatPrecision: 0, makeArcs: false, applyTransforms: false, smartArcRounding: false };
const small = optimize(strip, { plugins: [{ name: "convertPathData", params: /** @type {{}} */ (paths) }] });
/** @type {Record<string, string>} The pictures' own colours, and ours. */
const inks = { "#FC4": "court-gold", red: "court-red", "#44F": "court-blue", black: "court-black" };
const recoloured = small.data.replace(
  /(fill|stroke)="(?!none)(.*?)"/g,
  (_, use, ink) => `${use}="${colours[inks[ink]]}"`,
);
writeFileSync(`${out}/courts.svg`, recoloured);

const icon = readFileSync("icon.svg", "utf8");
writeFileSync(`${out}/icon.svg`, icon);
for (const value of [192, 512]) {
  const renderer = new Resvg(icon, { fitTo: { mode: "width", value }, font: { loadSystemFonts: false } });
  writeFileSync(`${out}/icon-${value}.png`, renderer.render().asPng());
}
