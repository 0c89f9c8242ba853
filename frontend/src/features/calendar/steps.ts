/** Each edit by hand as a step in the core language, so that it can be undone, and can be part of a definition. */

import type { Duration } from "@fullcalendar/react";

import type { Dialogue } from "@/dialogue/dialogue";

import { clockOf, dayOf, daysOn, isAllDay, type CalendarChanges, type CalendarEvent } from "./events";

const LONGEST_TITLE_NAMED = 80;

export type Sketch = Omit<CalendarEvent, "id" | "repeats">;

const quoted = (text: string) => `"${text.replace(/["\\]/g, "\\$&")}"`;

/** By its title, which a definition can make a slot of. The view says which event of that title is meant. */
function nameOf({ title }: CalendarEvent): string {
  return title.trim() && title.length <= LONGEST_TITLE_NAMED ? quoted(title) : "the event";
}

function clock(time: string): string {
  const [hour, minute] = clockOf(time).split(":") as [string, string];
  return `${Number(hour) % 12 || 12}${minute === "00" ? "" : `:${minute}`}${Number(hour) < 12 ? "am" : "pm"}`;
}

/** Days are said apart from hours, since only they keep the time of day when the clocks change. */
export function shifts(verb: "move" | "extend", { days, milliseconds }: Duration): string[] {
  const minutes = milliseconds / 60_000;
  const time: [number, string] = minutes % 60 ? [minutes, "minute"] : [minutes / 60, "hour"];
  return [[days, "day"] as const, time]
    .filter(([count]) => count)
    .map(([count, unit]) => {
      const length = `${Math.abs(count)} ${unit}${Math.abs(count) === 1 ? "" : "s"}`;
      return count > 0 ? `${verb} by ${length}` : `${verb} ${length} earlier`;
    });
}

export function timing({ start, end }: Pick<Sketch, "start" | "end">): string {
  const allDay = isAllDay({ start });
  const last = allDay ? daysOn(end, -1) : dayOf(end);
  const hours = allDay ? "all day" : `from ${clock(start)} to ${clock(end)}`;
  return `on ${dayOf(start)} ${hours}${allDay || last !== dayOf(start) ? ` ending on ${last}` : ""}`;
}

/** The steps that make an event, or make one into another. */
export function stepsTo(now: Sketch, was?: Sketch): string[] {
  const had = was?.attendees ?? [];
  const details = [
    timing(now) !== (was && timing(was)) && timing(now),
    now.location !== (was?.location ?? "") && `at ${quoted(now.location)}`,
    ...had.filter((name) => !now.attendees.includes(name)).map((name) => `without ${quoted(name)}`),
    ...now.attendees.filter((name) => !had.includes(name)).map((name) => `with ${quoted(name)}`),
  ]
    .filter(Boolean)
    .join(" ");
  if (!was) return [`create ${quoted(now.title)} ${details}`];
  return [
    ...(now.title === was.title ? [] : [`update title ${quoted(now.title)}`]),
    ...(details ? [`set ${details}`] : []),
  ];
}

/** Throws if it is refused. */
export async function perform({ session }: Dialogue<CalendarChanges>, steps: string[], on?: CalendarEvent) {
  const words = [...(on ? [`select ${nameOf(on)}`] : []), ...steps].join("; ");
  const { candidates } = await session.query(words, { count: 1, draft: false, view: { pointing: on?.id } });
  const [first] = candidates;
  if (!first || first.guess) throw new Error("That edit could not be put into words. Check its dates.");
  if (first.changes.was.some(({ id }) => id !== on?.id)) throw new Error("That event has changed. Try again.");
  await session.accept(first.preview);
}
