import { page, type Feature } from "@/app/feature";

export default {
  communityRoutes: [
    page("dictionary", () => import("./DictionaryPage")),
    page("rules/:id", () => import("./RulePage")),
    page("leaderboard", () => import("./LeaderboardPage")),
    page("dashboard", () => import("./DashboardPage")),
    page("import", () => import("./ImportPage")),
  ],
  communityLinks: [
    { label: "Dictionary", to: "dictionary", order: 20 },
    { label: "Leaderboard", to: "leaderboard", order: 22 },
    { label: "Dashboard", to: "dashboard", order: 24 },
  ],
} satisfies Feature;
