import { useSyncExternalStore } from "react";

type Theme = "light" | "dark";

const STORAGE_KEY = "theme";
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;
root.dataset.theme = localStorage.getItem(STORAGE_KEY) ?? "";

const systemTheme = (): Theme => (systemDark.matches ? "dark" : "light");

function subscribe(onChange: () => void) {
  const observer = new MutationObserver(onChange);
  observer.observe(root, { attributeFilter: ["data-theme"] });
  systemDark.addEventListener("change", onChange);
  return () => {
    observer.disconnect();
    systemDark.removeEventListener("change", onChange);
  };
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, () => (root.dataset.theme as Theme) || systemTheme());
}

/** Choosing the system's own theme goes back to following the system. */
export function setTheme(theme: Theme) {
  root.dataset.theme = theme === systemTheme() ? "" : theme;
  localStorage.setItem(STORAGE_KEY, root.dataset.theme);
}
