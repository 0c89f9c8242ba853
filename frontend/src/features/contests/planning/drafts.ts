import type { Schemas } from "@/api/client";

/** A round in the form. Its key outlasts the removal of others. */
export type Draft = Schemas["RoundPlanRequest"] & { key: number };

const HOUR_MS = 3_600_000;

export function later(at: string, milliseconds: number): string {
  return new Date(Date.parse(at) + milliseconds).toISOString();
}

/** The same rounds, all moved so that the first opens at the given time. */
export function startingAt(drafts: Draft[], start: string): Draft[] {
  const by = Date.parse(start) - Date.parse(drafts[0]!.opens_at);
  return drafts.map((draft) => ({
    ...draft,
    opens_at: later(draft.opens_at, by),
    ends_at: later(draft.ends_at, by),
    closes_at: draft.closes_at && later(draft.closes_at, by),
  }));
}

export function withAnother(drafts: Draft[]): Draft[] {
  const last = drafts.at(-1)!;
  const opens_at = last.closes_at ?? last.ends_at;
  const times = { opens_at, ends_at: later(opens_at, HOUR_MS) };
  return [...drafts, { key: last.key + 1, name: `Round ${drafts.length + 1}`, format: "target", ...times }];
}

/** Later rounds name their condition by number, so they are renumbered. */
export function without(drafts: Draft[], number: number): Draft[] {
  return drafts.toSpliced(number - 1, 1).map(({ requires, ...draft }) => ({
    ...draft,
    requires: !requires || requires === number ? null : requires - Number(requires > number),
  }));
}

export function inFormat(draft: Draft, format: Draft["format"]): Partial<Draft> {
  return { format, closes_at: format === "themed" ? later(draft.ends_at, HOUR_MS / 4) : undefined };
}

/** The items of a typed list. */
export function listed(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}
