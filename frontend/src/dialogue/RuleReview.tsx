import { useEffect } from "react";

import { Dialog } from "@/ui/Dialog";
import { Checkbox, Form } from "@/ui/Form";
import { Badge } from "@/ui/Notice";
import { Phrase } from "@/ui/Phrase";

import styles from "./DefinitionStack.module.css";
import type { Dialogue } from "./dialogue";
import type { Proposal } from "./messages";

interface Props<Changes> {
  dialogue: Dialogue<Changes>;
  phrase: string;
  proposals: Proposal[];
}

/** The rules that a definition would make, each tried on fresh values, for its author to keep or drop. */
export function RuleReview<Changes>({ dialogue, phrase, proposals }: Props<Changes>) {
  useEffect(() => dialogue.focus, [dialogue]);

  async function finish(_: unknown, form: FormData) {
    const drop = proposals.map(({ key }) => key).filter((key) => !form.getAll("keep").includes(key));
    if (drop.length && drop.length === proposals.length)
      throw new Error("Keep at least one rule, or there is nothing to teach.");
    await dialogue.finish(drop);
  }

  return (
    <Dialog wide title={`Teach “${phrase}”`} onClose={dialogue.closeReview}>
      <Form submit="Teach it" onSubmit={finish} onCancel={dialogue.closeReview}>
        <fieldset className={styles.choices}>
          <legend>These rules follow from your example. Untick any that does not mean what you would expect.</legend>
          {proposals.map(({ key, pattern, example, program, exists, blocked }) => (
            <div key={key} className={styles.rule}>
              <Checkbox
                name="keep"
                value={key}
                defaultChecked={!blocked}
                disabled={blocked}
                label={
                  <>
                    <Phrase pattern={pattern} />{" "}
                    {blocked ? (
                      <Badge tone="danger">blocked by a moderator</Badge>
                    ) : (
                      exists && <Badge>already known</Badge>
                    )}
                  </>
                }
              />
              <p>
                So <code>{example}</code> will mean <code>{program}</code>
              </p>
            </div>
          ))}
        </fieldset>
      </Form>
    </Dialog>
  );
}
