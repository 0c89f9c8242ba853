import type { ComponentProps, ReactNode } from "react";

import { Paging } from "./Paging";
import styles from "./Rows.module.css";
import { Loaded } from "./States";

interface ListPage<Item> {
  count: number;
  next?: string | null;
  results: Item[];
}

interface Props<Item> {
  query: ComponentProps<typeof Loaded<ListPage<Item>>>["query"];
  empty: ReactNode;
  /** False for a short list beside the one that the address pages. */
  paged?: boolean;
  children: (item: Item) => ReactNode;
}

/** A list from the API, as a card of `Row`s. */
export function Rows<Item>({ query, empty, paged = true, children }: Props<Item>) {
  return (
    <Loaded query={query}>
      {(page) => (
        <>
          {page.results.length ? <ul className={styles.rows}>{page.results.map(children)}</ul> : empty}
          {paged && <Paging of={page} />}
        </>
      )}
    </Loaded>
  );
}

export function Row({ actions, children }: { actions?: ReactNode; children: ReactNode }) {
  return (
    <li>
      <div className={styles.about}>{children}</div>
      {actions && <div className="row">{actions}</div>}
    </li>
  );
}
