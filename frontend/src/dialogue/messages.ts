/** What the server says on a build's socket (docs/api.md), for any kind of world and its changes. */

export interface RuleRef {
  id: number;
  pattern: string;
  author: string | null;
}

export interface Candidate<Changes> {
  preview: string;
  program: string;
  changes: Changes;
  rules: RuleRef[];
  guess: string | null;
  scope: "plain" | "block" | "isolate";
}

export interface Completion {
  text: string;
  pattern: string;
  author: string | null;
}

export interface Diagnosis {
  understood: { text: string }[];
  unknown: string[];
  nearest: Completion[];
}

export interface Proposal {
  key: string;
  pattern: string;
  example: string;
  program: string;
  exists: boolean;
  blocked: boolean;
}

export interface Seat {
  definitions: { phrase: string; steps: string[] }[];
  recent: string[];
  can_undo: boolean;
  can_redo: boolean;
}

export interface BuildRef {
  id: number;
  name: string;
  community: string;
  owner: string;
  /** Set while it is an entry in a contest. */
  embargo: { pins_language: boolean } | null;
}

export type Message<Changes> =
  | { type: "state"; build: BuildRef; world: unknown; seat: Seat; version: number }
  | { type: "candidates"; candidates: Candidate<Changes>[]; more: boolean; diagnosis: Diagnosis | null }
  | { type: "completions"; completions: Completion[] }
  | { type: "proposals"; proposals: Proposal[] }
  | { type: "accepted" | "cancelled" | "changed"; changes: Changes | null; seat: Seat; version: number }
  | { type: "defining" | "queued" | "seat"; seat: Seat; version: number }
  | { type: "defined"; rules: RuleRef[]; seat: Seat; version: number }
  | { type: "taught"; phrase: string; author: string | null; rules: RuleRef[] }
  | { type: "built"; changes: Changes; by: string; words: string; own: boolean; version: number };

export type MessageOf<Type, Changes = unknown> = Message<Changes> & { type: Type };
