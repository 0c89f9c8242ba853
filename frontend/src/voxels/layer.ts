import { Box3, Group, Mesh, type Material } from "three";

import { Grid } from "./grid";
import { meshChunk } from "./mesher";

/** A grid as drawn: one geometry a chunk, drawn once with each material. */
export class Layer extends Group {
  private readonly drawn = new Map<number, Mesh[]>();

  constructor(
    name: string,
    private readonly materials: Material[],
    /** Where its first material comes in the order of drawing. */
    private readonly order: number,
  ) {
    super();
    this.name = name;
  }

  /** Rebuilds the given chunks, or all of them. */
  show(grid: Grid, chunks = new Set([...this.drawn.keys(), ...grid.chunks.keys()])) {
    const start = performance.now();
    for (const key of chunks) {
      const old = this.drawn.get(key) ?? [];
      old[0]?.geometry.dispose();
      for (const mesh of old) this.remove(mesh);
      this.drawn.delete(key);

      const chunk = grid.chunks.get(key);
      const geometry = chunk && meshChunk(grid, chunk);
      if (!geometry) continue;
      const meshes = this.materials.map((material, pass) => {
        const mesh = new Mesh(geometry, material);
        mesh.position.set(...chunk.corner).subScalar(0.5);
        mesh.renderOrder = this.order + pass;
        // A shadow may be in sight when what casts it is not.
        mesh.frustumCulled = !material.stencilWrite;
        return mesh;
      });
      this.add(...meshes);
      this.drawn.set(key, meshes);
    }
    // For the browser's profiler, tests and benchmarks. Clearing it keeps the timeline from growing.
    performance.measure("mesh", { start, detail: { layer: this.name, chunks: chunks.size, cells: grid.size } });
    performance.clearMeasures("mesh");
  }

  addBoundsTo(bounds: Box3) {
    const box = new Box3();
    for (const [mesh] of this.drawn.values())
      bounds.union(box.copy(mesh!.geometry.boundingBox!).translate(mesh!.position));
  }

  dispose() {
    this.show(new Grid());
    for (const material of this.materials) material.dispose();
  }
}
