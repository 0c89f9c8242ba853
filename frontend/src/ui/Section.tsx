import { useId, type ReactNode } from "react";

import styles from "./Section.module.css";

/** A part of a page of settings: what it is about, and beside that its controls. */
export function Section({ title, lead, children }: { title: string; lead: ReactNode; children: ReactNode }) {
  const id = useId();
  return (
    <section className={styles.section} aria-labelledby={id}>
      <div>
        <h2 id={id}>{title}</h2>
        <p className="muted small">{lead}</p>
      </div>
      <div className="stack">{children}</div>
    </section>
  );
}
