import { page, type Feature } from "@/app/feature";
import { holds } from "@/features/communities/roles";

export default {
  communityRoutes: [page("moderation", () => import("./ModerationPage"))],
  communityLinks: [{ label: "Moderation", to: "moderation", order: 90, when: (each) => holds(each, "moderator") }],
} satisfies Feature;
