import { plural } from "@/ui/plural";
import type { Voxel } from "@/voxels/cells";

import styles from "./contests.module.css";

/** What a target's colours are called, which no picture can tell. */
export function Palette({ cells }: { cells: Voxel[] }) {
  const counts = new Map<string, number>();
  for (const [, , , colour] of cells) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const colours = [...counts].toSorted(([, a], [, b]) => b - a);
  return (
    <ul className={styles.palette} aria-label="The target’s colours">
      {colours.map(([colour, voxels]) => (
        <li key={colour} title={plural(voxels, "voxel")}>
          <i style={{ background: colour }} /> <code>{colour}</code> <span className="muted">{voxels}</span>
        </li>
      ))}
    </ul>
  );
}
