import { useParams } from "react-router";

import { api, type Schemas } from "@/api/client";
import type { Tone } from "@/ui/Notice";
import { useParam } from "@/ui/params";

export type Contest = Schemas["ContestDetail"];
export type Round = Schemas["Round"];
export type Entry = Schemas["Entry"];

/** What every part of a round's page is given. */
export interface InRound {
  contest: Contest;
  round: Round;
}

export const FORMATS: Record<Round["format"], string> = { target: "Target", themed: "Themed", language: "Language" };

export const PHASES: Record<Round["phase"], { label: string; tone: Tone }> = {
  upcoming: { label: "Upcoming", tone: "neutral" },
  open: { label: "Open", tone: "accent" },
  voting: { label: "Voting", tone: "info" },
  closing: { label: "Counting", tone: "warn" },
  closed: { label: "Closed", tone: "neutral" },
};

export function pathTo({ contest, round }: InRound) {
  return { id: contest.id, number: round.number };
}

export function partIn({ contest, round }: InRound) {
  return contest.you?.rounds[round.number - 1];
}

/** The round that is most worth a look now. */
export function currentRound({ rounds }: { rounds: Round[] }): Round {
  const phases = ["voting", "open", "closing", "upcoming"];
  return phases.map((phase) => rounds.find((round) => round.phase === phase)).find(Boolean) ?? rounds.at(-1)!;
}

/** The round that the address names, or else the current one. */
export function useChosenRound(contest: Contest): Round {
  return contest.rounds[Number(useParam("round")[0]) - 1] ?? currentRound(contest);
}

/** The entry that the address names. It is asked for again while a verdict is awaited. */
export function useEntryQuery() {
  const { entry = "" } = useParams();
  return api.useQuery(
    "get",
    "/api/entries/{entry}/",
    { params: { path: { entry } } },
    { refetchInterval: (query) => query.state.data?.latest?.verdict === "pending" && 400 },
  );
}
