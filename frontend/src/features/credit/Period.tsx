import { useParam } from "@/ui/params";
import { Segments } from "@/ui/Segments";

const PERIODS = { "1": "Today", "7": "7 days", "30": "30 days", all: "All time", "..": "Dates" };

/** The moment at which a day begins where the viewer is: `days` after the date, or after today. */
function midnight(date: string | null, days: number): string | undefined {
  const moment = date === null ? new Date() : new Date(`${date}T00:00`);
  moment.setHours(24 * days, 0, 0, 0);
  return moment.getFullYear() > 1900 && moment.getFullYear() < 9999 ? moment.toISOString() : undefined;
}

/** The period in the address: a number of days, or `FIRST..LAST`, both included. */
export function usePeriod(): { since?: string; before?: string } {
  const [period] = useParam("period", "all");
  const [first = "", last] = period.split("..");
  if (last === undefined) return { since: midnight(null, 1 - Number(period)) };
  const [from, to] = first && last && last < first ? [last, first] : [first, last];
  return { since: midnight(from, 0), before: midnight(to, 1) };
}

export function PeriodChoice() {
  const [period, setPeriod] = useParam("period", "all");
  const [first, last] = period.split("..");
  return (
    <div className="row">
      <Segments label="Period" options={PERIODS} value={last === undefined ? period : ".."} onChange={setPeriod} />
      {last !== undefined && (
        <>
          <input
            type="date"
            aria-label="First day"
            defaultValue={first}
            onChange={({ target }) => setPeriod(`${target.value}..${last}`)}
          />
          <span className="muted small">to</span>
          <input
            type="date"
            aria-label="Last day"
            defaultValue={last}
            onChange={({ target }) => setPeriod(`${first}..${target.value}`)}
          />
        </>
      )}
    </div>
  );
}
