import { keepPreviousData } from "@tanstack/react-query";
import { ListOrdered } from "lucide-react";
import { Link } from "react-router";

import { api, type Schemas } from "@/api/client";
import { useUser } from "@/api/session";
import { Badge, Notice } from "@/ui/Notice";
import { Paging } from "@/ui/Paging";
import { usePage } from "@/ui/params";
import { Rank } from "@/ui/Rank";
import { Empty, Loaded } from "@/ui/States";
import { Table, type Column } from "@/ui/Table";

import { Moment, useServerNow } from "./clock";
import type { InRound, Round } from "./contest";
import { FALLBACK_MS, standingsInit } from "./live";
import { isQualifier } from "./rules";

export type Standing = Schemas["Standing"];

export function useStandings({ contest, round }: InRound, category = "", page = 1) {
  return api.useQuery(
    "get",
    "/api/contests/{id}/rounds/{number}/standings/",
    standingsInit(contest.id, round.number, category, page),
    { refetchInterval: round.phase !== "closed" && FALLBACK_MS, placeholderData: keepPreviousData },
  );
}

export const nameOf = (row: { user: string | null }) => row.user ?? "someone who has left";

const figure = (header: string, key: keyof Standing): Column<Standing> => ({
  header,
  numeric: true,
  cell: (row) => row[key]?.toLocaleString("en", { maximumFractionDigits: 1 }) ?? "–",
});

function figuresOf(round: Round): Column<Standing>[] {
  const indexes = [figure("h-index", "h_index"), figure("Reach", "reach")];
  switch (round.format) {
    case "target":
      return [
        figure("Words", "words"),
        { header: "Handed in", cell: (row) => <Moment at={row.submitted_at!} seconds /> },
      ];
    case "language":
      return [...(round.rank_by === "reach" ? indexes.toReversed() : indexes), figure("Citations", "citations")];
    case "themed":
      return [
        ...(round.scoring === "judges" ? [] : [figure("Votes", "votes")]),
        ...(round.scoring === "votes" ? [] : [figure("Mean mark", "mean_mark")]),
        ...(round.scoring === "both" ? [figure("Points", "points")] : []),
      ];
  }
}

function columnsOf(place: InRound): Column<Standing>[] {
  const closed = place.round.phase === "closed";
  const entrant = (row: Standing) => (
    <span className="row">
      {closed && row.entry && row.user ? <Link to={`/entries/${row.entry}`}>{row.user}</Link> : nameOf(row)}
      {closed && row.prize && <Badge tone="warn">{row.prize}</Badge>}
      {closed && row.passed && isQualifier(place) && <Badge tone="accent">Passed</Badge>}
    </span>
  );
  return [
    { header: "Rank", cell: (row) => <Rank rank={row.rank} /> },
    { header: "Entrant", cell: entrant },
    ...figuresOf(place.round),
  ];
}

/** A page of standings, with the viewer's own row wherever it is. Given `top`, only so many rows. */
export function Standings({ category, top, ...place }: InRound & { category?: string; top?: number }) {
  const page = usePage();
  const query = useStandings(place, category, top ? 1 : page);
  const me = useUser()?.username;
  const { round } = place;
  const frozen =
    useServerNow() >= Date.parse(round.ends_at) - 60_000 * round.freeze_minutes &&
    round.freeze_minutes > 0 &&
    round.phase !== "closed";

  return (
    <div className="stack">
      {frozen && <Notice>The standings are frozen. What is done now still counts, and shows at the close.</Notice>}
      <Loaded query={query}>
        {(standings) => {
          const shown = standings.results.slice(0, top);
          const rows = shown.some((row) => row.user === me) ? shown : [...shown, ...standings.yours];
          if (!rows.length)
            return (
              <Empty
                title={round.phase === "closed" ? "Nobody got a place" : "Nobody has a place yet"}
                icon={ListOrdered}
              />
            );
          return (
            <>
              <Table
                caption={`Standings: ${category ?? round.name}`}
                columns={columnsOf(place)}
                rows={rows}
                rowKey={(row) => row.entrant}
                highlight={(row) => row.user === me}
              />
              {!top && <Paging of={standings} />}
            </>
          );
        }}
      </Loaded>
    </div>
  );
}
