import { useSearchParams } from "react-router";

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
