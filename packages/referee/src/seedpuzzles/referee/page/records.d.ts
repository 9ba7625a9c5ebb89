/** The parts of the API's answers that the page reads. /openapi.json has them in full. */

export interface Listing {
  key: string;
  kind: "daily" | "event";
  title: string;
  variant: string | null;
  level: string | null;
  phase: "upcoming" | "open" | "closed" | "released";
  opens_at: string;
  closes_at: string;
  released_at: string;
}

export interface Schedule {
  next_daily_at: string;
  dailies: Listing[];
  events: Listing[];
  practice: Listing[];
}

export interface Try {
  key: string;
  state: "running" | "right" | "wrong" | "missed" | "struck";
  seconds: number | null;
}

export interface Standing {
  streak: number;
  seconds: number;
}

export interface Profile {
  nickname: string;
  status: string;
  standing: Standing;
  rank: number | null;
  tries: Try[];
  needed: string[];
}

export interface Preview {
  rules: string;
  started_at: string | null;
}

export interface Field {
  name: string;
  label: string;
  x: number;
  y: number;
  size: number;
  given: number | null;
  mark: [number, number];
  cells: [number, number][];
  ends: [number, number][];
  clear: number;
}

export interface Layout {
  width: number;
  height: number;
  rules: string;
  values: number[];
  signs: string[];
  letters: string[];
  figures: { name: string; path: string; is_note: boolean }[];
  beams: string[][];
  round: boolean;
  fields: Field[];
  tallies: { name: string; x: number; y: number; width: number; height: number }[];
}

export interface Board {
  puzzle: Listing;
  view: { board: unknown };
  svg: string;
  scored: Try | null;
  layout: Layout | null;
}

export interface Verdict {
  right: boolean;
  seconds: number;
  standing: Standing;
}

export interface Feedback {
  solved: boolean;
  complete: boolean;
  faults: { cells: [number, number][]; text: string }[];
  candidates: [number, number, number][];
  used: string[];
}

export interface Coaching {
  lesson: {
    technique: string;
    nudge: string;
    moves: string[];
    removes: string[];
    frames: { text: string }[];
  };
  svg: string;
  frames: string[];
}

export interface Place {
  rank: number;
  nickname: string;
  streak?: number;
  seconds: number;
}

/** What a player has written on one board. */
export interface Work {
  entries: Record<string, number>;
  notes: Record<string, number[]>;
  crossed: string[];
  /** The moves that are ruled out, by lessons or by rubbing out pencil marks. */
  removed: string[];
  /** The typed answer, in a game that has no layout. */
  text: string;
}
