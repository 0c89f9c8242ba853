import { page, type Feature } from "@/app/feature";

import { holds } from "./roles";

export default {
  routes: [page("communities", () => import("./CommunitiesPage")), page("join/:slug", () => import("./JoinPage"))],
  communityRoutes: [page("members", () => import("./MembersPage")), page("settings", () => import("./SettingsPage"))],
  siteLinks: [{ label: "Communities", to: "/communities", order: 20, when: Boolean }],
  communityLinks: [
    { label: "Members", to: "members", order: 80 },
    { label: "Settings", to: "settings", order: 95, when: (community) => holds(community, "moderator") },
  ],
} satisfies Feature;
