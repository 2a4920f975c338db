// Written from patience.play.view by `python -m patience.site.typings`.

interface StockView {
  state: "cards" | "redeal" | "spent" | "empty";
  passes: string;
}

interface TableView {
  deal: number | null;
  shape: "columns" | "cross";
  base: string;
  piles: Record<string, Array<string>>;
  titles: Record<string, string>;
  labels: Record<string, string>;
  lifts: Record<string, Array<Array<string>>>;
  names: Record<string, string>;
  stock: StockView;
}
