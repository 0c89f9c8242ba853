import { keepPreviousData } from "@tanstack/react-query";
import { Users } from "lucide-react";
import { Link } from "react-router";

import { api, http } from "@/api/client";
import { PersonLink } from "@/features/people/PersonLink";
import { Field } from "@/ui/Form";
import { Badge } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { usePage, useParam } from "@/ui/params";
import { Row, Rows } from "@/ui/Rows";
import { Empty } from "@/ui/States";

import { Moment } from "./clock";
import type { Contest } from "./contest";
import { Disqualify } from "./Disqualify";
import { nameOf } from "./Standings";
import { WithContest } from "./WithContest";

export default function EntrantsPage() {
  return <WithContest>{(contest) => <Entrants contest={contest} />}</WithContest>;
}

function Entrants({ contest: { id, name } }: { contest: Contest }) {
  const [search, setSearch] = useParam("search");
  const params = { path: { id }, query: { search, page: usePage() } };
  const query = api.useQuery("get", "/api/contests/{id}/entrants/", { params }, { placeholderData: keepPreviousData });
  const disqualify = (entrant: number, body: { reason: string }) =>
    http.POST("/api/contests/{id}/entrants/{entrant}/disqualify/", { params: { path: { id, entrant } }, body });

  return (
    <Page title="Entrants" lead={<Link to={`/contests/${id}`}>{name}</Link>}>
      <Field
        label="Search"
        name="search"
        type="search"
        defaultValue={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <Rows query={query} empty={<Empty title="Nobody here" icon={Users} />}>
        {(entrant) => (
          <Row
            key={entrant.id}
            actions={
              entrant.disqualified ? (
                <Badge tone="danger">Disqualified</Badge>
              ) : (
                <Disqualify name={nameOf(entrant)} onSubmit={(body) => disqualify(entrant.id, body)} />
              )
            }
          >
            <div className="row">
              <PersonLink name={entrant.user} />
              {entrant.banned && <Badge tone="danger">Banned from the community</Badge>}
            </div>
            <p className="muted small">
              Joined <Moment at={entrant.joined_at} />
              {entrant.reason && ` · ${entrant.reason}`}
            </p>
          </Row>
        )}
      </Rows>
    </Page>
  );
}
