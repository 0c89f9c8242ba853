import { plural } from "@/ui/plural";
import type { Voxel } from "@/voxels/cells";

import styles from "./contests.module.css";

/** What a target's colours are called, which no picture can tell. */
export function Palette({ cells }: { cells: Voxel[] }) {
  const colours = [...Map.groupBy(cells, (voxel) => voxel[3])].toSorted(([, a], [, b]) => b.length - a.length);
  return (
    <ul className={styles.palette} aria-label="The target’s colours">
      {colours.map(([colour, voxels]) => (
        <li key={colour} title={plural(voxels.length, "voxel")}>
          <i style={{ background: colour }} /> <code>{colour}</code> <span className="muted">{voxels.length}</span>
        </li>
      ))}
    </ul>
  );
}
