import { page, type Feature } from "@/app/feature";

export default { routes: [page("", () => import("./HomePage"), { open: true })] } satisfies Feature;
