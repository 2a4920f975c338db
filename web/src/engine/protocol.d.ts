// Written from patience.page.protocol by `python -m patience.site.typings`.

type Command = "hint" | "watch" | "verdict" | "rewind" | "review" | "practice" | "finish" | "end" | "run" | "hold" | "step" | "tick" | "replay" | "skip" | "scrub" | "try" | "better" | "way_on" | "prove" | "done" | "choices" | "choose" | "again" | "answer" | "next" | "play_on" | "close" | "follow" | "why_not" | "keep" | "longer" | "show" | "go_back" | "friend";

type Intent = Open | Plain | Named | House | Gesture | ReadPile | Correct | Page | Summarise | Press | Count | ListGames | ShowMonth | Merge | Backup;

interface Open {
  op: "open";
  game: string;
  fields: Record<string, string>;
  tab: string;
  painted?: PaintedTable;
}

interface Plain {
  op: "new" | "restart" | "leave" | "undo" | "redo" | "collect" | "clock" | "refresh" | "think" | "share" | "named";
}

interface Named {
  op: "deal" | "daily" | "puzzle" | "lesson" | "layout" | "resume";
  name: string;
}

interface House {
  op: "house";
  rules: Record<string, string>;
}

interface Gesture {
  op: "tap" | "drop";
  pile: string;
  target?: string;
  deal?: number | null;
  index?: number;
  card?: string;
}

interface ReadPile {
  op: "look";
  pile: string;
}

interface Correct {
  op: "correct";
  index: number;
  card: string;
}

interface Press {
  op: "coach";
  do: Command;
  value?: number | string;
}

interface Count {
  op: "stats";
  game: string;
  house?: Record<string, string>;
}

interface Summarise {
  op: "summary";
  game: string;
  shown?: string;
}

interface Page {
  op: "page";
  first: boolean;
}

interface ListGames {
  op: "games";
  most: number;
}

interface ShowMonth {
  op: "calendar";
  kind: "daily" | "puzzle";
  back: number;
}

interface Merge {
  op: "merge" | "conflict";
  values: Array<any>;
}

interface Backup {
  op: "backup";
  head: any;
  ours: Chosen;
}

interface EngineRequest {
  intent: Intent;
  turnsUp?: string;
  now: number;
  today: string;
  settings: Record<string, string | boolean>;
  clock: [string, number];
  queries: Array<Query>;
  records: Array<[any, any]>;
}

interface Said {
  text: string;
  spoken: string;
}

interface HostEvent {
  type: "deal" | "move" | "won" | "over";
  game: string;
  deal: number | null;
  moves: number;
  won?: boolean;
  home?: number;
  seconds?: number;
}

interface Reply {
  query?: Query;
  needsCoach?: boolean;
  view?: View;
  motion?: "deal" | "move";
  frames?: Array<Record<string, Array<string>>>;
  own?: boolean;
  record?: GameRecord;
  visiting?: boolean;
  address?: string;
  events?: Array<HostEvent>;
  say?: string;
  notice?: Said;
  refused?: boolean;
  offer?: "restart" | "daily" | "puzzle";
  which?: CardQuestion;
  advice?: Advice;
  busy?: boolean;
  saves?: Array<Save>;
  setAside?: Array<any>;
  manual?: Manual;
  quiet?: string;
  days?: Record<string, DaySummary>;
  summary?: FrontSummary;
  statistics?: Statistics;
  games?: GameList;
  calendar?: Calendar;
  links?: Links;
  intake?: Intake;
  chosen?: Chosen;
}

interface PaintedTable {
  id: string;
  deal: number | null;
  kind: string;
}

interface Chosen {
  values: Record<string, string | boolean>;
  changed: Record<string, number>;
}

interface Query {
  where?: Record<string, string | number>;
  latest?: number | null;
  paged?: boolean;
  attempts?: Array<string>;
}

interface View {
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
  id: string;
  game: string;
  kind: string;
  title: string;
  variant: string;
  promise: string;
  moves: number;
  movesText: string;
  score: string;
  ms: number;
  running: boolean;
  day: string;
  correctable: boolean;
  playing: number;
  canUndo: boolean;
  canRedo: boolean;
  won: boolean;
}

interface GameRecord {
  format: number;
  id: string;
  rev: number;
  writers: Record<string, number>;
  game: string;
  house: Record<string, string>;
  deal: number | null;
  layout: string;
  kind: string;
  day: string | null;
  late: boolean;
  lesson: string;
  moves: string;
  cursor: number;
  hinted: string;
  played: number;
  home: number;
  ms: number;
  aids: Array<string>;
  touched: boolean;
  updated: number;
  at: number;
  result: Win | null;
  loss: Loss | null;
  rival: Rival | null;
  marks: ReviewMarks | null;
  old_marks?: ReviewMarks;
}

