import clsx from "clsx";
import type { Key, ReactNode } from "react";

import styles from "./Table.module.css";

export interface Column<Row> {
  header: string;
  cell: (row: Row, index: number) => ReactNode;
  numeric?: boolean;
}

interface Props<Row> {
  /** Names the table for screen readers. */
  caption: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
  highlight?: (row: Row) => boolean;
}

export function Table<Row>({ caption, columns, rows, rowKey, highlight }: Props<Row>) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a wide table must scroll by keyboard
    <section className={styles.frame} aria-label={caption} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(({ header, numeric }) => (
              <th key={header} scope="col" className={clsx(numeric && styles.numeric)}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey(row)} className={clsx(highlight?.(row) && styles.highlight)}>
              {columns.map(({ header, cell, numeric }) => (
                <td key={header} className={clsx(numeric && styles.numeric)}>
                  {cell(row, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
