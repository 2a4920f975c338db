// Draws the front page's pictures, each when it comes near the window, in the player's own colours.
import { byId } from "./dom.js";
import { coloursOf } from "./table/colours.js";
import { pictureOfHand, pictureOfTable } from "./table/picture.js";
import { words } from "./words.js";

const { tables, courtsAt } = JSON.parse(byId("pictures").textContent);
const courts = Object.assign(new Image(), { src: courtsAt });

function draw(/** @type {HTMLCanvasElement} */ canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  // In a tall tile the table stays wide, and so keeps its familiar arrangement.
  canvas.height = Math.min(canvas.clientHeight, 0.75 * canvas.clientWidth) * devicePixelRatio;
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const inks = {
    colours: coloursOf(canvas),
    ranks: words("RANK_LETTERS").split(" "),
    courts: courts.naturalWidth ? courts : undefined,
  };
  const { table } = canvas.dataset;
  if (table) pictureOfTable(pen, tables[table], { ...inks, deck: "large" });
  else pictureOfHand(pen, { ...inks, deck: "classic" });
}

const near = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      near.unobserve(target);
      draw(/** @type {HTMLCanvasElement} */ (target));
    }
  },
  { rootMargin: "50%" },
);
const resized = new ResizeObserver((entries) => {
  for (const { target } of entries) near.observe(target);
});

function drawAll() {
  for (const canvas of document.querySelectorAll("canvas")) {
    near.observe(canvas);
    resized.observe(canvas);
  }
}

courts.addEventListener("load", drawAll);
courts.addEventListener("error", drawAll);
addEventListener("settings", () => courts.complete && drawAll());
