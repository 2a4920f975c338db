// The table's geometry, in CSS pixels.

type Pen = CanvasRenderingContext2D;
type DeckName = "classic" | "large";

interface Point {
  x: number;
  y: number;
  /** The size of a card here, as a share of the usual size. */
  zoom?: number;
  /** Only this much of a card is drawn here. */
  tab?: Tab;
}

/** A covered card cut down to its rank and suit. `size` is the rank's height, and a `stacked` suit is beneath it. */
interface Tab {
  w: number;
  h: number;
  size: number;
  stacked: boolean;
}

type Table = Pick<TableView, "shape" | "piles" | "kinds">;

interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

interface Grip {
  pile: string;
  index: number;
}

/** The table's size, and the player's choices about it. */
interface Space {
  width: number;
  height: number;
  leftHanded?: boolean;
  /** Whether the toolbar stands beside the table, on the side of that hand. */
  sideways?: boolean;
  oneRow?: boolean;
  /** A deck's name; anything else lets the size of the cards choose. */
  deck?: string;
}

/** How a pile opens out from its slot. */
interface Fan {
  way: "down" | "across";
  /** How far it may reach beyond one card. */
  room: number;
  /** What stays on the slot: 0 for the bottom card, 1 for the top card, 0.5 for the middle. */
  anchor: number;
  /** How wide a column's tabs may spread, if that is wider than a card. */
  breadth?: number;
  /** So many cards lie squared up at each step, as one deal of a stock does. */
  packet?: number;
}

interface Plan {
  w: number;
  h: number;
  /** Where each pile stands when it has at most one card. */
  slots: Record<string, Point>;
  /** A pile with no fan is squared up. */
  fans: Record<string, Fan>;
  /** The piles as the eye groups them, from the top row down. */
  rows: string[][];
  /** Boxes that together make the shape inlaid in the felt. */
  inlay: Box[];
}

interface Layout extends Plan {
  deck: DeckName;
  kinds: Table["kinds"];
  /** Where each card of each pile is, bottom card first. */
  places: Record<string, Point[]>;
}

/** What shows of a covered card: the strip along its top or its left edge, and what share of it. */
interface Part {
  side: "strip" | "edge";
  share: number;
}

/** What cards are drawn with. */
interface Inks {
  deck: DeckName;
  /** The colours of styles/colours.css, by name. */
  colours: Record<string, string>;
  /** What is printed for each rank, ace first. */
  ranks: string[];
  /** The strip of twelve court pictures, if it has loaded. */
  courts?: CanvasImageSource;
}

interface Marks {
  targets: string[];
  over?: string;
  picked?: { pile: string; count: number };
  hint?: MarkedMove;
  /** A worse move, to set beside the hint. */
  instead?: MarkedMove;
}

interface MarkedMove {
  pile: string;
  count: number;
  target: string;
}

/** Everything that one frame shows. */
interface Scene {
  pen: Pen;
  faces: import("./deck/faces.js").Faces;
  layout: Layout;
  view: Pick<TableView, "piles" | "base" | "stock"> & Partial<Pick<TableView, "wholeSuits" | "shaded">>;
  cards: Record<string, import("./motion.js").Card[]>;
}
