import { page, type Feature } from "@/app/feature";

export default {
  routes: [
    page("login", () => import("./LogInPage"), { open: true }),
    page("signup", () => import("./SignUpPage"), { open: true }),
  ],
} satisfies Feature;
