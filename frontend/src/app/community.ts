import { useOutletContext, useParams } from "react-router";

import { api } from "@/api/client";

import type { Community } from "./feature";

/** The community of a page among `communityRoutes`. */
export function useCommunity(): Community {
  return useOutletContext<Community>();
}

/** The community that the address names as `:slug`. */
export function useCommunityQuery() {
  const { slug = "" } = useParams();
  return api.useQuery("get", "/api/communities/{slug}/", { params: { path: { slug } } });
}

export function buildPath(build: { id: number; community: string }): string {
  return `/c/${build.community}/builds/${build.id}`;
}
