import type { ComponentProps } from "react";

import { Button } from "@/ui/Button";

import styles from "./guides.module.css";

/** A toolbar button, which is only its icon where there is little room. */
export function Tool({ label, ...button }: { label: string } & ComponentProps<typeof Button>) {
  return (
    <Button small variant="quiet" aria-label={label} title={label} className={styles.tool} {...button}>
      <span>{label}</span>
    </Button>
  );
}
