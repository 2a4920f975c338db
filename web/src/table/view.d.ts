// Written from patience.play.view by `python -m patience.site.typings`.

interface StockView {
  passes: string;
  empty: string;
}

interface TableView {
  deal: number | null;
  cross: boolean;
  base: string;
  fan: number;
  piles: Record<string, Array<string>>;
  labels: Record<string, string>;
  lifts: Record<string, Array<Array<string>>>;
  stock: StockView;
}
