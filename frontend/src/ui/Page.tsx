import clsx from "clsx";
import { useEffect, type ReactNode } from "react";

import styles from "./Page.module.css";

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · Naturalize`;
  }, [title]);
}

interface Props {
  title: string;
  /** Shown in place of the title, which still names the window. */
  heading?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  narrow?: boolean;
  children?: ReactNode;
}

/** An ordinary page: its heading, the window's title, and a column of content. */
export function Page({ title, heading = title, lead, actions, narrow, children }: Props) {
  useTitle(title);
  return (
    <div className={clsx(styles.page, narrow && styles.narrow)}>
      <div className={styles.heading}>
        <div>
          <h1>{heading}</h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
