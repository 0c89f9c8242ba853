import { FastForward } from "lucide-react";

import { http } from "@/api/client";
import { FormButton } from "@/ui/Actions";
import { Badge } from "@/ui/Notice";
import { Rank } from "@/ui/Rank";

import { Countdown, Moment } from "./clock";
import { pathTo, PHASES, type InRound, type Round } from "./contest";
import styles from "./contests.module.css";
import { rulesOf } from "./rules";

export function PhaseBadge({ round }: { round: Round }) {
  const { label, tone } = PHASES[round.phase];
  return <Badge tone={tone}>{label}</Badge>;
}

/** What a round is, when it is, and how it is won. */
export function RoundHeading({ contest, round }: InRound) {
  return (
    <div className={`card ${styles.roundHeading}`}>
      <div className="stack">
        <div className="row">
          <h2>{round.name}</h2>
          <PhaseBadge round={round} />
        </div>
        <ul className={styles.rules}>
          {rulesOf({ contest, round }).map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        {round.prizes.length > 0 && (
          <ol className={styles.prizes} aria-label="Prizes">
            {round.prizes.map((prize, index) => (
              <li key={index}>
                <Rank rank={index + 1} /> {prize}
              </li>
            ))}
          </ol>
        )}
      </div>
      <div className={styles.times}>
        <Countdown round={round} />
        <dl>
          <dt>Opens</dt>
          <dd>
            <Moment at={round.opens_at} />
          </dd>
          <dt>Ends</dt>
          <dd>
            <Moment at={round.ends_at} />
          </dd>
          {round.format === "themed" && (
            <>
              <dt>Voting ends</dt>
              <dd>
                <Moment at={round.closes_at} />
              </dd>
            </>
          )}
        </dl>
        {contest.you?.runs && <EndPhase key={round.phase} contest={contest} round={round} />}
      </div>
    </div>
  );
}

const ENDINGS: Partial<Record<Round["phase"], [label: string, warning: string]>> = {
  upcoming: ["Open now", "Its rules can no longer be changed once it is open."],
  open: ["End now", "Nothing more can be handed in, and it cannot be opened again."],
  voting: ["End voting now", "The results are then final."],
};

function EndPhase(place: InRound) {
  const { name, phase } = place.round;
  const [label, warning] = ENDINGS[phase] ?? [];
  const request = { params: { path: pathTo(place) }, body: { phase } };
  return (
    label && (
      <FormButton
        label={label}
        icon={FastForward}
        title={`${name}: ${label.toLowerCase()}?`}
        onSubmit={() => http.POST("/api/contests/{id}/rounds/{number}/end-phase/", request)}
      >
        <p>{warning}</p>
      </FormButton>
    )
  );
}
