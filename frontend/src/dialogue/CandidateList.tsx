import { GraduationCap } from "lucide-react";
import { useEffect, useMemo, type ReactNode } from "react";
import { useStore } from "zustand";

import { Button } from "@/ui/Button";
import { Badge, Notice } from "@/ui/Notice";
import { Phrase } from "@/ui/Phrase";
import { plural } from "@/ui/plural";

import styles from "./CandidateList.module.css";
import { MOST_CANDIDATES, type Answer, type Dialogue } from "./dialogue";
import { MOD, tabCompletion } from "./keys";
import type { Candidate, Diagnosis } from "./messages";

/** Says in a few words what some changes would do. */
export type Summarise<Changes> = (changes: Changes) => string;

const SCOPES = { plain: null, block: "keeps the selection", isolate: "in isolation" };

interface Props<Changes> {
  id: string;
  dialogue: Dialogue<Changes>;
  summarise: Summarise<Changes>;
}

export function CandidateList<Changes>({ id, dialogue, summarise }: Props<Changes>) {
  const { answer, completions, chosen } = useStore(dialogue.store);
  const candidates = answer?.candidates ?? [];
  // A large change is slow to sum up, and the list is drawn again at every key.
  const summaries = useMemo(
    () => answer?.candidates.map(({ changes }) => summarise(changes)) ?? [],
    [answer, summarise],
  );
  const exact = candidates.some((candidate) => !candidate.guess);
  const active = chosen ?? (exact ? 0 : null);
  const takenByTab = tabCompletion(dialogue);

  // Only for stepping. While the builder types, the page holds still.
  useEffect(() => {
    if (chosen !== null) document.getElementById(`${id}-${chosen}`)?.scrollIntoView({ block: "nearest" });
  }, [id, chosen, answer]);

  return (
    <>
      <p className="visually-hidden" role="status">
        {answer && announcement(answer, summaries[0])}
      </p>
      {answer?.refusal && <Notice tone="danger">{answer.refusal}</Notice>}
      {answer?.diagnosis && <NotUnderstood diagnosis={answer.diagnosis} />}
      <div id={id} role="listbox" aria-label="Readings and phrases" hidden={!candidates.length && !completions.length}>
        {candidates.length > 0 && (
          <Group title={exact ? "Readings" : "Guesses"}>
            {candidates.map((candidate, index) => (
              <Option
                key={index}
                id={`${id}-${index}`}
                selected={index === active}
                onClick={() => (index === active ? dialogue.accept(candidate) : dialogue.choose(index))}
              >
                <Reading candidate={candidate} summary={summaries[index]!} open={index === active} />
              </Option>
            ))}
          </Group>
        )}
        {completions.length > 0 && (
          <Group title={candidates.length ? "You could also say" : "Nearest phrases"}>
            {completions.map(({ text, pattern, author }, index) => (
              <Option
                key={text}
                id={`${id}-${candidates.length + index}`}
                selected={candidates.length + index === active}
                onClick={() => dialogue.type(text)}
              >
                <div className={styles.line} title={pattern}>
                  <code>{text.replace(/^.*;/, "…;")}</code>
                  {text === takenByTab && <kbd aria-hidden>Tab</kbd>}
                  <span className={styles.aside}>{author}</span>
                </div>
              </Option>
            ))}
          </Group>
        )}
      </div>
      {answer && !answer.refusal && (
        <div className={styles.actions}>
          <Button
            small
            variant={exact ? "quiet" : "secondary"}
            icon={GraduationCap}
            onClick={() => (dialogue.teach(), dialogue.focus())}
          >
            {exact ? "Teach another meaning" : "Teach this phrase"} <kbd>{MOD} Enter</kbd>
          </Button>
          {answer.more && answer.count < MOST_CANDIDATES && (
            <Button small variant="quiet" onClick={() => (dialogue.askForMore(), dialogue.focus())}>
              More readings
            </Button>
          )}
        </div>
      )}
    </>
  );
}

function announcement({ candidates, refusal }: Answer<unknown>, summary?: string): string {
  const [first] = candidates;
  if (!first) return refusal ? "" : "Not understood.";
  if (first.guess) return `Not understood. The best guess is: ${first.guess}.`;
  return `${plural(candidates.length, "reading")}. The first: ${summary}.`;
}

function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div role="group" aria-label={title} className={styles.group}>
      <div className={styles.title} aria-hidden>
        {title}
      </div>
      {children}
    </div>
  );
}

function Option({ selected, ...rest }: { id: string; selected: boolean; onClick: () => void; children: ReactNode }) {
  return (
    <div
      role="option"
      tabIndex={-1}
      aria-selected={selected}
      className={styles.option}
      // The focus stays in the command box, which has the keys for this list.
      onMouseDown={(event) => event.preventDefault()}
      {...rest}
    />
  );
}

function Reading({ candidate, summary, open }: { candidate: Candidate<unknown>; summary: string; open: boolean }) {
  const { guess, rules, program, scope } = candidate;
  return (
    <>
      {guess && (
        <p className={styles.guess}>
          read as <code>{guess}</code>
        </p>
      )}
      <div className={styles.line}>
        <strong>{summary}</strong>
        {SCOPES[scope] && <Badge>{SCOPES[scope]}</Badge>}
        {open && <kbd aria-hidden>Enter</kbd>}
      </div>
      {open && (
        <div className={styles.reason}>
          {rules.map(({ id, pattern, author }) => (
            <p key={id}>
              <Phrase pattern={pattern} /> {author && `by ${author}`}
            </p>
          ))}
          <p className={styles.program} title={program}>
            {rules.length ? "means" : "Core language:"} <code>{program}</code>
          </p>
        </div>
      )}
    </>
  );
}

function NotUnderstood({ diagnosis: { understood, unknown } }: { diagnosis: Diagnosis }) {
  return (
    <dl className={styles.diagnosis}>
      <dt>Understood</dt>
      <dd>
        {understood.length ? understood.map(({ text }, index) => <code key={index}>{text}</code>) : "nothing yet"}
      </dd>
      <dt>New</dt>
      <dd data-new>
        {unknown.length ? unknown.map((word, index) => <code key={index}>{word}</code>) : "these words in this order"}
      </dd>
    </dl>
  );
}
