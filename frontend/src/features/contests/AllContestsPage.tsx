import { Link } from "react-router";

import { Page } from "@/ui/Page";

import { ContestList } from "./ContestList";

export default function AllContestsPage() {
  return (
    <Page title="Contests" lead="Build a target in the fewest words, win the vote, or teach the phrases that catch on.">
      <ContestList>They appear here when a community that you can enter holds one.</ContestList>
      <p className="muted">
        To hold one, open the Contests tab of a <Link to="/communities">community</Link> in which you are an organiser.
        Anyone can found their own.
      </p>
    </Page>
  );
}
