import { page, type Feature } from "@/app/feature";

export default {
  routes: [
    page("login", () => import("./LogInPage"), { open: true }),
    page("signup", () => import("./SignUpPage"), { open: true }),
    page("reset-password", () => import("./ResetPage"), { open: true }),
    page("account", () => import("./AccountPage")),
  ],
  accountLinks: [{ label: "Account", to: "/account", order: 20 }],
} satisfies Feature;
