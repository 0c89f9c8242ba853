import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";

import { api } from "@/api/client";
import { usePage } from "@/ui/params";
import { plural } from "@/ui/plural";
import { Row, Rows } from "@/ui/Rows";
import { Empty } from "@/ui/States";

import { Moment, nextDeadline } from "./clock";
import { currentRound } from "./contest";
import { PhaseBadge } from "./RoundHeading";

export function ContestList({ community, children }: { community?: string; children: ReactNode }) {
  const query = api.useQuery("get", "/api/contests/", { params: { query: { community, page: usePage() } } });
  const empty = (
    <Empty title="No contests yet" icon={Trophy}>
      {children}
    </Empty>
  );
  return (
    <Rows query={query} empty={empty}>
      {(contest) => {
        const round = currentRound(contest);
        const [what, at] = nextDeadline(round) ?? ["Ended", round.closes_at];
        const size = `${plural(contest.rounds.length, "round")} · ${plural(contest.entrants, "entrant")}`;
        return (
          <Row key={contest.id} actions={<PhaseBadge round={round} />}>
            <h2>
              <Link to={`/contests/${contest.id}`}>{contest.name}</Link>
            </h2>
            <p className="muted small">
              {!community && `${contest.community} · `}
              {size} · {round.phase !== "closed" && `${round.name}: `}
              {what.toLowerCase()} <Moment at={at} />
            </p>
          </Row>
        );
      }}
    </Rows>
  );
}
