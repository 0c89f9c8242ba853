export const COLOURS = ["cyan", "brown", "red", "orange"] as const;
export type Colour = (typeof COLOURS)[number];
/** Stacks from left to right, each from bottom to top. */
export type Row = Colour[][];

export interface Rules {
  levels: string[];
  tasks_per_level: number;
  moves_per_task: number;
  learners: string[];
}

export interface Game {
  revision: number;
  learner: string;
  warm: boolean;
  shares: boolean;
  solved: number;
  scrolls: number;
  rounds: number;
  state: Row;
  goal: Row;
  moves: string[];
  /** The words last tried for the move in hand. */
  heard: string;
  /** How often a move of this task can still be reworded or undone for nothing. */
  free_tries: number;
}

export interface Gloss {
  word: string;
  uses: number;
  meanings: { text: string; chance: number }[];
}

export type Message =
  | { type: "state"; game: Game; rules: Rules }
  | { type: "changed"; game: Game }
  | { type: "picked"; game: Game; scrolls: number; solved: boolean }
  | { type: "candidates"; game: Game; candidates: Row[]; revision: number }
  | { type: "glossary"; words: Gloss[] };

export type MessageOf<Type> = Extract<Message, { type: Type }>;

export function describe(row: Row): string {
  return row.map((stack) => stack.toReversed().join(" on ") || "empty").join(", ");
}

export function same(one: Row, other: Row): boolean {
  return describe(one) === describe(other);
}
