import { createContext, use, useEffect, useState } from "react";

import type { Round } from "./contest";
import styles from "./contests.module.css";
import { refetchContests } from "./live";

/** How many milliseconds the server's clock is ahead of this one. */
export const ServerClock = createContext(0);

export function useServerNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now + use(ServerClock);
}

const CLOCK = { weekday: "short", hour: "numeric", minute: "2-digit" } as const;
const TO_THE_MINUTE = new Intl.DateTimeFormat(undefined, {
  ...CLOCK,
  day: "numeric",
  month: "short",
  timeZoneName: "short",
});
const TO_THE_SECOND = new Intl.DateTimeFormat(undefined, { ...CLOCK, second: "2-digit" });

/** In the viewer's zone. */
export function Moment({ at, seconds }: { at: string; seconds?: boolean }) {
  const moment = new Date(at);
  return (
    <time dateTime={at} title={moment.toLocaleString()}>
      {(seconds ? TO_THE_SECOND : TO_THE_MINUTE).format(moment)}
    </time>
  );
}

export function nextDeadline(round: Round): [what: string, at: string] | undefined {
  if (round.phase === "upcoming") return ["Opens", round.opens_at];
  if (round.phase === "open") return ["Ends", round.ends_at];
  if (round.phase === "voting") return ["Voting ends", round.closes_at];
}

function spelled(seconds: number): string {
  const days = Math.floor(seconds / 86_400);
  const clock = new Date(seconds * 1000).toISOString().slice(11, 19);
  return days ? `${days} d ${clock}` : clock;
}

/** The time to a round's next deadline. When that comes, the page asks what happens next. */
export function Countdown({ round }: { round: Round }) {
  const [what, at] = nextDeadline(round) ?? [];
  const now = useServerNow();
  const left = at ? Math.max(0, Math.ceil((Date.parse(at) - now) / 1000)) : undefined;
  const due = left === 0;
  useEffect(() => {
    if (!due) return;
    // Spread out, as everyone's countdown ends at once.
    const timer = setInterval(refetchContests, 500 + 1500 * Math.random());
    return () => clearInterval(timer);
  }, [due]);

  return (
    left !== undefined && (
      <p role="timer" className={styles.countdown} data-urgent={left < 300}>
        <span>{what} in</span> <strong>{spelled(left)}</strong>
      </p>
    )
  );
}
