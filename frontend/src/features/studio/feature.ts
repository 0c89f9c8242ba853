import { lazy } from "react";

import type { Feature } from "@/app/feature";

export default {
  worlds: {
    voxels: {
      label: "Voxels",
      about: "Build in 3D by typing.",
      noun: "build",
      Editor: lazy(() => import("./StudioPage")),
      Cover: lazy(() => import("./Cover")),
      Picture: lazy(async () => ({ default: (await import("@/voxels/VoxelPicture")).VoxelPicture })),
      pictorial: true,
    },
  },
} satisfies Feature;
