import { plural } from "@/ui/plural";

import { Line } from "./Agenda";
import styles from "./calendar.module.css";
import type { CalendarChanges } from "./events";
import { difference } from "./words";

const MOST_LISTED = 100;

/** Every event that a command would touch, or that a question found, with its dates spelt out. */
export function Outcome({ changes }: { changes: CalendarChanges }) {
  const { added, changed, removed, was, found, notes } = changes;
  const before = new Map(was.map((event) => [event.id, event]));
  const edits = added.length + changed.length + removed.length;
  const count = edits || changes.count;
  const first = <T,>(items: T[]) => items.slice(0, MOST_LISTED);
  const listed = [added, changed, removed, found].reduce((sum, items) => sum + first<unknown>(items).length, 0);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <section className={styles.outcome} aria-label={edits ? "What would change" : "Answer"} tabIndex={0}>
      <h2>{edits ? `${plural(edits, "event")} would change` : count ? plural(count, "event") : "No events"}</h2>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <ul className={styles.agenda}>
        {first(added).map((event) => (
          <Line key={event.id} event={event} mark="New" />
        ))}
        {first(changed).map((event) => (
          <Line key={event.id} event={before.get(event.id)!} mark="Change">
            <ins>→ {difference(before.get(event.id)!, event)}</ins>
          </Line>
        ))}
        {first(removed).map((id) => (
          <Line key={id} event={before.get(id)!} mark="Remove" />
        ))}
        {first(found).map((event) => (
          <Line key={event.id} event={event} />
        ))}
        {count > listed && <li className="muted">and {(count - listed).toLocaleString()} more</li>}
      </ul>
    </section>
  );
}
