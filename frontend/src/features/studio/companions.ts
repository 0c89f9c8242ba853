import { useEffect, useMemo, useState } from "react";

import type { Session } from "@/dialogue/session";
import type { Cell, VoxelChanges } from "@/voxels/cells";

/** Once the others have been idle for this long, they are taken to have gone. */
const IDLE_MS = 120_000;

/** The cells that other builders had selected after their latest steps. */
export function useTheirSelections(session: Session<VoxelChanges>): Cell[] {
  const [selections, setSelections] = useState<ReadonlyMap<string, readonly Cell[]>>(new Map());
  useEffect(() => {
    return session.listen((message) => {
      if (message.type === "built" && !message.own)
        setSelections((last) => new Map(last).set(message.by, message.changes.selected ?? []));
    });
  }, [session]);
  useEffect(() => {
    if (!selections.size) return;
    const timer = setTimeout(() => setSelections(new Map()), IDLE_MS);
    return () => clearTimeout(timer);
  }, [selections]);
  return useMemo(() => [...selections.values()].flat(), [selections]);
}
