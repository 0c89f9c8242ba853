import { useMutation } from "@tanstack/react-query";
import { useState, type ComponentProps, type ReactNode } from "react";

import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Form } from "./Form";

type ButtonProps = ComponentProps<typeof Button>;

/** A small button that makes one request. If that fails, a toast says why. */
export function ActionButton({ act, ...button }: { act: () => Promise<unknown> } & ButtonProps) {
  const { mutate, isPending } = useMutation({ mutationFn: act });
  return <Button small aria-busy={isPending} onClick={() => isPending || mutate()} {...button} />;
}

interface FormButtonProps<Name extends string> extends Pick<ButtonProps, "icon" | "variant" | "small"> {
  label: string;
  title: ReactNode;
  /** The caption of the dialog's own button, if it is not the label. */
  submit?: string;
  danger?: boolean;
  onSubmit: (values: Record<Name, string>, data: FormData) => Promise<unknown>;
  children: ReactNode;
}

/** A small button that opens a form in a dialog, which closes once the form has gone through. */
export function FormButton<Name extends string>(props: FormButtonProps<Name>) {
  const { label, title, submit = label, danger, onSubmit, children, ...button } = props;
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button small onClick={() => setOpen(true)} {...button}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          <Form<Name> {...{ submit, danger }} onSubmit={(...form) => onSubmit(...form).then(close)} onCancel={close}>
            {children}
          </Form>
        </Dialog>
      )}
    </>
  );
}
