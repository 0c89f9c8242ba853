import clsx from "clsx";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";

import { IconButton } from "./Button";
import styles from "./Toasts.module.css";

const LIFETIME_MS = 7000;
const MOST_SHOWN = 3;

interface Toast {
  id: number;
  message: ReactNode;
  tone: "accent" | "danger";
}

const useToasts = create<Toast[]>(() => []);
let lastId = 0;

function dismiss(id: number) {
  useToasts.setState((toasts) => toasts.filter((toast) => toast.id !== id), true);
}

export function toast(message: ReactNode, tone: Toast["tone"] = "accent") {
  const id = ++lastId;
  useToasts.setState((toasts) => [...toasts, { id, message, tone }].slice(-MOST_SHOWN), true);
  setTimeout(() => dismiss(id), LIFETIME_MS);
}

export function Toasts() {
  return (
    <section className={styles.toasts} aria-label="Notifications" aria-live="polite">
      {useToasts().map(({ id, message, tone }) => (
        <div key={id} className={clsx(styles.toast, styles[tone])}>
          <div>{message}</div>
          <IconButton label="Dismiss" icon={X} small onClick={() => dismiss(id)} />
        </div>
      ))}
    </section>
  );
}
