import type { Cell, Voxel, VoxelChanges } from "./cells";
import { VoxelModel } from "./model";

/** A model that can be wound to any point of a history. It starts at the end. */
export class Reel {
  readonly model = new VoxelModel();
  private readonly forwards: VoxelChanges[];
  private readonly backwards: VoxelChanges[] = [];
  private at: number;

  constructor(frames: { changes: unknown }[]) {
    this.forwards = frames.map((frame) => frame.changes as VoxelChanges);
    for (const changes of this.forwards) {
      this.backwards.push(this.inverseOf(changes));
      this.model.apply(changes);
    }
    this.at = frames.length;
  }

  /** Shows the world after so many frames. However far that is, the geometry is rebuilt once. */
  seek(to: number) {
    const path = to < this.at ? this.backwards.slice(to, this.at).reverse() : this.forwards.slice(this.at, to);
    this.model.apply(...path);
    this.at = to;
  }

  private inverseOf(changes: VoxelChanges): VoxelChanges {
    const [filled, cleared]: [Voxel[], Cell[]] = [[], []];
    for (const [row, col, height] of [...changes.cleared, ...changes.filled]) {
      const colour = this.model.colourAt([row, col, height]);
      if (colour) filled.push([row, col, height, colour]);
      else cleared.push([row, col, height]);
    }
    return { filled, cleared };
  }
}
