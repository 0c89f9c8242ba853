/** Events and their changes. The server writes times in the user's zone, so their digits are the time on the wall. */

import type { Schemas } from "@/api/client";

export type CalendarEvent = Schemas["Event"];

export interface CalendarChanges {
  added: CalendarEvent[];
  changed: CalendarEvent[];
  removed: string[];
  selected: string[];
  /** The changed and the removed events, as they were. */
  was: CalendarEvent[];
  /** The answer to a question. Of a long one, only the part nearest to today. */
  found: CalendarEvent[];
  /** How many events the whole answer has. */
  count: number;
  notes: string[];
}

export const dayOf = (time: string) => time.slice(0, 10);
export const clockOf = (time: string) => time.slice(11, 16);
export const isAllDay = ({ start }: Pick<CalendarEvent, "start">) => !start.includes("T");
export const titleOf = ({ title }: CalendarEvent) => title || "(no title)";

/** A date whose UTC fields are the wall time. */
export const onTheWall = (time: string) => new Date(`${dayOf(time)}T${clockOf(time) || "00:00"}Z`);

export function daysOn(day: string, days: number): string {
  return dayOf(new Date(onTheWall(day).getTime() + days * 86_400_000).toISOString());
}

export function todayIn(timeZone: string): string {
  return new Intl.DateTimeFormat("sv", { timeZone }).format();
}

export function edited(events: CalendarEvent[], { added, changed, removed }: CalendarChanges): CalendarEvent[] {
  const gone = new Set([...removed, ...[...added, ...changed].map(({ id }) => id)]);
  return [...events.filter(({ id }) => !gone.has(id)), ...changed, ...added];
}

/** Where to look to see what some changes do. */
export function focusOf({ added, changed, was, found }: CalendarChanges): CalendarEvent[] {
  return [added, changed, was, found].find((events) => events.length) ?? [];
}
