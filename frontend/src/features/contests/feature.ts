import { page, type Feature } from "@/app/feature";

const open = { open: true };

export default {
  routes: [
    page("contests", () => import("./AllContestsPage")),
    page("contests/:id", () => import("./ContestPage"), open),
    page("contests/:id/results", () => import("./ResultsPage"), open),
    page("contests/:id/projector", () => import("./ProjectorPage"), open),
    page("contests/:id/edit", () => import("./planning/EditContestPage")),
    page("contests/:id/entrants", () => import("./EntrantsPage")),
    page("entries/:entry", () => import("./EntryPage"), open),
    page("entries/:entry/build", () => import("./EntryStudioPage")),
  ],
  communityRoutes: [
    page("contests", () => import("./CommunityContestsPage")),
    page("contests/new", () => import("./planning/NewContestPage")),
  ],
  siteLinks: [{ label: "Contests", to: "/contests", order: 18, when: Boolean }],
  communityLinks: [{ label: "Contests", to: "contests", order: 60, when: (community) => community.world === "voxels" }],
} satisfies Feature;
