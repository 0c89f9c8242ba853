export const { format: percent } = new Intl.NumberFormat("en", { style: "percent" });

const DAY_MS = 86_400_000;

/** Captions for a time axis, as fine as the span of the times calls for. */
export function timeCaptions(times: { at: string }[], { hours = true } = {}): (time: { at: string }) => string {
  const days = (Date.parse(times.at(-1)?.at ?? "") - Date.parse(times[0]?.at ?? "")) / DAY_MS;
  const clock = hours && days < 30;
  const { format } = new Intl.DateTimeFormat(undefined, {
    day: "numeric",
    month: "short",
    ...(clock ? { hour: "numeric", minute: "2-digit" } : { year: "numeric" }),
    // Bars of a day or more begin at midnight in UTC.
    ...(!hours && { timeZone: "UTC" }),
  });
  return ({ at }) => format(new Date(at));
}
