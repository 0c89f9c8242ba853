import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

import { Button } from "./Button";
import { usePage, useParam } from "./params";
import { Loaded } from "./States";

interface ListPage<Item> {
  count: number;
  next?: string | null;
  results: Item[];
}

export interface PagedProps<Item> {
  query: ComponentProps<typeof Loaded<ListPage<Item>>>["query"];
  empty: ReactNode;
  /** False for a short list beside the one that the address pages. */
  paged?: boolean;
}

/** A page of a list from the API, and the way to its other pages. */
export function Paged<Item>({
  query,
  empty,
  paged = true,
  children,
}: PagedProps<Item> & { children: (items: Item[]) => ReactNode }) {
  return (
    <Loaded query={query}>
      {(page) => (
        <>
          {page.results.length ? children(page.results) : empty}
          {paged && <Paging of={page} />}
        </>
      )}
    </Loaded>
  );
}

export function Paging({ of }: { of: { count: number; next?: string | null } }) {
  const page = usePage();
  const [, setPage] = useParam("page", "1");
  if (page === 1 && !of.next) return null;
  return (
    <nav className="row spread" aria-label="Pages">
      <Button small icon={ChevronLeft} disabled={page === 1} onClick={() => setPage(String(page - 1))}>
        Previous
      </Button>
      <span className="muted small">
        Page {page} · {of.count.toLocaleString()} in all
      </span>
      <Button small disabled={!of.next} onClick={() => setPage(String(page + 1))}>
        Next <ChevronRight aria-hidden />
      </Button>
    </nav>
  );
}
