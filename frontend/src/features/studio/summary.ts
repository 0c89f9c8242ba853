import { plural } from "@/ui/plural";
import type { Cell, Voxel, VoxelChanges } from "@/voxels/cells";
import type { VoxelModel } from "@/voxels/model";

function described(voxels: readonly Voxel[]): string {
  const colour = voxels[0]![3];
  return plural(voxels.length, voxels.every((voxel) => voxel[3] === colour) ? `${colour} voxel` : "voxel");
}

function sameCells(some: readonly Cell[], others: readonly Cell[]): boolean {
  return some.length === others.length && some.every((cell, n) => cell.every((at, axis) => at === others[n]![axis]));
}

/** "Adds 3 red voxels, moves the selection". */
export function summary(model: VoxelModel, changes: VoxelChanges): string {
  const { added, removed, recoloured } = model.effectOf(changes);
  const selected = changes.selected ?? model.selected;
  const moves = selected.length === model.selected.length;
  const parts = [
    added.length && `adds ${described(added)}`,
    removed.length && `removes ${plural(removed.length, "voxel")}`,
    recoloured.length && `recolours ${plural(recoloured.length, "voxel")}`,
    !sameCells(selected, model.selected) &&
      (moves ? "moves the selection" : `selects ${plural(selected.length, "cell")}`),
  ];
  const text = parts.filter(Boolean).join(", ") || "changes nothing";
  return text[0]!.toUpperCase() + text.slice(1);
}
