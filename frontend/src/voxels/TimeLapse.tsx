import clsx from "clsx";
import { Pause, Play } from "lucide-react";
import { useEffect, useMemo, useState } from "react";

import type { Schemas } from "@/api/client";
import { IconButton } from "@/ui/Button";

import { Reel } from "./reel";
import styles from "./TimeLapse.module.css";
import { VoxelView } from "./VoxelView";

/** A long history is hurried, so that it plays in about this time. */
const WHOLE_MS = 20_000;
const SLOWEST_FRAME_MS = 700;

interface Props {
  frames: Schemas["Frame"][];
  label: string;
  className?: string;
}

/** Plays how a build was made. It opens on the finished build, so that the camera frames all of it. */
export function TimeLapse({ frames, label, className }: Props) {
  const reel = useMemo(() => new Reel(frames), [frames]);
  const [wanted, setWanted] = useState(Infinity);
  const [running, setRunning] = useState(false);
  const at = Math.min(wanted, frames.length);
  const playing = running && at < frames.length;
  const frame = frames[at - 1];
  const together = frames.some(({ by }) => by !== frames[0]!.by);

  useEffect(() => reel.seek(at), [reel, at]);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setWanted(at + 1), Math.min(WHOLE_MS / frames.length, SLOWEST_FRAME_MS));
    return () => clearTimeout(timer);
  }, [playing, at, frames]);

  function toggle() {
    if (at === frames.length) setWanted(0);
    setRunning(!playing);
  }

  return (
    <div className={clsx(styles.player, className)}>
      <VoxelView model={reel.model} label={label} still />
      <div className={styles.controls} role="group" aria-label="Time-lapse">
        <IconButton
          variant="primary"
          label={playing ? "Pause" : "Play"}
          icon={playing ? Pause : Play}
          disabled={!frames.length}
          onClick={toggle}
        />
        <p>
          {together && frame && <strong>{frame.by ?? "Someone"}: </strong>}
          {frame ? <code title={frame.words}>{frame.words}</code> : "Nothing yet"}
        </p>
        <span>
          {at} / {frames.length}
        </span>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${at} of ${frames.length}: ${frame?.words ?? "nothing yet"}`}
          max={frames.length}
          value={at}
          onChange={(event) => (setWanted(event.target.valueAsNumber), setRunning(false))}
        />
      </div>
    </div>
  );
}
