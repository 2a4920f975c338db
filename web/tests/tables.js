// Tables and spaces for the tests of the layout.

// The table's share of three upright phones, two on their sides, and a desk.
export const PHONES = [
  { width: 360, height: 373 },
  { width: 375, height: 367 },
  { width: 390, height: 453 },
];
export const SIDEWAYS = [
  { width: 448, height: 300, sideways: true },
  { width: 448, height: 360, sideways: true },
];
export const DESK = { width: 1280, height: 602 };
export const USUAL = [...PHONES, ...SIDEWAYS, DESK];
export const SPACES = [
  ...USUAL,
  { width: 320, height: 240 },
  { width: 320, height: 380 },
  { width: 390, height: 632 },
  { width: 600, height: 340, sideways: true },
  { width: 768, height: 848 },
  { width: 1024, height: 592 },
  { width: 3840, height: 1925 },
];

export const cards = (faces, backs = 0) => [...Array(backs).fill("??"), ...Array(faces).fill("7H")];

const group = (letter, kind, count, pile) => Array.from({ length: count }, (_, i) => [letter + (i + 1), kind, pile]);
const STOCK_AND_WASTE = [
  ["s", "stock", cards(0, 9)],
  ["w", "waste", cards(40)],
];

/** A game with so many piles of each kind, some of which may be changed. */
const game =
  (shape, tableau, foundations, others = STOCK_AND_WASTE) =>
  (changed) => {
    const all = [
      ...others,
      ...group("t", "tableau", tableau, cards(1)),
      ...group("f", "foundation", foundations, cards(2)),
    ];
    const piles = Object.fromEntries(all.map(([name, , pile]) => [name, pile]));
    return { shape, piles: { ...piles, ...changed }, kinds: Object.fromEntries(all) };
  };

export const GAMES = {
  czarina: game("cross", 5, 4),
  emperor: game("columns", 10, 8),
  klondike: game("columns", 7, 4),
  maria: game("columns", 9, 8),
  "forty-and-eight": game("columns", 8, 8),
  freecell: game("columns", 8, 4, group("c", "cell", 4, cards(1))),
  spider: game("columns", 10, 8, [["s", "stock", cards(0, 50)]]),
  yukon: game("columns", 7, 4, []),
};

/** The game with tableau piles of every length, the same in every run. */
export function* positions(game) {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const { shape, kinds } = game();
  const tableau = Object.keys(kinds).filter((name) => kinds[name] === "tableau");
  for (let i = 0; i < 12; i++) {
    const pile = (faces) => cards(faces, faces && shape === "columns" ? below(7) : 0);
    yield game(Object.fromEntries(tableau.map((name) => [name, pile(below(i * 2 + 2))])));
  }
}
