// The colours that the canvas takes from styles/colours.css.

export const COLOUR_NAMES = [
  ...[
    "card",
    "card-edge",
    "shadow",
    "shade",
    "back",
    "back-edge",
    "gilt",
    "court-blue",
    "suit-C",
    "suit-D",
    "suit-H",
    "suit-S",
  ],
  ...["place", "home", "well", "inlay", "inlay-edge", "light", "hint", "against", "gold", "tag", "on-tag", "scrim"],
];

export function coloursOf(/** @type {Element} */ element) {
  const style = getComputedStyle(element);
  return Object.fromEntries(COLOUR_NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)]));
}
