// What the engine sends. docs/architecture.md explains each field.

type Piles = Record<string, string[]>;

interface View extends TableView {
  id: string;
  rev: number;
  game: string;
  kind: string;
  promise: string;
  daily: boolean;
  moves: number;
  ms: number;
  running: boolean;
  canUndo: boolean;
  canRedo: boolean;
  won: string;
  link: string;
  replay: string;
}

interface Pointing {
  pile: string;
  count: number;
  target: string;
}

interface Advice {
  text?: string;
  spoken?: string;
  buttons?: Record<string, string>;
  waiting?: boolean;
  live?: string;
  next?: string;
  interrupt?: string;
  point?: Pointing;
  strip?: { stops: number[]; won: number; lost: number; at: number };
}

interface Save {
  record: { id: string; rev: number; touched: boolean };
  base: number | null;
}

interface Query {
  where: Record<string, string | number>;
  latest: number | null;
}

interface Reply {
  query?: Query;
  view?: View;
  own?: boolean;
  visiting?: boolean;
  frames?: Piles[];
  say?: string;
  notice?: string;
  noticeSpoken?: string;
  advice?: Advice;
  busy?: boolean;
  saves?: Save[];
  setAside?: IDBValidKey[];
  data?: unknown;
}

interface Intent {
  op: string;
  [detail: string]: unknown;
}

interface Summary {
  id: string;
  state: string;
  moves: number;
  title: string;
  detail: string;
}

interface Statistics {
  totals: Record<string, number>;
  kinds: (string | number)[][];
  bests: (string | number)[][];
  recent: Summary[];
  daily: { streak: string; share: string };
}

// What the build puts in each game's page.
interface Files {
  assets: Record<string, string>;
  sizes: Record<string, number>;
}

interface Site {
  game: string;
  feedback: string;
  importLimit: number;
  openings: View[];
  backs: View;
}

// The page's own.
interface Spawned {
  worker: Worker;
  broken: Promise<string>;
}

interface Window {
  early: Spawned;
}
