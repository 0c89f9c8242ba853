export const CHUNK = 16;
const SHIFT = 4;
const MASK = CHUNK - 1;
/** Chunks along an axis, counted from the middle: room for coordinates of ±8,192 in a 30-bit key. */
const HALF_SPAN = 512;

export interface Chunk {
  /** The chunk's lowest corner, in drawing space. */
  corner: readonly [x: number, y: number, z: number];
  /** Colours by `slot`. */
  colours: Map<number, string>;
}

function chunkKey(x: number, y: number, z: number): number {
  return (((x >> SHIFT) + HALF_SPAN) << 20) | (((y >> SHIFT) + HALF_SPAN) << 10) | ((z >> SHIFT) + HALF_SPAN);
}

function slot(x: number, y: number, z: number): number {
  return ((x & MASK) << (2 * SHIFT)) | ((y & MASK) << SHIFT) | (z & MASK);
}

export const slotX = (slot: number) => slot >> (2 * SHIFT);
export const slotY = (slot: number) => (slot >> SHIFT) & MASK;
export const slotZ = (slot: number) => slot & MASK;

/** Coloured cells in drawing space, stored sparsely by chunk. */
export class Grid {
  readonly chunks = new Map<number, Chunk>();
  size = 0;

  chunkAt(x: number, y: number, z: number): Chunk | undefined {
    return this.chunks.get(chunkKey(x, y, z));
  }

  get(x: number, y: number, z: number): string | undefined {
    return this.chunkAt(x, y, z)?.colours.get(slot(x, y, z));
  }

  /** Fills a cell, or with no colour clears it. */
  set(x: number, y: number, z: number, colour?: string) {
    const key = chunkKey(x, y, z);
    const chunk: Chunk = this.chunks.get(key) ?? { corner: [x & ~MASK, y & ~MASK, z & ~MASK], colours: new Map() };
    this.size -= chunk.colours.size;
    if (colour === undefined) chunk.colours.delete(slot(x, y, z));
    else chunk.colours.set(slot(x, y, z), colour);
    this.size += chunk.colours.size;
    if (chunk.colours.size) this.chunks.set(key, chunk);
    else this.chunks.delete(key);
  }
}

/** Adds the keys of the chunks whose faces or shading a cell affects: its own, and any that it touches. */
export function addChunksNear(keys: Set<number>, x: number, y: number, z: number) {
  for (let dx = -1; dx <= 1; dx += 2)
    for (let dy = -1; dy <= 1; dy += 2) for (let dz = -1; dz <= 1; dz += 2) keys.add(chunkKey(x + dx, y + dy, z + dz));
}
