// Writes the twelve court pictures as one strip, and the app's icons, into the folder given.
import { readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { courts } from "./courts.js";

const out = process.argv[2];
writeFileSync(`${out}/courts.svg`, courts());

const icon = readFileSync("icon.svg", "utf8");
writeFileSync(`${out}/icon.svg`, icon);
for (const value of [192, 512]) {
  const renderer = new Resvg(icon, { fitTo: { mode: "width", value }, font: { loadSystemFonts: false } });
  writeFileSync(`${out}/icon-${value}.png`, renderer.render().asPng());
}
