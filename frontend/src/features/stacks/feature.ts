import { page, type Feature } from "@/app/feature";

export default {
  routes: [page("stacks", () => import("./GamePage")), page("stacks/leaderboard", () => import("./LeaderboardPage"))],
  siteLinks: [{ label: "Stacks game", to: "/stacks", order: 45 }],
} satisfies Feature;
