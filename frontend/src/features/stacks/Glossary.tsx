import { Empty } from "@/ui/States";
import { Table, type Column } from "@/ui/Table";

import styles from "./game.module.css";
import type { Gloss } from "./messages";

const COLUMNS: Column<Gloss>[] = [
  { header: "Word", cell: ({ word }) => <code dir="auto">{word}</code> },
  { header: "Said", cell: ({ uses }) => uses, numeric: true },
  {
    header: "The computer thinks",
    cell: ({ meanings }) =>
      meanings.length ? (
        <ul className={styles.meanings}>
          {meanings.map(({ text, chance }) => (
            <li key={text}>
              {text} <span className="muted">{Math.round(100 * chance)}%</span>
            </li>
          ))}
        </ul>
      ) : (
        <span className="muted">no idea yet</span>
      ),
  },
];

export function Glossary({ words }: { words: Gloss[] }) {
  return words.length ? (
    <Table caption="What your words mean" columns={COLUMNS} rows={words} rowKey={({ word }) => word} />
  ) : (
    <Empty title="No words yet">After your first move, this shows what the computer makes of each word.</Empty>
  );
}
