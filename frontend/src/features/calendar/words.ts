/** Events and changes, in words. */

import { plural } from "@/ui/plural";

import { dayOf, daysOn, isAllDay, onTheWall, titleOf, type CalendarChanges, type CalendarEvent } from "./events";

const MOST_NAMED = 3;

const format = (options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat([], { timeZone: "UTC", ...options });
const DAY = format({ weekday: "short", month: "short", day: "numeric" });
const DAY_AND_YEAR = format({ weekday: "short", month: "short", day: "numeric", year: "numeric" });
const CLOCK = format({ timeStyle: "short" });

function day(time: string): string {
  const date = onTheWall(time);
  return (date.getUTCFullYear() === new Date().getFullYear() ? DAY : DAY_AND_YEAR).format(date);
}

/** "Fri, Mar 12, 3:00 – 4:00 PM". */
export function when(event: CalendarEvent): string {
  const { start, end } = event;
  if (isAllDay(event))
    return daysOn(start, 1) === end ? `${day(start)}, all day` : `${day(start)} – ${day(daysOn(end, -1))}`;
  const [from, to] = [onTheWall(start), onTheWall(end)];
  if (dayOf(start) === dayOf(end)) return `${day(start)}, ${CLOCK.formatRange(from, to)}`;
  return `${day(start)}, ${CLOCK.format(from)} – ${day(end)}, ${CLOCK.format(to)}`;
}

export function particulars({ location, attendees }: CalendarEvent): string {
  return [location && `at ${location}`, attendees.length && `with ${attendees.join(", ")}`].filter(Boolean).join(" ");
}

const quoted = (event: CalendarEvent) => `“${titleOf(event)}”`;

/** What is different about an event, as it is to be. */
export function difference(was: CalendarEvent, now: CalendarEvent): string {
  return [
    when(was) !== when(now) && when(now).replace(`${day(was.start)}, `, ""),
    was.title !== now.title && quoted(now),
    was.location !== now.location && (now.location ? `at ${now.location}` : "no place"),
    was.attendees.join() !== now.attendees.join() && `with ${now.attendees.join(", ") || "nobody"}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function named(events: CalendarEvent[], count = events.length): string {
  const [first, last] = [events[0]!, events.at(-1)!];
  if (count === 1) return `${quoted(first)}, ${when(first)}`;
  const days = [...new Set([day(first.start), day(last.start)])].join(" to ");
  const titles = [...new Set(events.map(quoted))];
  const some = titles.length <= MOST_NAMED ? `: ${titles.join(", ")}` : "";
  return `${plural(count, "event")}${count === events.length ? `, ${days}` : ""}${some}`;
}

/** "Changes “Gym”, Mon, Mar 8, 7:00 – 8:00 PM → 9:00 – 10:00 PM". */
export function summary({ added, changed, removed, was, found, count }: CalendarChanges): string {
  const before = new Map(was.map((event) => [event.id, event]));
  const [first] = changed;
  const old = first && before.get(first.id)!;
  const parts = [
    added.length && `adds ${named(added)} ${added.length === 1 ? particulars(added[0]!) : ""}`.trim(),
    old &&
      (changed.length === 1
        ? `changes ${named([old])} → ${difference(old, first)}`
        : `changes ${plural(changed.length, "event")}, first ${named([old])} → ${difference(old, first)}`),
    removed.length && `removes ${named(removed.map((id) => before.get(id)!))}`,
    found.length && `finds ${named(found, count)}`,
  ];
  const text = parts.filter(Boolean).join("; ") || "no event fits that";
  return text[0]!.toUpperCase() + text.slice(1);
}
