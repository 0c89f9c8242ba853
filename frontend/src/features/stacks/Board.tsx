import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

import styles from "./Board.module.css";
import { describe, type Colour, type Row } from "./messages";

/** Each colour has a mark of its own, as red, brown and orange look alike to many people. */
export function Block({ colour, change }: { colour: Colour; change?: "added" | "removed" }) {
  return <span className={clsx(styles.block, styles[colour], change && styles[change])} />;
}

interface Props extends ComponentProps<"figure"> {
  caption: ReactNode;
  row: Row;
  /** What the row was before, to show the difference. */
  from?: Row;
  /** Makes the stacks buttons. */
  onTouch?: (place: number) => void;
}

export function Board({ caption, row, from = row, onTouch, className, ...rest }: Props) {
  const stacks = row.map((stack, place) => {
    const before = from[place]!;
    const blocks = (before.length > stack.length ? before : stack).map((colour, height) => (
      <Block
        key={height}
        colour={colour}
        change={height >= stack.length ? "removed" : height >= before.length ? "added" : undefined}
      />
    ));
    return onTouch ? (
      <button
        key={place}
        type="button"
        className={styles.stack}
        aria-label={`Stack ${place + 1}: ${describe([before])}`}
        aria-pressed={stack.length !== before.length}
        onClick={() => onTouch(place)}
      >
        {blocks}
      </button>
    ) : (
      <span key={place} className={styles.stack}>
        {blocks}
      </span>
    );
  });

  return (
    <figure className={clsx(styles.board, className)} {...rest}>
      <figcaption>{caption}</figcaption>
      <div className={styles.row} {...(!onTouch && { role: "img", "aria-label": describe(row) })}>
        {stacks}
      </div>
    </figure>
  );
}
