import { useEffect, useRef } from "react";

import { toSpace, type Cell, type Voxel, type VoxelWorld } from "./cells";
import { gridOf } from "./model";

type Point = readonly [x: number, y: number, z: number];

const TURN = 0.6;
const TILT = 0.46;
const MARGIN = 0.86;
/** So that a lone voxel does not fill the picture. */
const LEAST_CELLS_ACROSS = 4;
const SELECTION = "#2f7bff";

/** The three faces that the camera sees: the way each looks, its corners, and the light or shade laid over it. */
// prettier-ignore
const FACES: { normal: Point; corners: Point[]; tint: string }[] = [
  { normal: [0, 1, 0], corners: [[0, 1, 0], [1, 1, 0], [1, 1, 1], [0, 1, 1]], tint: "#ffffff2b" },
  { normal: [0, 0, 1], corners: [[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]], tint: "#10182010" },
  { normal: [1, 0, 0], corners: [[1, 0, 0], [1, 1, 0], [1, 1, 1], [1, 0, 1]], tint: "#10182044" },
];

function project(x: number, y: number, z: number): [across: number, down: number] {
  const towards = x * Math.sin(TURN) + z * Math.cos(TURN);
  return [x * Math.cos(TURN) - z * Math.sin(TURN), towards * Math.sin(TILT) - y * Math.cos(TILT)];
}

/** Scales and centres the drawing so that the cells fill the canvas. Returns the pixels to a cell. */
function frame(context: CanvasRenderingContext2D, cells: (Cell | Voxel)[]): number {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const cell of cells) {
    const [x, y, z] = toSpace(cell);
    const [across, down] = project(x + 0.5, y + 0.5, z + 0.5);
    [left, right] = [Math.min(left, across), Math.max(right, across)];
    [top, bottom] = [Math.min(top, down), Math.max(bottom, down)];
  }
  const { width, height } = context.canvas;
  const span = (cells: number) => Math.max(cells + 1.5, LEAST_CELLS_ACROSS);
  const scale = MARGIN * Math.min(width / span(right - left), height / span(bottom - top));
  context.setTransform(scale, 0, 0, scale, (width - scale * (left + right)) / 2, (height - scale * (top + bottom)) / 2);
  return scale;
}

function paint(context: CanvasRenderingContext2D, { cells, selected = [] }: VoxelWorld) {
  context.reset();
  const scale = frame(context, [...cells, ...selected]);
  const grid = gridOf(cells);
  const trace = ([x, y, z]: Point, corners: Point[]) => {
    context.beginPath();
    for (const [dx, dy, dz] of corners) context.lineTo(...project(x + dx, y + dy, z + dz));
    context.closePath();
  };
  context.lineJoin = "round";
  context.lineWidth = Math.min(1 / scale, 0.1);
  const farFirst = cells.toSorted((a, b) => a[2] - b[2] || b[0] - a[0] || b[1] - a[1]);
  for (const voxel of farFirst) {
    const [x, y, z] = toSpace(voxel);
    for (const { normal, corners, tint } of FACES) {
      if (grid.get(x + normal[0], y + normal[1], z + normal[2])) continue;
      trace([x, y, z], corners);
      for (const colour of [voxel[3], tint]) {
        context.fillStyle = context.strokeStyle = colour;
        context.fill();
        context.stroke();
      }
    }
  }
  context.strokeStyle = SELECTION;
  context.lineWidth *= 2;
  for (const cell of selected)
    for (const { corners } of FACES) {
      trace(toSpace(cell), corners);
      context.stroke();
    }
}

interface Props {
  world: VoxelWorld;
  label: string;
  /** In CSS pixels. It shrinks to fit its container. */
  width?: number;
  height?: number;
  className?: string;
}

/** A still picture from the front right. It needs no WebGL, of which a page gets few, so use it in lists. */
export function VoxelPicture({ world, label, width = 160, height = 120, className }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { cells, selected } = world;
  useEffect(() => paint(canvas.current!.getContext("2d")!, { cells, selected }), [cells, selected, width, height]);
  return (
    <canvas
      ref={canvas}
      // oxlint-disable-next-line jsx-a11y/no-interactive-element-to-noninteractive-role -- this canvas is only a picture
      role="img"
      aria-label={label}
      className={className}
      width={2 * width}
      height={2 * height}
      style={{ width, maxWidth: "100%" }}
    />
  );
}
