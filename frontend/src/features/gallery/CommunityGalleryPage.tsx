import { useCommunity } from "@/app/community";

import GalleryPage from "./GalleryPage";

export default function CommunityGalleryPage() {
  return <GalleryPage community={useCommunity().slug} />;
}
