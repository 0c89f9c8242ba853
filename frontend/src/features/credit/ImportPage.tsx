import { Link } from "react-router";

import { api, http, type Schemas } from "@/api/client";
import { useCommunity } from "@/app/community";
import { Button } from "@/ui/Button";
import { Field, Form, SelectField } from "@/ui/Form";
import { Badge, Notice, type Tone } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Paging } from "@/ui/Paging";
import { usePage } from "@/ui/params";
import { plural } from "@/ui/plural";
import { Loaded } from "@/ui/States";
import { Time } from "@/ui/Time";

import styles from "./credit.module.css";
import { Panel } from "./parts";

type Job = Schemas["Import"];

const TONES: Record<string, Tone> = { done: "accent", failed: "danger", running: "info" };
const isUnfinished = ({ status }: Job) => status === "waiting" || status === "running";

export default function ImportPage() {
  const path = { slug: useCommunity().slug };
  const jobs = api.useQuery(
    "get",
    "/api/communities/{slug}/imports/",
    { params: { path, query: { page: usePage() } } },
    { refetchInterval: ({ state }) => (state.data?.results.some(isUnfinished) ? 1000 : false) },
  );
  const upload = (_: unknown, form: FormData) =>
    http.POST("/api/communities/{slug}/imports/", { params: { path }, body: form as never });

  return (
    <Page
      title="Import"
      lead="Bring in phrases from elsewhere. Their authors keep the credit under names such as ada~3, which are not accounts."
    >
      <Loaded query={jobs}>
        {(page) => (
          <div className={styles.columns}>
            <Panel
              title="Choose a file"
              note="A grammar adds its rules, except those that are known or blocked here. A log is played through, with its definitions, citations and learning."
            >
              <Form key={page.count} submit="Import" onSubmit={upload}>
                <SelectField label="It is" name="kind">
                  <option value="grammar">A grammar exported from a community</option>
                  <option value="log">A log in Voxelurn’s format</option>
                </SelectField>
                <Field label="File" name="file" type="file" required hint="Plain or gzipped." />
              </Form>
            </Panel>
            <div className="stack">
              {page.results.map((job) => (
                <JobCard key={job.id} job={job} />
              ))}
              <Paging of={page} />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function JobCard({ job }: { job: Job }) {
  const { slug } = useCommunity();
  const stop = api.useMutation("post", "/api/communities/{slug}/imports/{id}/stop/");
  const skipped = Object.entries(job.skipped).map(([reason, count]) => `${count} (${reason.replaceAll("_", " ")})`);
  return (
    <article className="card stack">
      <div className="row spread">
        <h3>{job.name}</h3>
        <Badge tone={TONES[job.status]}>{job.status}</Badge>
      </div>
      {isUnfinished(job) && (
        <div className={styles.progress}>
          <progress aria-label={`Importing ${job.name}`} max={job.total || 1} value={job.done || undefined} />
          <Button small onClick={() => stop.mutate({ params: { path: { slug, id: job.id } } })}>
            Stop here
          </Button>
        </div>
      )}
      {job.failure && <Notice tone="danger">{job.failure}</Notice>}
      <p className="small">
        <Link to={`/c/${slug}/dictionary`}>{plural(job.rules, "rule")} added</Link>.{" "}
        {skipped.length > 0 && `Left out: ${skipped.join(", ")}. `}
        <span className="muted">
          Started {job.importer && `by ${job.importer}`} <Time at={job.created_at} />.
        </span>
      </p>
    </article>
  );
}
