import { page, type Feature } from "@/app/feature";

export default {
  routes: [
    page("gallery", () => import("./GalleryPage"), { open: true }),
    page("gallery/:key", () => import("./ItemPage"), { open: true }),
  ],
  communityRoutes: [page("gallery", () => import("./CommunityGalleryPage"))],
  siteLinks: [{ label: "Gallery", to: "/gallery", order: 15 }],
  communityLinks: [{ label: "Gallery", to: "gallery", order: 15, when: (community) => community.world === "voxels" }],
} satisfies Feature;
