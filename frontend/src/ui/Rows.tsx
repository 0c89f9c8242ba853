import type { ReactNode } from "react";

import { Paged, type PagedProps } from "./Paging";
import styles from "./Rows.module.css";

/** A list from the API, as a card of `Row`s. */
export function Rows<Item>({ children, ...list }: PagedProps<Item> & { children: (item: Item) => ReactNode }) {
  return <Paged {...list}>{(items) => <ul className={styles.rows}>{items.map(children)}</ul>}</Paged>;
}

export function Row({ actions, children }: { actions?: ReactNode; children: ReactNode }) {
  return (
    <li>
      <div className={styles.about}>{children}</div>
      {actions && <div className="row">{actions}</div>}
    </li>
  );
}
