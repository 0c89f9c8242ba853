import { ChevronRight, CornerDownLeft } from "lucide-react";
import { Fragment, useEffect, useId, useRef } from "react";
import { useStore } from "zustand";

import { Button, IconButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";

import { CandidateList, type Summarise } from "./CandidateList";
import styles from "./CommandBox.module.css";
import type { Dialogue } from "./dialogue";
import { useSession } from "./hooks";
import { actionFor, MOD, pageActionFor, tabCompletion } from "./keys";

interface Props<Changes> {
  dialogue: Dialogue<Changes>;
  summarise: Summarise<Changes>;
}

/** The box that commands are typed in, and below it all that answers them. */
export function CommandBox<Changes>({ dialogue, summarise }: Props<Changes>) {
  const { text, answer, completions, chosen, error, offer } = useStore(dialogue.store);
  const { definitions } = useSession(dialogue).seat;
  const input = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  const options = (answer?.candidates.length ?? 0) + completions.length;
  const completion = tabCompletion(dialogue);
  // Beside a command that is already whole, a tail would look like part of what Enter accepts.
  const unfinished = answer?.candidates.every((candidate) => candidate.guess);
  const tail = unfinished && completion?.startsWith(text) && completion.slice(text.length);

  useEffect(() => dialogue.attach(input.current!), [dialogue]);
  // On a narrow screen the open definitions may have come to lie over the box.
  useEffect(() => {
    if (definitions.length) input.current!.scrollIntoView({ block: "nearest" });
  }, [definitions.length]);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => act(event, pageActionFor(dialogue, event));
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [dialogue]);

  return (
    <div className={styles.command} data-defining={definitions.length > 0}>
      <p id={`${id}-prompt`} className={styles.prompt}>
        {definitions.length ? "Show what this means: " : "Say what you want"}
        {definitions.map(({ phrase }, depth) => (
          <Fragment key={depth}>
            {depth > 0 && <ChevronRight role="img" aria-label="and within it" />}
            <strong>{phrase}</strong>
          </Fragment>
        ))}
      </p>
      <div className={styles.box}>
        {/* It lies under the text, and gives the box its height. */}
        <div className={styles.tail} aria-hidden data-text={text}>
          <wbr />
          {tail || " "}
        </div>
        <textarea
          ref={input}
          rows={1}
          role="combobox"
          aria-label="Command"
          aria-describedby={`${id}-prompt`}
          aria-autocomplete="list"
          aria-expanded={options > 0}
          aria-controls={id}
          aria-activedescendant={chosen !== null && chosen < options ? `${id}-${chosen}` : undefined}
          placeholder={definitions.length ? "Type the next step" : "Type a command"}
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          enterKeyHint="go"
          spellCheck={false}
          value={text}
          onChange={(event) => dialogue.type(oneLine(event.target.value))}
          onKeyDown={(event) => act(event, actionFor(dialogue, event))}
        />
        <IconButton
          small
          variant="primary"
          label="Accept"
          icon={CornerDownLeft}
          disabled={!text.trim()}
          onClick={() => (dialogue.submit(), dialogue.focus())}
        />
      </div>
      {error && error !== answer?.refusal && <Notice tone="danger">{error}</Notice>}
      {offer && !text && (
        <Notice tone="accent">
          <p>
            Should <code>{offer.typed}</code> always mean <code>{offer.guess}</code>?
          </p>
          <Button small onClick={() => (dialogue.teach(), dialogue.focus())}>
            Make it a phrase <kbd>{MOD} Enter</kbd>
          </Button>
        </Notice>
      )}
      <CandidateList id={id} dialogue={dialogue} summarise={summarise} />
    </div>
  );
}

/** Lines that are pasted together are steps of one command. */
function oneLine(text: string): string {
  return text.includes("\n")
    ? text
        .trim()
        .split(/[;\s]*\n\s*/)
        .join("; ")
    : text;
}

function act(event: { preventDefault: () => void }, action?: () => unknown) {
  if (!action) return;
  event.preventDefault();
  action();
}
