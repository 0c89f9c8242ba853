import { useMutation } from "@tanstack/react-query";
import { Pencil, Presentation, Trophy, Users } from "lucide-react";
import { Link } from "react-router";

import { http } from "@/api/client";
import { useLoggedIn } from "@/app/LoggedIn";
import { Button, LinkButton } from "@/ui/Button";
import { Badge, Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { plural } from "@/ui/plural";

import { FORMATS, useChosenRound, type Contest } from "./contest";
import styles from "./contests.module.css";
import { PhaseBadge } from "./RoundHeading";
import { RoundView } from "./RoundView";
import { WithContest } from "./WithContest";

export default function ContestPage() {
  return <WithContest>{(contest) => <Overview contest={contest} />}</WithContest>;
}

function Overview({ contest }: { contest: Contest }) {
  const chosen = useChosenRound(contest);
  const { you, rounds } = contest;
  const lead = (
    <>
      {plural(contest.entrants, "entrant")} in <Link to={`/c/${contest.community}/contests`}>{contest.community}</Link>
      {contest.organiser && `, organised by ${contest.organiser}`}
      {contest.judges.length > 0 && `, judged by ${contest.judges.join(", ")}`}
    </>
  );
  const actions = (
    <>
      {you?.runs && (
        <>
          <LinkButton icon={Pencil} to="edit">
            Edit
          </LinkButton>
          <LinkButton icon={Users} to="entrants">
            Entrants
          </LinkButton>
        </>
      )}
      <LinkButton icon={Presentation} to={`projector?round=${chosen.number}`}>
        Projector
      </LinkButton>
      {rounds.some((round) => round.phase === "closed") && (
        <LinkButton icon={Trophy} to="results">
          Results
        </LinkButton>
      )}
      <Joining contest={contest} />
    </>
  );

  return (
    <Page title={contest.name} lead={lead} actions={actions}>
      {contest.description && <p className={styles.description}>{contest.description}</p>}
      {you?.bar_to_joining && !you.runs && <Notice>{you.bar_to_joining}</Notice>}
      {rounds.length > 1 && (
        <nav aria-label="Rounds" className={styles.rounds}>
          {rounds.map((round) => (
            <Link key={round.number} to={`?round=${round.number}`} aria-current={round === chosen} preventScrollReset>
              <span className="muted small">
                Round {round.number} · {FORMATS[round.format]}
              </span>
              <strong>{round.name}</strong>
              <PhaseBadge round={round} />
            </Link>
          ))}
        </nav>
      )}
      <RoundView key={chosen.number} contest={contest} round={chosen} />
    </Page>
  );
}

function Joining({ contest: { id, you, rounds } }: { contest: Contest }) {
  const joining = useMutation({
    mutationFn: () => http.POST("/api/contests/{id}/entrants/", { params: { path: { id } } }),
  });
  const join = useLoggedIn(joining.mutate);
  if (you?.joined) return <Badge tone="accent">You are in</Badge>;
  if (you?.bar_to_joining) return null;
  if (!rounds.some(({ phase, requires }) => !requires && (phase === "upcoming" || phase === "open")))
    return rounds.some(({ phase }) => phase !== "closed") && <Badge>Closed to newcomers</Badge>;
  return (
    <Button variant="primary" aria-busy={joining.isPending} onClick={join}>
      Join the contest
    </Button>
  );
}
