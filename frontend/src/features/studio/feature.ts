import { lazy } from "react";

import type { Feature } from "@/app/feature";

export default {
  worlds: {
    voxels: {
      label: "Voxels",
      Editor: lazy(() => import("./StudioPage")),
      Cover: lazy(() => import("./Cover")),
      Picture: lazy(async () => ({ default: (await import("@/voxels/VoxelPicture")).VoxelPicture })),
    },
  },
} satisfies Feature;
