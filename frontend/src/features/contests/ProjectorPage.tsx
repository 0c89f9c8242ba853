import { Maximize } from "lucide-react";
import { useRef } from "react";

import { api } from "@/api/client";
import { Button } from "@/ui/Button";
import { useTitle } from "@/ui/Page";

import { Countdown } from "./clock";
import { pathTo, useChosenRound, type Contest, type InRound } from "./contest";
import { EntryPicture } from "./EntryPicture";
import { Outcome } from "./Outcome";
import styles from "./ProjectorPage.module.css";
import { PhaseBadge } from "./RoundHeading";
import { TargetView } from "./TargetView";
import { WithContest } from "./WithContest";

export default function ProjectorPage() {
  return <WithContest>{(contest) => <Projector contest={contest} />}</WithContest>;
}

function Projector({ contest }: { contest: Contest }) {
  const round = useChosenRound(contest);
  const screen = useRef<HTMLDivElement>(null);
  useTitle(contest.name);
  return (
    <div ref={screen} className={styles.screen}>
      <header>
        <div>
          <p className="muted">
            {contest.name} · {location.host}/contests/{contest.id}
          </p>
          <h1>
            {round.name} <PhaseBadge round={round} />
          </h1>
        </div>
        <Countdown round={round} />
        {document.fullscreenEnabled && (
          <Button icon={Maximize} onClick={() => screen.current!.requestFullscreen()}>
            Full screen
          </Button>
        )}
      </header>
      <div className={styles.show}>
        <Show key={round.number} contest={contest} round={round} />
      </div>
    </div>
  );
}

function Show(place: InRound) {
  const { format, phase, categories } = place.round;
  const themed = format === "themed";
  if (phase === "upcoming" || (themed && phase === "open"))
    return <p className={styles.call}>{themed ? categories.join(" · ") : "Get ready"}</p>;
  if (themed && phase !== "closed") return <Wall {...place} />;
  return (
    <>
      {format === "target" && <TargetView {...place} />}
      <Outcome {...place} top={8} />
    </>
  );
}

function Wall(place: InRound) {
  const { data } = api.useQuery("get", "/api/contests/{id}/rounds/{number}/ballot/", {
    params: { path: pathTo(place), query: { page_size: 18 } },
  });
  return (
    <div className={styles.wall}>
      {data?.results.map((entry) => (
        <EntryPicture key={entry.id} id={entry.id} />
      ))}
    </div>
  );
}
