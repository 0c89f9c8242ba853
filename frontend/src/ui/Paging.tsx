import { ChevronLeft, ChevronRight } from "lucide-react";
import { useSearchParams } from "react-router";

import { Button } from "./Button";

/** A filter kept in the address, so that it can be linked to. Changing one goes back to the first page. */
export function useParam(name: string, fallback = ""): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  function set(value: string) {
    const next = new URLSearchParams(params);
    next.delete("page");
    if (value === fallback) next.delete(name);
    else next.set(name, value);
    setParams(next, { replace: name !== "page", preventScrollReset: name !== "page" });
  }
  return [params.get(name) ?? fallback, set];
}

/** A parameter that is one of the options' keys: the first, unless the address names another. */
export function useChoice<Value extends string>(name: string, options: Record<Value, string>) {
  const first = Object.keys(options)[0] as Value;
  const [value, set] = useParam(name, first);
  return [Object.hasOwn(options, value) ? (value as Value) : first, set] as const;
}

/** The page number in the address, to pass to a list query. */
export function usePage(): number {
  return Math.max(1, Number.parseInt(useParam("page")[0]) || 1);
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
