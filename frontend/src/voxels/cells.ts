export type Cell = readonly [row: number, col: number, height: number];
export type Voxel = readonly [row: number, col: number, height: number, colour: string];

export interface VoxelWorld {
  cells: readonly Voxel[];
  selected?: readonly Cell[];
}

export interface VoxelChanges {
  filled: readonly Voxel[];
  cleared: readonly Cell[];
  /** The whole selection afterwards. */
  selected?: readonly Cell[] | null;
}

/** How a build differs from a target. */
export interface Ghost {
  missing: readonly Voxel[];
  extra: readonly (Cell | Voxel)[];
  /** With the colour that each should have. */
  wrong: readonly Voxel[];
}

export const DIRECTIONS = {
  left: [0, 1, 0],
  right: [0, -1, 0],
  back: [1, 0, 0],
  front: [-1, 0, 0],
  top: [0, 0, 1],
  bot: [0, 0, -1],
} as const satisfies Record<string, Cell>;

/** A cell's centre in drawing space, where x is rightwards, y up and z towards a viewer at the front. */
export function toSpace([row, col, height]: Cell | Voxel): [x: number, y: number, z: number] {
  return [-col, height, -row];
}

export function toCell(x: number, y: number, z: number): Cell {
  return [0 - z, 0 - x, y];
}

/** The core-language command that selects one cell, filled or empty: by its way `from` a cell, or from anywhere. */
export function selectCommand(cell: Cell, from?: Cell): string {
  const way = cell.map((at, axis) => at - (from?.[axis] ?? 0));
  const steps = Object.entries(DIRECTIONS).flatMap(([name, [row, col, height]]) => {
    const count = way[0]! * row + way[1]! * col + way[2]! * height;
    if (count <= 0) return [];
    return count === 1 ? `select ${name}` : `repeat ${count} select ${name}`;
  });
  return (from ? steps : ["select origin", ...steps]).join("; ") || "select this";
}
