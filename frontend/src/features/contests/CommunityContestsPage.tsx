import { Plus } from "lucide-react";

import { useCommunity } from "@/app/community";
import { holds } from "@/features/communities/roles";
import { LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Page";

import { ContestList } from "./ContestList";

export default function CommunityContestsPage() {
  const community = useCommunity();
  const organises = holds(community, "organiser");
  const start = (
    <LinkButton variant="primary" icon={Plus} to="new">
      New contest
    </LinkButton>
  );
  return (
    <Page title="Contests" actions={organises && start}>
      <ContestList community={community.slug}>
        {organises ? "Start from a template: it takes a minute." : "This community’s organisers can start one."}
      </ContestList>
    </Page>
  );
}
