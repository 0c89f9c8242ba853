import clsx from "clsx";
import { Maximize, Minus, MonitorX, Plus } from "lucide-react";
import { useCallback, useEffect, useMemo, useState, useSyncExternalStore, type ReactNode } from "react";
import { Quaternion } from "three";

import { IconButton } from "@/ui/Button";
import { plural } from "@/ui/plural";
import { Empty } from "@/ui/States";

import type { Cell, Ghost, Voxel, VoxelChanges } from "./cells";
import { Compass } from "./Compass";
import { listenTo } from "./input";
import { MARKINGS } from "./materials";
import type { VoxelModel } from "./model";
import { Stage, type MarkKind } from "./stage";
import styles from "./VoxelView.module.css";

const NONE: readonly Cell[] = [];
const HELP = "Arrow keys orbit, Shift and arrows pan, plus and minus zoom, and F fits.";

interface Props {
  /** The view follows the model's changes. A different model is framed afresh. */
  model: VoxelModel;
  label: string;
  /** Changes to show without making them. */
  preview?: VoxelChanges;
  ghost?: Ghost;
  /** What other builders have selected. */
  theirs?: readonly Cell[];
  /** The camera stays where it is when the model changes. */
  still?: boolean;
  /** Given when cells can be clicked. The selection is drawn only then. */
  onPick?: (cell: Cell) => void;
  /** It must give the view a height. */
  className?: string;
  /** Laid over the view. */
  children?: ReactNode;
}

export function VoxelView({ model, label, preview, ghost, theirs, still, onPick, className, children }: Props) {
  const { stage, unsupported, orientation, mount } = useStage();
  const voxels = useSyncExternalStore(model.subscribe, () => model.grid.size);
  const selected = useSyncExternalStore(model.subscribe, () => model.selected);
  const effect = useMemo(() => preview && model.effectOf(preview), [model, preview]);

  useEffect(() => stage?.watch(model, still), [stage, model, still]);
  useEffect(() => stage && listenTo(stage, onPick), [stage, onPick]);
  useMarks(stage, "selected", onPick && (preview?.selected ?? selected), MARKINGS.selected.ink);
  useMarks(stage, "theirs", theirs, MARKINGS.theirs.ink);
  useMarks(stage, "added", effect?.added);
  useMarks(stage, "removed", effect?.removed, "white");
  useMarks(stage, "recoloured", effect?.recoloured);
  useMarks(stage, "missing", ghost?.missing);
  useMarks(stage, "extra", ghost?.extra, "white");
  useMarks(stage, "wrong", ghost?.wrong);

  return (
    <div className={clsx(styles.view, className)}>
      <div
        ref={mount}
        className={styles.canvas}
        role="application"
        aria-label={`${label}, ${plural(voxels, "voxel")}. ${HELP}`}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keys turn the camera
        tabIndex={0}
      />
      {unsupported && (
        <Empty title="The 3D view needs WebGL" icon={MonitorX}>
          This browser has it turned off, or has none. Turn on hardware acceleration or try another browser. Commands
          still work.
        </Empty>
      )}
      {stage && (
        <>
          <Compass orientation={orientation} />
          <div className={styles.camera} role="group" aria-label="Camera">
            <IconButton small label="Zoom in" icon={Plus} onClick={() => stage.rig.zoom("in")} />
            <IconButton small label="Zoom out" icon={Minus} onClick={() => stage.rig.zoom("out")} />
            <IconButton small label="Fit to view" icon={Maximize} onClick={() => stage.fit()} />
          </div>
        </>
      )}
      <Legend voxels={voxels} marks={{ ...ghost, ...effect, theirs }} />
      {children}
    </div>
  );
}

function useStage() {
  const [stage, setStage] = useState<Stage>();
  const [unsupported, setUnsupported] = useState(false);
  const [orientation, setOrientation] = useState(() => new Quaternion());
  const mount = useCallback((host: HTMLDivElement) => {
    let stage: Stage | undefined;
    try {
      stage = new Stage(host, (next) => setOrientation((last) => (last.equals(next) ? last : next.clone())));
    } catch {
      setUnsupported(true);
    }
    setStage(stage);
    return () => stage?.dispose();
  }, []);
  return { stage, unsupported, orientation, mount };
}

function useMarks(stage: Stage | undefined, kind: MarkKind, cells: readonly (Cell | Voxel)[] = NONE, colour?: string) {
  useEffect(() => stage?.mark(kind, cells, colour), [stage, kind, cells, colour]);
}

const LEGEND = {
  added: "added",
  removed: "removed",
  recoloured: "recoloured",
  missing: "missing",
  extra: "extra",
  wrong: "the wrong colour",
  theirs: "selected by others",
} as const;

function Legend({ voxels, marks }: { voxels: number; marks: Partial<Record<MarkKind, readonly unknown[]>> }) {
  const kinds = (Object.keys(LEGEND) as (keyof typeof LEGEND)[]).filter((kind) => marks[kind]?.length);
  return (
    <ul className={styles.legend} aria-label="In the view">
      <li>{plural(voxels, "voxel")}</li>
      {kinds.map((kind) => (
        <li key={kind}>
          <i data-pattern={MARKINGS[kind].pattern} style={{ color: MARKINGS[kind].ink }} />
          {marks[kind]!.length.toLocaleString("en")} {LEGEND[kind]}
        </li>
      ))}
    </ul>
  );
}
