import { useEffect, useRef } from "react";

import { Example } from "@/dialogue/Example";
import { MOD } from "@/dialogue/keys";

import styles from "./guides.module.css";
import { TOPICS } from "./topics";

const KEYS = {
  Enter: "Accept the reading in view",
  "↑ ↓": "Step through readings, or from an empty box through history",
  Tab: "Complete the phrase",
  Esc: "Clear the box",
  [`${MOD} Enter`]: "Teach what you typed",
  "Shift Enter": "Finish teaching",
  [`${MOD} Z`]: "Undo; with Shift, redo",
  "/": "Go to the command box",
  Click: "Select a cell; with Shift, the empty one beside it",
  Drag: "Orbit; with the right button or two fingers, pan",
};

export function Reference({ onRun }: { onRun: (words: string) => void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus(), []);
  return (
    <section className={styles.reference} aria-label="Reference">
      <h2 ref={heading} tabIndex={-1}>
        The core language
      </h2>
      <p>Every phrase comes down to these words. Click an example to run it; undo takes it back.</p>
      {Object.entries(TOPICS).map(([title, entries]) => (
        <div key={title}>
          <h3>{title}</h3>
          <dl>
            {entries.map(([words, meaning]) => (
              <div key={words}>
                <dt>
                  <Example words={words} onClick={onRun} />
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
      <div>
        <h3>Keys and mouse</h3>
        <dl className={styles.keys}>
          {Object.entries(KEYS).map(([key, meaning]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </div>
    </section>
  );
}
