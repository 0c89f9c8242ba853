import { Trash2 } from "lucide-react";
import { useNavigate } from "react-router";

import { api, http } from "@/api/client";
import { FormButton } from "@/ui/Actions";
import { Page } from "@/ui/Page";
import { Loaded } from "@/ui/States";

import type { Contest } from "../contest";
import { WithContest } from "../WithContest";
import { PlanForm } from "./PlanForm";

export default function EditContestPage() {
  return <WithContest>{(contest) => <Editing contest={contest} />}</WithContest>;
}

function Editing({ contest }: { contest: Contest }) {
  const params = { path: { id: contest.id } };
  const query = api.useQuery("get", "/api/contests/{id}/plan/", { params }, { gcTime: 0 });
  const navigate = useNavigate();
  const phases = contest.rounds.map((round) => round.phase);
  const remove = () =>
    http.DELETE("/api/contests/{id}/", { params }).then(() => navigate(`/c/${contest.community}/contests`));
  const deletion = (
    <FormButton danger label="Delete contest" icon={Trash2} title={`Delete “${contest.name}”?`} onSubmit={remove}>
      <p>Its rounds and its list of entrants go for good.</p>
    </FormButton>
  );
  const deletable = phases.every((phase) => phase === "upcoming") || contest.entrants + contest.disqualified === 0;

  return (
    <Page title={`Edit ${contest.name}`} actions={deletable && deletion}>
      <Loaded query={query}>
        {(plan) => (
          <PlanForm
            {...{ plan, phases }}
            submit="Save changes"
            onSubmit={(body) =>
              http.PUT("/api/contests/{id}/plan/", { params, body }).then(() => navigate(`/contests/${contest.id}`))
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
