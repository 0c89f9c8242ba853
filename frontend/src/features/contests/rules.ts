import { plural } from "@/ui/plural";

import type { InRound, Round } from "./contest";

const SCORED_BY = {
  votes: "The most votes win.",
  judges: "The judges’ mean mark decides.",
  both: "The judges’ marks and the votes count half each.",
};

function ofFormat(round: Round) {
  switch (round.format) {
    case "target":
      return [
        `Build the target ${round.exact_position ? "exactly where it is shown" : "anywhere"}. The fewest words win, then the earliest.`,
        "A phrase that you teach costs its words and its body’s once, however often you use it. Phrases from before the round are free to use.",
        round.word_limit && `An entry may cost at most ${plural(round.word_limit, "word")}.`,
      ];
    case "themed":
      return [
        `Build for any or all of the categories. ${SCORED_BY[round.scoring]}`,
        round.scoring !== "judges" &&
          `${round.open_vote ? "Everyone in the community" : "Each entrant"} has one vote in a category, and none for themselves.`,
        "Entries are shown without names until the close.",
      ];
    case "language":
      return [
        round.rank_by === "reach"
          ? "Teach phrases that other entrants use. A reach of 3 is 3 rules, each used by 3 people."
          : "Teach phrases that other entrants use. An h-index of 3 is 3 rules, each cited 3 times.",
        round.use_cap && `One person’s use of one rule counts at most ${plural(round.use_cap, "time")}.`,
      ];
  }
}

/** A round's rules, in sentences. */
export function rulesOf({ contest, round }: InRound): string[] {
  const required = contest.rounds[(round.requires ?? 0) - 1];
  const passing = round.pass_rank ? `The top ${round.pass_rank} pass.` : "Everyone who gets a place passes.";
  return [
    required && `For those who pass “${required.name}”.`,
    ...ofFormat(round),
    isQualifier({ contest, round }) && passing,
    round.freeze_minutes && `The standings freeze for the last ${plural(round.freeze_minutes, "minute")}.`,
  ].filter((rule) => typeof rule === "string");
}

export function isQualifier({ contest, round }: InRound): boolean {
  return contest.rounds.some((later) => later.requires === round.number);
}
