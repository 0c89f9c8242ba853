import { Fragment } from "react";

import styles from "./Phrase.module.css";

const SLOT_NAMES: Record<string, string> = {
  A: "action",
  C: "colour",
  D: "direction",
  N: "number",
  R: "property",
  S: "set",
  V: "value",
};

/** A rule's pattern, with its slots (the capitals) spelled out: `add C D` reads "add colour direction". */
export function Phrase({ pattern }: { pattern: string }) {
  return (
    <code className={styles.phrase}>
      {pattern.split(" ").map((token, index) => (
        <Fragment key={index}>
          {index > 0 && " "}
          {/^[A-Z]/.test(token) ? <var>{SLOT_NAMES[token] ?? token.toLowerCase()}</var> : token}
        </Fragment>
      ))}
    </code>
  );
}
