import type { ReactNode } from "react";
import { useParams } from "react-router";

import { api } from "@/api/client";
import { Found } from "@/app/Found";

import { ServerClock } from "./clock";
import { useEntryQuery, type Contest, type Entry, type InRound } from "./contest";
import { FALLBACK_MS, useLiveContest } from "./live";

/** Shows its content once a contest is loaded, and keeps it live. By default it is the one that the address names. */
export function WithContest({ id, children }: { id?: number; children: (contest: Contest) => ReactNode }) {
  const named = Number(useParams().id);
  const path = { id: id ?? named };
  const query = api.useQuery("get", "/api/contests/{id}/", { params: { path } }, { refetchInterval: FALLBACK_MS });
  useLiveContest(path.id);
  return (
    <Found query={query}>
      {(contest) => (
        <ServerClock value={Date.parse(contest.now) - query.dataUpdatedAt}>{children(contest)}</ServerClock>
      )}
    </Found>
  );
}

/** Likewise for the entry that the address names. */
export function WithEntry({ children }: { children: (found: InRound & { entry: Entry }) => ReactNode }) {
  return (
    <Found query={useEntryQuery()}>
      {(entry) => (
        <WithContest id={entry.contest}>
          {(contest) => children({ contest, round: contest.rounds[entry.round - 1]!, entry })}
        </WithContest>
      )}
    </Found>
  );
}