interface CardQuestion {
  text: string;
  count: number;
  cards: Array<CardChoice>;
  named: Array<string>;
}

interface Advice {
  text?: string;
  spoken?: string;
  asked?: number;
  tone?: "right" | "wrong";
  buttons?: Array<Button>;
  closable?: boolean;
  progress?: number;
  point?: Pointing;
  instead?: Pointing;
  next?: Command;
  interrupt?: Command;
  live?: Button;
  result?: ResultPanel;
  review?: ReviewSheet;
  choices?: ChoiceSheet;
  clockStopped?: boolean;
}

interface Save {
  record: GameRecord | PracticeRecord;
  base: number | null;
}

interface Manual {
  reminder: string;
  sections: Array<[string, string]>;
  house: Record<string, string>;
  holds: Array<string>;
}

interface DaySummary {
  daily: "unplayed" | "tried" | "late" | "won";
  streak: number;
  puzzle: boolean;
}

interface FrontSummary {
  playing: number;
  days: Record<string, DaySummary>;
}

interface Statistics {
  variants: Array<Variant>;
  level: LevelPanel | null;
  practice: string;
  habits: Array<ListedHabit>;
  totals: Array<[string, number]>;
  kinds: Array<Array<string | number>>;
  bests: Array<Array<string | number>>;
  recent: Array<Summary>;
}

interface GameList {
  open: Array<ListedGame>;
  ended: Array<ListedGame>;
  more: boolean;
}

interface Calendar {
  month: string;
  weekdays: Array<string>;
  blanks: number;
  days: Array<CalendarDay>;
  earlier: boolean;
  streak: string;
  full: string;
}

interface Links {
  deal: string;
  moves: string;
  result: string;
  challenge: string;
}

interface Intake {
  saves: Array<Save>;
  outcomes: Array<"new" | "known" | "untouched" | "practice" | "later" | "damaged">;
  ids: Array<string>;
}

interface Win {
  at: number;
  order: number;
  ms: number;
  moves: number;
  aids: Array<string>;
}

interface Loss {
  at: number;
  order: number;
  stuck: boolean;
  cursor: number;
  aids: Array<string>;
}

interface Rival {
  moves: string;
  ms: number;
  aided: boolean;
}

interface ReviewMarks {
  accuracy: number | null;
  habits: Record<string, number>;
}

interface CardChoice {
  code: string;
  text: string;
  spoken: string;
  copies: number;
}

interface Button {
  label: string;
  do: Command | "new" | "restart" | "undo" | "leave" | "lesson" | "challenge" | "statistics" | "daily" | "puzzle";
  value?: number | string;
  quiet?: boolean;
}

interface Pointing {
  pile: string;
  count: number;
  target: string;
}

interface ResultPanel {
  won: boolean;
  title: string;
  news: Array<string>;
  detail: string;
  rows: Array<Array<string>>;
  buttons: Array<Button>;
}

interface ReviewSheet {
  glance: Headline | null;
  progress: number;
  chances: Array<number>;
  costs: Array<number>;
  falls: Array<number>;
  moves: number;
  at: number;
  where: string;
  nearby: Record<string, string>;
  buttons: Array<Button>;
  mistakes: Array<Finding>;
  habits: Array<Finding>;
  notes: Array<Finding>;
}

interface ChoiceSheet {
  note: string;
  ways: Array<WayOn>;
  chosen: number;
  buttons: Array<Button>;
}

interface PracticeRecord {
  format: number;
  id: string;
  rev: number;
  game: string;
  updated: number;
  progress: any;
}

interface Variant {
  house: Record<string, string>;
  title: string;
  shown: boolean;
}

interface LevelPanel {
  level: number;
  text: string;
  marks: Array<Summary>;
  habit: string;
  practise: string;
}

interface ListedHabit {
  id: string;
  name: string;
  rule: string;
}

interface Summary {
  id: string;
  state: "open" | "won" | "aided" | "lost";
  title: string;
  detail: string;
  at: number;
  moves: number;
  home: number;
  accuracy: number | null;
}

interface ListedGame {
  id: string;
  state: "open" | "won" | "aided" | "lost";
  title: string;
  detail: string;
  at: number;
  moves: number;
  home: number;
  accuracy: number | null;
  ids: Array<string>;
}

interface CalendarDay {
  date: string;
  number: number;
  state: "unplayed" | "tried" | "late" | "won";
  label: string;
  playable: boolean;
}

interface Headline {
  mark: number | null;
  luck: number;
  errors: number;
  remember: string;
  buttons: Array<Button>;
}

interface Finding {
  heading: string;
  text: string;
  buttons: Array<Button>;
}

interface WayOn {
  name: string;
  reason: string;
  spoken: string;
  costly: boolean;
}
