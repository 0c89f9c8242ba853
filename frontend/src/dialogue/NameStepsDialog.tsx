import { useState } from "react";

import { Dialog } from "@/ui/Dialog";
import { Checkbox, Field, Form } from "@/ui/Form";

import styles from "./DefinitionStack.module.css";
import type { Dialogue } from "./dialogue";

interface Props<Changes> {
  dialogue: Dialogue<Changes>;
  steps: string[];
  onClose: () => void;
}

/** Turns steps that were already accepted into a phrase. They must run up to the latest, so one tick sets them all. */
export function NameStepsDialog<Changes>({ dialogue, steps, onClose }: Props<Changes>) {
  const [first, setFirst] = useState(steps.length - 1);

  async function name({ phrase }: Record<"phrase", string>) {
    await dialogue.session.define(phrase, steps.length - first);
    onClose();
    await dialogue.review();
  }

  return (
    <Dialog title="Name the last steps" onClose={onClose}>
      <Form submit="Continue" onSubmit={name} onCancel={onClose}>
        <Field
          label="Phrase"
          name="phrase"
          required
          autoComplete="off"
          autoCapitalize="none"
          hint="Values that are in both the phrase and its steps can be changed by whoever uses it."
        />
        <fieldset className={styles.choices}>
          <legend>Tick the step that it starts from</legend>
          {steps.map((words, index) => (
            <Checkbox
              key={index}
              label={<code>{words}</code>}
              checked={index >= first}
              onChange={() => setFirst(index === first ? Math.min(index + 1, steps.length - 1) : index)}
            />
          ))}
        </fieldset>
      </Form>
    </Dialog>
  );
}
