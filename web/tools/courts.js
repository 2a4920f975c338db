// The twelve court pictures as one strip of SVG, in our colours.
import { readFileSync } from "node:fs";
import { optimize } from "svgo";
import { COURT } from "../src/table/deck/shapes.js";
import { colours } from "./colours.js";

const images = new URL("src/images/2color/", import.meta.resolve("@heruka_urgyen/react-playing-cards/package.json"));

/** @type {Record<string, string>} The pictures' own colours, and ours. */
const INKS = { "#FC4": "court-gold", red: "court-red", "#44F": "court-blue", black: "court-black" };

/** The originals are this high, and their edge cuts each head between these distances from the left. */
const HEIGHT = 260.8;
const CUTS = {
  JC: [35, 134],
  QC: [82.5, 149],
  KC: [42, 129.5],
  JD: [32.5, 140],
  QD: [80, 137.5],
  KD: [54, 141],
  JH: [43, 139.5],
  QH: [62, 140.5],
  KH: [40.5, 135],
  JS: [43, 140.5],
  QS: [53.5, 127],
  KS: [42, 141.5],
};

/** The top of a cap or crown, 100 wide, to stand on the cut. */
const HEADGEAR = {
  J: `<path fill="red" d="M0 1C-5-9 20-13 50-13S105-9 100 1"/><path fill="#FC4" d="M0 1Q50-7 100 1"/>`,
  Q: `<path fill="#FC4" d="M1-3L-2-12Q13-3 24-13Q37-3 50-14Q63-3 76-13Q87-3 102-12L99-3"/>
    <path fill="red" d="M0-4H100V1H0Z"/>`,
  K: `<path fill="#FC4" d="M0 1L-5-10Q11 1 22-11Q36 1 50-12Q64 1 78-11Q89 1 105-10L100 1"/>
    ${[-5, 22, 50, 78, 105].map((x) => `<circle fill="red" cx="${x}" cy="-12" r="2.6"/>`).join("")}`,
};

/** The picture inside a card's frame, without the card, its corners or its large pip. */
function picture(/** @type {[string, number[]]} */ [card, [left, right]], /** @type {number} */ place) {
  const svg = readFileSync(new URL(`${card}.svg`, images), "utf8");
  const symbols = svg.match(/<symbol id="(?!V).*?<\/symbol>/gs) ?? [];
  const layers = svg.match(/<use [^>]*width="164.8"[^>]*><\/use>/g) ?? [];
  const onTheCut = `translate(${left - COURT.w / 2} ${-HEIGHT / 2}) scale(${(right - left) / 100} 1)`;
  const headgear = [0, 180].map(
    (turn) => `<g transform="rotate(${turn}) ${onTheCut}" stroke="#44F" stroke-width=".8" stroke-linejoin="round">
      ${HEADGEAR[/** @type {keyof typeof HEADGEAR} */ (card[0])]}</g>`,
  );
  const middle = `translate(${COURT.w / 2 + place * COURT.pitch} ${COURT.h / 2})`;
  return `${symbols.join("")}<g transform="${middle}">${[...layers, ...headgear].join("")}</g>`;
}

export function courts() {
  const width = COURT.count * COURT.pitch;
  const strip = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    width="${width}" height="${COURT.h}" viewBox="0 0 ${width} ${COURT.h}">${Object.entries(CUTS).map(picture).join("")}</svg>`;
  // The pictures are 1300 units wide, so whole numbers are finer than any screen.
  const paths = { floatPrecision: 0, makeArcs: false, applyTransforms: false, smartArcRounding: false };
  const small = optimize(strip, { plugins: [{ name: "convertPathData", params: /** @type {{}} */ (paths) }] });
  return small.data.replace(/(fill|stroke)="(?!none)(.*?)"/g, (_, use, ink) => `${use}="${colours[INKS[ink]]}"`);
}
