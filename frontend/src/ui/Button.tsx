import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { Link } from "react-router";

import styles from "./Button.module.css";

interface Look {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  small?: boolean;
  icon?: LucideIcon;
}

function classes(variant: Look["variant"] = "secondary", small = false, className?: string) {
  return clsx(styles.button, styles[variant], small && styles.small, className);
}

export function Button({ variant, small, icon: Icon, className, children, ...rest }: Look & ComponentProps<"button">) {
  return (
    <button type="button" className={classes(variant, small, className)} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** A link that looks like a button. Give it `reloadDocument` for a download. */
export function LinkButton({
  variant,
  small,
  icon: Icon,
  className,
  children,
  ...rest
}: Look & ComponentProps<typeof Link>) {
  return (
    <Link className={classes(variant, small, className)} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </Link>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: { label: string; icon: LucideIcon } & ComponentProps<typeof Button>) {
  return <Button variant="quiet" aria-label={label} title={label} className={clsx(styles.icon, className)} {...rest} />;
}
