import { Invitations } from "@/features/communities/Invitations";
import { FriendRequests } from "@/features/people/FriendRequests";

import { BuildList } from "./BuildList";

/** People come here first, so it also shows what awaits their answer. */
export default function MyBuildsPage() {
  return (
    <BuildList>
      <FriendRequests />
      <Invitations />
    </BuildList>
  );
}
