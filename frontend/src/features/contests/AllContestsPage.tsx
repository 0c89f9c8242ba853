import { Page } from "@/ui/Page";

import { ContestList } from "./ContestList";

export default function AllContestsPage() {
  return (
    <Page title="Contests" lead="Build a target in the fewest words, win the vote, or teach the phrases that catch on.">
      <ContestList>An organiser starts one from the Contests tab of a community. You can found your own.</ContestList>
    </Page>
  );
}
