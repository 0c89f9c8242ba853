import { page, type Feature } from "@/app/feature";

export default {
  routes: [page("friends", () => import("./FriendsPage")), page("u/:username", () => import("./ProfilePage"))],
  accountLinks: [{ label: "Friends", to: "/friends", order: 10 }],
} satisfies Feature;
