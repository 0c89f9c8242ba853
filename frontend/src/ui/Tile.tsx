import type { ReactNode } from "react";
import { Link } from "react-router";

import styles from "./Tile.module.css";

interface Props {
  to: string;
  title: ReactNode;
  cover: ReactNode;
  /** A control in the corner, which is not part of the link. */
  action?: ReactNode;
  /** A line under the title. */
  children: ReactNode;
}

/** A picture and its caption, all one link, for a `grid` list. */
export function Tile({ to, title, cover, action, children }: Props) {
  return (
    <li className={styles.card}>
      <div className={styles.cover} aria-hidden>
        {cover}
      </div>
      <div className={styles.caption}>
        <Link to={to}>{title}</Link>
        <p className="muted small">{children}</p>
      </div>
      <div className={styles.options}>{action}</div>
    </li>
  );
}
