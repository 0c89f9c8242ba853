import { Type } from "lucide-react";
import { Suspense } from "react";

import { api } from "@/api/client";
import { useCommunity } from "@/app/community";
import { worlds } from "@/app/features";

export function usePreview(id: number) {
  return api.useQuery("get", "/api/rules/{id}/preview/", { params: { path: { id } } }, { staleTime: "static" });
}

/** One of a preview's worlds, if this kind of world can be drawn. */
export function WorldPicture({ world, label, width }: { world: unknown; label: string; width: number }) {
  const Picture = worlds[useCommunity().world]?.Picture;
  if (!Picture || !world) return <Type aria-hidden />;
  return (
    <Suspense>
      <Picture world={world as never} label={label} width={width} height={0.75 * width} />
    </Suspense>
  );
}
