import clsx from "clsx";
import type { ReactNode } from "react";

import styles from "./Notice.module.css";

export type Tone = "neutral" | "accent" | "info" | "warn" | "danger";

interface Props {
  tone?: Tone;
  children: ReactNode;
}

export function Notice({ tone = "info", children }: Props) {
  return (
    <div className={clsx(styles.notice, styles[tone])} role={tone === "danger" ? "alert" : "status"}>
      {children}
    </div>
  );
}

export function Badge({ tone = "neutral", children }: Props) {
  return <span className={clsx(styles.badge, styles[tone])}>{children}</span>;
}
