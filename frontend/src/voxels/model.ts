import { toCell, toSpace, type Cell, type Voxel, type VoxelChanges, type VoxelWorld } from "./cells";
import { addChunksNear, Grid, slotX, slotY, slotZ } from "./grid";

/** Hears which chunks changed, or nothing when the whole world was replaced. */
type Listener = (chunks?: Set<number>) => void;

export function gridOf(cells: readonly (Cell | Voxel)[], colour?: string): Grid {
  const grid = new Grid();
  for (const cell of cells) grid.set(...toSpace(cell), colour ?? cell[3]);
  return grid;
}

/** A voxel world that changes in place, so that a change costs what it touches and not what the world holds. */
export class VoxelModel {
  grid = new Grid();
  selected: readonly Cell[] = [];
  /** Goes up with every change. */
  version = 0;
  private readonly listeners = new Set<Listener>();

  constructor(world: VoxelWorld = { cells: [] }) {
    this.reset(world);
  }

  reset(world: VoxelWorld) {
    this.grid = gridOf(world.cells);
    this.selected = world.selected ?? [];
    this.announce();
  }

  apply(...steps: VoxelChanges[]) {
    const chunks = new Set<number>();
    for (const changes of steps) {
      for (const cell of [...changes.cleared, ...changes.filled]) {
        const at = toSpace(cell);
        this.grid.set(...at, cell[3]);
        addChunksNear(chunks, ...at);
      }
      this.selected = changes.selected ?? this.selected;
    }
    this.announce(chunks);
  }

  colourAt(cell: Cell | Voxel): string | undefined {
    return this.grid.get(...toSpace(cell));
  }

  *cells(): Generator<Voxel> {
    for (const { corner, colours } of this.grid.chunks.values())
      for (const [slot, colour] of colours)
        yield [...toCell(corner[0] + slotX(slot), corner[1] + slotY(slot), corner[2] + slotZ(slot)), colour];
  }

  /** What some changes would do to this world, by kind. */
  effectOf(changes: VoxelChanges) {
    return {
      added: changes.filled.filter((voxel) => !this.colourAt(voxel)),
      recoloured: changes.filled.filter((voxel) => this.colourAt(voxel)),
      removed: changes.cleared,
    };
  }

  readonly subscribe = (listener: Listener) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  private announce(chunks?: Set<number>) {
    this.version += 1;
    for (const listener of this.listeners) listener(chunks);
  }
}
