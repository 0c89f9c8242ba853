import { EyeOff, Hourglass } from "lucide-react";

import { Notice } from "@/ui/Notice";
import { Empty } from "@/ui/States";

import { Ballot } from "./Ballot";
import { partIn, type InRound } from "./contest";
import styles from "./contests.module.css";
import { RoundHeading } from "./RoundHeading";
import { Standings } from "./Standings";
import { TargetView } from "./TargetView";
import { Winners } from "./Winners";
import { YourEntries } from "./YourEntries";

export function RoundView(place: InRound) {
  const { contest, round } = place;
  const bar = partIn(place)?.bar_to_entering;
  const joined = contest.you?.joined && round.phase === "open";
  return (
    <>
      <RoundHeading {...place} />
      {joined && (bar ? <Notice>You cannot enter this round. {bar}</Notice> : <YourEntries {...place} />)}
      {round.format === "themed" ? <Themed {...place} /> : <Raced {...place} />}
    </>
  );
}

function Themed(place: InRound) {
  const { phase, categories } = place.round;
  if (phase === "closed") return <Winners {...place} />;
  if (phase === "voting" || phase === "closing") return <Ballot {...place} />;
  return (
    <Empty title={`To build: ${categories.join(", ")}`} icon={EyeOff}>
      Everyone’s entries appear here when building ends.
    </Empty>
  );
}

function Raced(place: InRound) {
  const { phase, format } = place.round;
  if (phase === "upcoming")
    return (
      <Empty
        title={format === "target" ? "The target is hidden until the round opens" : "Not open yet"}
        icon={Hourglass}
      />
    );
  if (format === "language") return <Standings {...place} />;
  return (
    <div className={styles.halves}>
      <TargetView {...place} />
      <Standings {...place} />
    </div>
  );
}
