/** The stretch of days on screen. Weeks begin on Monday, as they do for the server. */

import { dayOf, daysOn, onTheWall } from "./events";

export const UNITS = { day: "Day", week: "Week", month: "Month" };
export type Unit = keyof typeof UNITS;

export interface Period {
  unit: Unit;
  first: string;
  /** The day after the last. */
  end: string;
}

const mondayOf = (day: string) => daysOn(day, -((onTheWall(day).getUTCDay() + 6) % 7));

export function stepped(day: string, unit: Unit, steps: number): string {
  if (unit !== "month") return daysOn(day, steps * (unit === "week" ? 7 : 1));
  const date = onTheWall(day);
  return dayOf(new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + steps)).toISOString());
}

export function periodOf(day: string, unit: Unit): Period {
  const first = unit === "week" ? mondayOf(day) : stepped(day, unit, 0);
  return { unit, first, end: stepped(first, unit, 1) };
}

export const holds = ({ first, end }: Period, time: string) => first <= dayOf(time) && dayOf(time) < end;

/** A month is drawn as six whole weeks. */
export function drawnDays({ unit, first, end }: Period) {
  return unit === "month" ? { start: mondayOf(first), end: daysOn(mondayOf(first), 42) } : { start: first, end };
}

export function caption({ unit, first, end }: Period): string {
  const days = unit === "month" ? { month: "long" as const } : { month: "short" as const, day: "numeric" as const };
  const weekday = unit === "day" ? ("short" as const) : undefined;
  const format = new Intl.DateTimeFormat([], { timeZone: "UTC", year: "numeric", weekday, ...days });
  return format.formatRange(onTheWall(first), onTheWall(daysOn(end, -1)));
}
