// The page's own types. Those of the engine's messages are in engine/protocol.d.ts and table/view.d.ts.

/** A reply, and whether it was made without stored games that could not be read. */
type Answer = Reply & { unread?: boolean };

type Piles = TableView["piles"];

type Send = (intent: Intent, turnsUp?: string) => Promise<Answer>;

/** Does what a button or a key asks for, by name. */
type Act = (action: string, value?: number | string) => void;

// What the build puts in each game's page.
interface Files {
  assets: Record<string, string>;
  sizes: Record<string, number>;
}

interface Site {
  game: string;
  feedback: string;
  backup: { app: string; format: number; limit: number };
  openings: View[];
  backs: View;
  manual: Manual;
  lessons: { id: string; title: string }[];
}

interface Spawned {
  worker: Worker;
  broken: Promise<string>;
}

interface Window {
  early: Spawned;
}
