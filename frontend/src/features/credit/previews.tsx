import { Suspense } from "react";

import { api, type Schemas } from "@/api/client";
import { useCommunity } from "@/app/community";
import { worlds } from "@/app/features";

export function usePreview(id: number) {
  return api.useQuery("get", "/api/rules/{id}/preview/", { params: { path: { id } } }, { staleTime: "static" });
}

/** Draws a preview's world before or after its example. Undefined if there is nothing to draw, or no way to. */
export function useDrawing(preview: Schemas["Preview"] | undefined) {
  const Picture = worlds[useCommunity().world]?.Picture;
  if (!Picture || !preview?.after) return;
  return (side: "before" | "after", width: number) => (
    <Suspense>
      <Picture
        world={preview[side] as never}
        label={`The world ${side} “${preview.example}”`}
        width={width}
        height={0.75 * width}
      />
    </Suspense>
  );
}
