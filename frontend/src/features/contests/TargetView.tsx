import { useMemo } from "react";

import { api } from "@/api/client";
import type { Voxel } from "@/voxels/cells";
import { VoxelModel } from "@/voxels/model";
import { VoxelView } from "@/voxels/VoxelView";

import { pathTo, type InRound } from "./contest";
import styles from "./contests.module.css";

/** The cells of an open round's target. */
export function useTarget(place: InRound) {
  const init = { params: { path: pathTo(place) } };
  const { data } = api.useQuery("get", "/api/contests/{id}/rounds/{number}/target/", init, { staleTime: "static" });
  return data?.cells as Voxel[] | undefined;
}

export function TargetView(place: InRound) {
  const cells = useTarget(place);
  const model = useMemo(() => new VoxelModel({ cells: cells ?? [] }), [cells]);
  return <VoxelView model={model} label="The target" className={styles.target} />;
}
