import { CloudAlert, Sprout, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

import { messageOf } from "@/api/errors";

import { Button } from "./Button";
import styles from "./States.module.css";

interface EmptyProps {
  title: string;
  icon?: LucideIcon;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ title, icon: Icon = Sprout, action, children }: EmptyProps) {
  return (
    <div className={styles.state}>
      <Icon aria-hidden />
      <p className={styles.title}>{title}</p>
      {children && <p className="muted">{children}</p>}
      {action}
    </div>
  );
}

function Failed({ error, retry }: { error: unknown; retry?: () => void }) {
  return (
    <div role="alert">
      <Empty title="That did not load" icon={CloudAlert} action={retry && <Button onClick={retry}>Try again</Button>}>
        {messageOf(error)}
      </Empty>
    </div>
  );
}

export function Loading() {
  return (
    <div className={styles.state} role="status" aria-busy>
      <span className={styles.spinner} />
      <span className="visually-hidden">Loading</span>
    </div>
  );
}

interface Query<Data> {
  data: Data | undefined;
  error: unknown;
  refetch: () => unknown;
}

/** Shows a query's data once it is there, and until then that it is loading or why it failed. */
export function Loaded<Data>({ query, children }: { query: Query<Data>; children: (data: Data) => ReactNode }) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failed error={query.error} retry={() => query.refetch()} /> : <Loading />;
}
