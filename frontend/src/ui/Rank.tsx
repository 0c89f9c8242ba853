import styles from "./Rank.module.css";

/** A place in a ranking. The first three stand out. */
export function Rank({ rank }: { rank: number }) {
  return (
    <span className={styles.rank} data-rank={rank}>
      {rank}
    </span>
  );
}
