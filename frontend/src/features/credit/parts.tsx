import type { ReactNode } from "react";
import { Link } from "react-router";

import type { Schemas } from "@/api/client";
import { useCommunity } from "@/app/community";
import { Badge } from "@/ui/Notice";
import { Phrase } from "@/ui/Phrase";

import styles from "./credit.module.css";

export type Rule = Schemas["Rule"];

export function RuleLink({ rule: { id, pattern } }: { rule: Pick<Rule, "id" | "pattern"> }) {
  return (
    <Link className={styles.ruleLink} to={`/c/${useCommunity().slug}/rules/${id}`}>
      <Phrase pattern={pattern} />
    </Link>
  );
}

export function Status({ of: { status } }: { of: Pick<Rule, "status"> }) {
  if (status === "shared") return null;
  return (
    <Badge tone={status === "blocked" ? "danger" : "warn"}>{status === "pending" ? "awaiting approval" : status}</Badge>
  );
}

/** A row of large numbers, by caption. */
export function Figures({ of }: { of: Record<string, string | number> }) {
  return (
    <dl className={styles.figures}>
      {Object.entries(of).map(([caption, figure]) => (
        <div key={caption}>
          <dt>{caption}</dt>
          <dd>{figure.toLocaleString("en")}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Panel({ title, note, children }: { title: string; note?: ReactNode; children: ReactNode }) {
  return (
    <section className="card stack">
      <div className={styles.panelTitle}>
        <h2>{title}</h2>
        {note && <p className="muted small">{note}</p>}
      </div>
      {children}
    </section>
  );
}
