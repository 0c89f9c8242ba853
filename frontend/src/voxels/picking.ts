import { Plane, Vector3, type Box3, type Ray } from "three";

import { toCell, type Cell } from "./cells";
import type { Grid } from "./grid";
import { GROUND_LEVEL } from "./materials";

const GROUND = new Plane(new Vector3(0, 1, 0), -GROUND_LEVEL);
const AXES = ["x", "y", "z"] as const;

export interface Hit {
  cell: Cell;
  /** The empty cell against the face that was hit. */
  beside: Cell;
}

/** The first voxel along a ray, found by stepping from cell to cell (Amanatides and Woo, 1987). */
export function voxelHit(ray: Ray, grid: Grid, bounds: Box3): Hit | null {
  const room = bounds.clone().expandByScalar(1);
  const start = room.containsPoint(ray.origin) ? ray.origin : ray.intersectBox(room, new Vector3());
  if (!start) return null;
  room.expandByScalar(1);
  const at = start.clone().round();
  const before = at.clone();
  const toNextWall = (axis: (typeof AXES)[number]) =>
    Math.abs((at[axis] + (ray.direction[axis] < 0 ? -0.5 : 0.5) - start[axis]) / ray.direction[axis]);

  while (room.containsPoint(at)) {
    if (grid.get(at.x, at.y, at.z)) return { cell: toCell(...at.toArray()), beside: toCell(...before.toArray()) };
    before.copy(at);
    const axis = AXES.reduce((nearest, next) => (toNextWall(next) < toNextWall(nearest) ? next : nearest));
    at[axis] += ray.direction[axis] < 0 ? -1 : 1;
  }
  return null;
}

/** The cell standing on the ground where a ray meets it, if that is within reach. */
export function groundHit(ray: Ray, reach: number): Hit | null {
  const point = ray.intersectPlane(GROUND, new Vector3());
  if (!point || point.distanceTo(ray.origin) > reach) return null;
  const cell = toCell(Math.round(point.x), 0, Math.round(point.z));
  return { cell, beside: cell };
}
