// The table's geometry.

interface Point {
  x: number;
  y: number;
  /** How much larger than usual a card here is drawn. */
  zoom?: number;
}

interface Grip {
  pile: string;
  index: number;
}

interface Layout {
  w: number;
  h: number;
  slots: Record<string, Point>;
  places: Record<string, Point[]>;
  crowded: Set<string>;
}
