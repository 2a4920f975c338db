// Written from patience.play.view by `python -m patience.site.typings`.

type Kind = "stock" | "waste" | "cell" | "tableau" | "foundation";

interface StockView {
  state: "cards" | "redeal" | "spent" | "empty";
  draws: number;
  passes: string;
}

interface TableView {
  deal: number | null;
  shape: "columns" | "cross";
  base: string;
  wholeSuits: boolean;
  piles: Record<string, Array<string>>;
  kinds: Record<string, Kind>;
  titles: Record<string, string>;
  labels: Record<string, string>;
  lifts: Record<string, Array<Array<string>>>;
  shaded: Record<string, number>;
  names: Record<string, string>;
  stock: StockView;
}
