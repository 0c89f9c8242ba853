import { Box3, BufferAttribute, BufferGeometry, Color, Sphere, Vector3 } from "three";

import { CHUNK, slotX, slotY, slotZ, type Chunk, type Grid } from "./grid";

/** A chunk and the layer of cells around it. */
const PADDED = CHUNK + 2;
const STRIDE = [PADDED * PADDED, PADDED, 1] as const;
const solid = new Uint8Array(PADDED ** 3);
const padded = (x: number, y: number, z: number) => (x + 1) * STRIDE[0] + (y + 1) * STRIDE[1] + z + 1;

/** The light on a face, by axis and then by the side that it looks to. */
const DAYLIGHT = [0.72, 0.76, 0.6, 1, 0.68, 0.89];
/** The share of that light that reaches a corner with 0 to 3 voxels crowding it. */
const AMBIENT = [1, 0.84, 0.72, 0.6];

const FACES = DAYLIGHT.map((light, index) => {
  const [axis, side] = [index >> 1, index & 1];
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
  // prettier-ignore
  const anticlockwise = side ? [[0, 0], [1, 0], [1, 1], [0, 1]] : [[0, 0], [0, 1], [1, 1], [1, 0]];
  const corners = anticlockwise.map(([du = 0, dv = 0]) => ({
    at: new Vector3().setComponent(axis, side).setComponent(u, du).setComponent(v, dv),
    besideU: (2 * du - 1) * STRIDE[u]!,
    besideV: (2 * dv - 1) * STRIDE[v]!,
  }));
  return { axis, light, corners, ahead: (2 * side - 1) * STRIDE[axis]! };
});

const MOST_FACES = CHUNK ** 3 * FACES.length;
/** For each vertex: x, y, z within the chunk, and the face's axis. */
const vertices = new Uint8Array(MOST_FACES * 16);
/** For each vertex: red, green, blue, and the light on it. */
const shades = new Uint8Array(MOST_FACES * 16);
const triangles = new Uint32Array(MOST_FACES * 6);

function markSolid(grid: Grid, [cornerX, cornerY, cornerZ]: Chunk["corner"]) {
  solid.fill(0);
  for (const dx of [-CHUNK, 0, CHUNK])
    for (const dy of [-CHUNK, 0, CHUNK])
      for (const dz of [-CHUNK, 0, CHUNK])
        grid.chunkAt(cornerX + dx, cornerY + dy, cornerZ + dz)?.colours.forEach((_, slot) => {
          const x = slotX(slot) + dx;
          const y = slotY(slot) + dy;
          const z = slotZ(slot) + dz;
          if (Math.min(x, y, z) >= -1 && Math.max(x, y, z) <= CHUNK) solid[padded(x, y, z)] = 1;
        });
}

/** A chunk's exposed faces, shaded by the voxels around each corner. Null if it has none. */
export function meshChunk(grid: Grid, chunk: Chunk): BufferGeometry | null {
  markSolid(grid, chunk.corner);
  const rgbOf = new Map<string, number>();
  const bounds = new Box3();
  const cell = new Vector3();
  let faces = 0;

  chunk.colours.forEach((colour, slot) => {
    bounds.expandByPoint(cell.set(slotX(slot), slotY(slot), slotZ(slot)));
    if (!rgbOf.has(colour)) rgbOf.set(colour, new Color(colour).getHex());
    const rgb = rgbOf.get(colour)!;
    const here = padded(cell.x, cell.y, cell.z);
    for (const { axis, light, corners, ahead } of FACES) {
      const outside = here + ahead;
      if (solid[outside]) continue;
      let offset = faces * 16;
      let lean = 0;
      for (const { at, besideU, besideV } of corners) {
        const sides = solid[outside + besideU]! + solid[outside + besideV]!;
        const crowding = sides === 2 ? 3 : sides + solid[outside + besideU + besideV]!;
        lean = crowding - lean;
        vertices[offset] = cell.x + at.x;
        shades[offset++] = rgb >> 16;
        vertices[offset] = cell.y + at.y;
        shades[offset++] = rgb >> 8;
        vertices[offset] = cell.z + at.z;
        shades[offset++] = rgb;
        vertices[offset] = axis;
        shades[offset++] = 255 * light * AMBIENT[crowding]!;
      }
      // Splitting along the brighter diagonal keeps a dark corner from streaking across the face.
      const first = lean < 0 ? 1 : 0;
      for (let n = 0; n < 6; n++) triangles[faces * 6 + n] = faces * 4 + ((first + (n < 3 ? n : n - 1)) & 3);
      faces += 1;
    }
  });
  if (!faces) return null;

  const geometry = new BufferGeometry();
  geometry.setAttribute("vertex", new BufferAttribute(vertices.slice(0, faces * 16), 4));
  geometry.setAttribute("shade", new BufferAttribute(shades.slice(0, faces * 16), 4, true));
  geometry.setIndex(new BufferAttribute(triangles.slice(0, faces * 6), 1));
  bounds.max.addScalar(1);
  geometry.boundingBox = bounds;
  geometry.boundingSphere = bounds.getBoundingSphere(new Sphere());
  return geometry;
}
