import { useId, type ComponentProps, type ReactNode } from "react";

import { Button } from "./Button";
import styles from "./Menu.module.css";

/** A button that drops down a list of links and buttons, given as its children. */
export function Menu({ label, children, ...button }: { label?: ReactNode } & ComponentProps<typeof Button>) {
  const id = useId();
  return (
    <>
      <Button variant="quiet" popoverTarget={id} {...button}>
        {label}
      </Button>
      <div
        id={id}
        popover="auto"
        role="presentation"
        className={styles.menu}
        onClick={(event) => event.currentTarget.hidePopover()}
      >
        {children}
      </div>
    </>
  );
}
