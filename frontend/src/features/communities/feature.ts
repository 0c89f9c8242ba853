import { page, type Feature } from "@/app/feature";

export default {
  routes: [page("communities", () => import("./CommunitiesPage"))],
  siteLinks: [{ label: "Communities", to: "/communities", order: 20, when: Boolean }],
} satisfies Feature;
