import styles from "./Segments.module.css";

interface Props<Value extends string> {
  label: string;
  /** Each choice's value and its caption. */
  options: Record<Value, string>;
  value: string;
  onChange: (value: Value) => void;
}

/** A row of choices of which one is on: a sort order, a period, a panel. */
export function Segments<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  return (
    <div className={styles.segments} role="group" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {options[option]}
        </button>
      ))}
    </div>
  );
}
