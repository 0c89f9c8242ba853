import { Check, GraduationCap } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useStore } from "zustand";

import { Button } from "@/ui/Button";

import styles from "./DefinitionStack.module.css";
import type { Dialogue } from "./dialogue";
import { useSession } from "./hooks";
import type { Seat } from "./messages";
import { NameStepsDialog } from "./NameStepsDialog";
import { RuleReview } from "./RuleReview";

/** The open definitions, each within the last, or with none open the builder's recent steps. */
export function DefinitionStack<Changes>({ dialogue }: { dialogue: Dialogue<Changes> }) {
  const { definitions, recent } = useSession(dialogue).seat;
  const sending = useStore(dialogue.store, (state) => state.sending);
  const proposals = useStore(dialogue.store, (state) => state.proposals);
  const [naming, setNaming] = useState(false);
  const innermost = definitions.at(-1);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => void scroller.current?.scrollTo(0, scroller.current.scrollHeight), [recent, sending]);

  if (!innermost && !recent.length && !sending.length) return null;
  const title = innermost ? "Teaching" : "Your steps";
  return (
    <section className={styles.stack} aria-label={title} data-defining={Boolean(innermost)}>
      <header>
        <h2>{title}</h2>
        <Button small variant="quiet" icon={GraduationCap} disabled={!recent.length} onClick={() => setNaming(true)}>
          Name the last steps
        </Button>
      </header>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long list must scroll by keyboard */}
      <div ref={scroller} className={styles.scroller} tabIndex={0} role="group" aria-label="Steps">
        {innermost ? (
          <Nested definitions={definitions} sending={sending} />
        ) : (
          <Steps steps={recent} sending={sending} />
        )}
      </div>
      {innermost && (
        <footer className="row">
          <Button small variant="primary" icon={Check} disabled={!innermost.steps.length} onClick={dialogue.review}>
            Finish <kbd>Shift Enter</kbd>
          </Button>
          <Button small variant="quiet" onClick={() => (dialogue.cancel(), dialogue.focus())}>
            Cancel
          </Button>
        </footer>
      )}
      {naming && <NameStepsDialog dialogue={dialogue} steps={recent} onClose={() => setNaming(false)} />}
      {proposals && innermost && <RuleReview dialogue={dialogue} phrase={innermost.phrase} proposals={proposals} />}
    </section>
  );
}

function Nested({ definitions: [outer, ...inner], sending }: Pick<Seat, "definitions"> & { sending: string[] }) {
  return (
    <div className={styles.definition}>
      <h3>{outer!.phrase}</h3>
      <div className={styles.body}>
        <Steps steps={outer!.steps} sending={inner.length ? [] : sending} />
        {inner.length > 0 && <Nested definitions={inner} sending={sending} />}
        {!inner.length && !outer!.steps.length && !sending.length && (
          <p className="muted">Do it once, step by step. A step may be a new phrase too.</p>
        )}
      </div>
    </div>
  );
}

function Steps({ steps, sending }: { steps: string[]; sending: string[] }) {
  return (
    <ol className={styles.steps}>
      {steps.map((words, index) => (
        <li key={index}>
          <code>{words}</code>
        </li>
      ))}
      {sending.map((words, index) => (
        <li key={index} className="muted" aria-busy>
          <code>{words}</code> sending…
        </li>
      ))}
    </ol>
  );
}
