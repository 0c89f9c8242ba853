import { useQuery } from "@tanstack/react-query";
import { Box } from "lucide-react";

import { http, type Schemas } from "@/api/client";
import type { VoxelWorld } from "@/voxels/cells";
import { VoxelPicture } from "@/voxels/VoxelPicture";

export default function Cover({ build: { id, version, name } }: { build: Schemas["Build"] }) {
  const { data: cells } = useQuery({
    queryKey: ["cover", id, version],
    async queryFn() {
      const { data } = await http.GET("/api/builds/{id}/", { params: { path: { id } } });
      return (data as unknown as VoxelWorld).cells;
    },
    enabled: version > 0,
    staleTime: "static",
  });
  return cells?.length ? <VoxelPicture world={{ cells }} label={name} width={220} height={168} /> : <Box />;
}
