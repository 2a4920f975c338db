// Paints the table as it lies, without anything that points at it or is above it.
import { landed, paintLying } from "./cards.js";
import { paintInlay, paintPlace, paintRim } from "./felt.js";

export function paintTable(/** @type {Scene} */ scene) {
  paintInlay(scene);
  for (const [name, pile] of Object.entries(scene.cards)) {
    if (scene.layout.kinds[name] === "foundation") paintRim(scene, name);
    if (!landed(pile) || pile[0].turn < 1 || pile[0].glide) paintPlace(scene, name);
  }
  paintLying(scene);
}
