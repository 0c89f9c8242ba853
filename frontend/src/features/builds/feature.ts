import { page, type Feature } from "@/app/feature";
import { buildNoun } from "@/app/features";

export default {
  routes: [page("builds", () => import("./MyBuildsPage")), page("c/:slug/builds/:id", () => import("./EditorPage"))],
  communityRoutes: [page("", () => import("./CommunityBuildsPage"))],
  siteLinks: [{ label: "My builds", to: "/builds", order: 10, when: Boolean }],
  communityLinks: [{ label: (community) => `My ${buildNoun(community)}s`, to: "", order: 10 }],
} satisfies Feature;
