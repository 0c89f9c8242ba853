import { createBrowserRouter } from "react-router";

import { Loading } from "@/ui/States";

import { CommunityFrame } from "./CommunityFrame";
import { features } from "./features";
import { Crashed, NotFound } from "./Problems";
import { SiteFrame } from "./SiteFrame";

const routes = [
  ...features.flatMap((feature) => feature.routes ?? []),
  { path: "c/:slug", Component: CommunityFrame, children: features.flatMap((each) => each.communityRoutes ?? []) },
  { path: "*", Component: NotFound },
];

export const router = createBrowserRouter([
  { Component: SiteFrame, children: [{ ErrorBoundary: Crashed, HydrateFallback: Loading, children: routes }] },
]);
