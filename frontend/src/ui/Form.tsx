import { useMutation } from "@tanstack/react-query";
import { createContext, use, useId, type ComponentProps, type ReactNode } from "react";

import { ApiError } from "@/api/errors";

import { Button } from "./Button";
import styles from "./Form.module.css";
import { Notice } from "./Notice";

const FieldErrors = createContext<Record<string, string>>({});

interface FormProps<Name extends string> {
  /** Gets the fields' text by name. What it throws is shown in the form; when it succeeds, queries are refetched. */
  onSubmit: (values: Record<Name, string>, data: FormData) => Promise<unknown>;
  submit: string;
  danger?: boolean;
  onCancel?: () => void;
  children?: ReactNode;
}

export function Form<Name extends string>({ onSubmit, submit, danger, onCancel, children }: FormProps<Name>) {
  const { mutate, error, isPending, variables } = useMutation({
    mutationFn: (form: HTMLFormElement) => {
      const data = new FormData(form);
      return onSubmit(Object.fromEntries(data) as Record<Name, string>, data);
    },
    meta: { showsOwnError: true },
  });
  const fields = error instanceof ApiError ? error.fields : {};
  const shownAtField = Object.keys(fields).some((name) => variables?.elements.namedItem(name));

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate(event.currentTarget);
      }}
    >
      <FieldErrors value={fields}>{children}</FieldErrors>
      {error && !shownAtField && <Notice tone="danger">{error.message}</Notice>}
      <div className="row">
        <Button type="submit" variant={danger ? "danger" : "primary"} aria-busy={isPending}>
          {submit}
        </Button>
        {onCancel && (
          <Button variant="quiet" onClick={onCancel}>
            Cancel
          </Button>
        )}
      </div>
    </form>
  );
}

interface Labelled {
  label: string;
  name: string;
  hint?: ReactNode;
}

/** Ties a control to its label, its hint and the server's complaint about it. */
function Control({ label, name, hint, children }: Labelled & { children: (wiring: object) => ReactNode }) {
  const id = useId();
  const error = use(FieldErrors)[name];
  const describedBy = error || hint ? `${id}-note` : undefined;
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children({ id, name, "aria-invalid": Boolean(error), "aria-describedby": describedBy })}
      {error ? (
        <p id={describedBy} className={styles.error} role="alert">
          {error}
        </p>
      ) : (
        hint && <p id={describedBy}>{hint}</p>
      )}
    </div>
  );
}

export function Field({ label, name, hint, ...rest }: Labelled & ComponentProps<"input">) {
  return <Control {...{ label, name, hint }}>{(wiring) => <input {...wiring} {...rest} />}</Control>;
}

export function TextField({ label, name, hint, ...rest }: Labelled & ComponentProps<"textarea">) {
  return <Control {...{ label, name, hint }}>{(wiring) => <textarea rows={3} {...wiring} {...rest} />}</Control>;
}

export function SelectField({ label, name, hint, ...rest }: Labelled & ComponentProps<"select">) {
  return <Control {...{ label, name, hint }}>{(wiring) => <select {...wiring} {...rest} />}</Control>;
}

/** In `onSubmit`, read it with `data.has(name)`. */
export function Checkbox({ label, ...rest }: { label: ReactNode } & ComponentProps<"input">) {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" {...rest} />
      <span>{label}</span>
    </label>
  );
}
