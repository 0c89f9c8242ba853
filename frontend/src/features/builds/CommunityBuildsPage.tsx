import { useCommunity } from "@/app/community";

import { BuildList } from "./BuildList";

export default function CommunityBuildsPage() {
  return <BuildList community={useCommunity()} />;
}
