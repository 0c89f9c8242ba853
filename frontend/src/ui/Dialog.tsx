import clsx from "clsx";
import { X } from "lucide-react";
import { useId, useLayoutEffect, useRef, type ReactNode } from "react";

import { IconButton } from "./Button";
import styles from "./Dialog.module.css";
import { Form } from "./Form";

interface Props {
  title: ReactNode;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. Focus starts on its first control and goes back afterwards. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    return () => dialog.close();
  }, []);

  return (
    <dialog ref={ref} className={clsx(styles.dialog, wide && styles.wide)} aria-labelledby={titleId} onCancel={onClose}>
      <h2 id={titleId}>{title}</h2>
      <div className="stack">{children}</div>
      <IconButton label="Close" icon={X} small className={styles.close} onClick={onClose} />
    </dialog>
  );
}

/** Asks before something that cannot be taken back, and closes once it is done. */
export function ConfirmDialog({
  action,
  onConfirm,
  ...dialog
}: Props & { action: string; onConfirm: () => Promise<unknown> }) {
  return (
    <Dialog {...dialog}>
      <Form danger submit={action} onSubmit={() => onConfirm().then(dialog.onClose)} onCancel={dialog.onClose}>
        <div>{dialog.children}</div>
      </Form>
    </Dialog>
  );
}
