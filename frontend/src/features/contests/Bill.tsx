import type { Schemas } from "@/api/client";

import styles from "./contests.module.css";

/** Where an entry's words go. */
export function Bill({ bill }: { bill: Schemas["Bill"] }) {
  return (
    <table className={styles.bill} aria-label="Word count">
      <tbody>
        <tr>
          <th scope="row">Words in commands</th>
          <td>{bill.commands}</td>
        </tr>
        {bill.phrases.map(({ phrase, words }, index) => (
          <tr key={index}>
            <th scope="row">
              Teaching <code>{phrase}</code>
            </th>
            <td>{words}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          <td>{bill.words}</td>
        </tr>
      </tfoot>
    </table>
  );
}
