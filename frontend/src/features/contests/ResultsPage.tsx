import { Download, Hourglass } from "lucide-react";
import { Link } from "react-router";

import { LinkButton } from "@/ui/Button";
import { CopyButton } from "@/ui/CopyButton";
import { Page } from "@/ui/Page";
import { plural } from "@/ui/plural";
import { Empty } from "@/ui/States";

import { Moment } from "./clock";
import type { Contest } from "./contest";
import { Outcome } from "./Outcome";
import { WithContest } from "./WithContest";

export default function ResultsPage() {
  return <WithContest>{(contest) => <Results contest={contest} />}</WithContest>;
}

function Results({ contest }: { contest: Contest }) {
  const closed = contest.rounds.filter((round) => round.phase === "closed");
  const lead = (
    <>
      {closed.length === contest.rounds.length ? "Final results" : "Results so far"} of{" "}
      <Link to={`/contests/${contest.id}`}>a contest</Link> with {plural(contest.entrants, "entrant")}
      {contest.disqualified > 0 && `, after ${plural(contest.disqualified, "disqualification")}`}.
    </>
  );
  const actions = (
    <>
      <CopyButton text={location.href}>Copy link</CopyButton>
      <LinkButton icon={Download} to={`/api/contests/${contest.id}/results.csv`} reloadDocument>
        Download CSV
      </LinkButton>
    </>
  );
  return (
    <Page title={contest.name} lead={lead} actions={actions}>
      {!closed.length && <Empty title="No round has closed yet" icon={Hourglass} />}
      {closed.map((round) => (
        <section key={round.number} className="stack" aria-label={round.name}>
          <div className="row spread">
            <h2>{round.name}</h2>
            <p className="muted small">
              Closed <Moment at={round.closes_at} /> ·{" "}
              <Link to={`/contests/${contest.id}?round=${round.number}`}>All places</Link>
            </p>
          </div>
          <Outcome contest={contest} round={round} top={10} />
        </section>
      ))}
    </Page>
  );
}
