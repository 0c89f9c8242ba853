import { Quaternion, Vector3 } from "three";

import { DIRECTIONS, toSpace } from "./cells";
import styles from "./VoxelView.module.css";

const ARM = 44;
const LABEL = { width: 38, height: 17 };

/** Where each direction points on the screen, far ones first, with labels moved apart where they would overlap. */
function arms(orientation: Quaternion) {
  const toScreen = orientation.clone().invert();
  const placed: { name: string; x: number; y: number; depth: number }[] = [];
  const tips = Object.entries(DIRECTIONS)
    .map(([name, step]) => ({ name, tip: new Vector3(...toSpace(step)).applyQuaternion(toScreen) }))
    .sort((a, b) => Math.abs(b.tip.z) - Math.abs(a.tip.z));
  for (const { name, tip } of tips) {
    const arm = { name, x: tip.x * ARM, y: -tip.y * ARM, depth: tip.z };
    const collides = () =>
      placed.some(({ x, y }) => Math.abs(x - arm.x) < LABEL.width && Math.abs(y - arm.y) < LABEL.height);
    while (collides()) arm.y += arm.y < 0 ? -1 : 1;
    placed.push(arm);
  }
  return placed.sort((a, b) => a.depth - b.depth);
}

export function Compass({ orientation }: { orientation: Quaternion }) {
  const placed = arms(orientation);
  return (
    <svg
      className={styles.compass}
      viewBox="-68 -68 136 136"
      role="img"
      aria-label={`Compass: seen from the ${placed.at(-1)!.name}`}
    >
      {placed.map(({ name, x, y }) => (
        <line key={name} x2={x} y2={y} />
      ))}
      {placed.map(({ name, x, y, depth }) => (
        <g key={name} transform={`translate(${x} ${y})`} data-far={depth < -0.01}>
          <rect x={-LABEL.width / 2} y={-LABEL.height / 2} {...LABEL} rx={LABEL.height / 2} />
          <text>{name}</text>
        </g>
      ))}
    </svg>
  );
}
