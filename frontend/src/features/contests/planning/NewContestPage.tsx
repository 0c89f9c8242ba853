import { useState } from "react";
import { useNavigate } from "react-router";

import { api, http, type Schemas } from "@/api/client";
import { useCommunity } from "@/app/community";
import { Page } from "@/ui/Page";
import { plural } from "@/ui/plural";
import { Loaded } from "@/ui/States";

import { PlanForm } from "./PlanForm";
import styles from "./planning.module.css";

export default function NewContestPage() {
  const community = useCommunity();
  const templates = api.useQuery("get", "/api/contest-templates/", {}, { staleTime: "static", gcTime: 0 });
  const [template, setTemplate] = useState<Schemas["Template"]>();
  const navigate = useNavigate();
  async function create(body: Schemas["ContestPlanRequest"]) {
    const params = { path: { slug: community.slug } };
    const { data } = await http.POST("/api/communities/{slug}/contests/", { params, body });
    await navigate(`/contests/${data!.id}`);
  }

  return (
    <Page title="New contest" lead="Start from a template. Anything in a round can be changed until it opens.">
      <Loaded query={templates}>
        {(all) => (
          <div className={styles.templates} role="group" aria-label="Templates">
            {all.map((each) => (
              <button
                key={each.name}
                className="card"
                aria-pressed={each === template}
                onClick={() => setTemplate(each)}
              >
                <strong>{each.name}</strong>
                <span>{each.description}</span>
                <span className="muted small">{plural(each.rounds.length, "round")}</span>
              </button>
            ))}
          </div>
        )}
      </Loaded>
      {template && (
        <PlanForm
          key={template.name}
          plan={{ ...template, public: community.public }}
          submit="Create contest"
          onSubmit={create}
        />
      )}
    </Page>
  );
}
