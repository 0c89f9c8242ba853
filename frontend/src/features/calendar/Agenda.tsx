import type { ReactNode } from "react";

import styles from "./calendar.module.css";
import { titleOf, type CalendarEvent } from "./events";
import { particulars, when } from "./words";

export function Line({ event, mark, children }: { event: CalendarEvent; mark?: string; children?: ReactNode }) {
  return (
    <li data-mark={mark}>
      <strong>{titleOf(event)}</strong> <span>{when(event)}</span>{" "}
      {children ?? <span className="muted">{particulars(event)}</span>}
    </li>
  );
}

/** A small calendar as a list. */
export default function Agenda({ world, label }: { world: { events: CalendarEvent[] }; label: string }) {
  return (
    <ul className={styles.agenda} aria-label={label}>
      {world.events.map((event) => (
        <Line key={event.id} event={event} />
      ))}
    </ul>
  );
}
