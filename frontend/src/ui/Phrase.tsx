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
      {pattern
        .split(/([A-Z]+)/)
        .map((part, index) => (index % 2 ? <var key={index}>{SLOT_NAMES[part] ?? part.toLowerCase()}</var> : part))}
    </code>
  );
}
