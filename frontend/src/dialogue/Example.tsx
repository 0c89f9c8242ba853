import styles from "./Example.module.css";

/** A command that can be clicked. */
export function Example({ words, onClick }: { words: string; onClick: (words: string) => void }) {
  return (
    <button type="button" className={styles.example} onClick={() => onClick(words)}>
      <code>{words}</code>
    </button>
  );
}
