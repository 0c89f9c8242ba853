import { ChartColumn } from "lucide-react";

import { api, type Schemas } from "@/api/client";
import { useCommunity } from "@/app/community";
import { Chart, type Series } from "@/ui/Chart";
import { Page } from "@/ui/Page";
import { useParam } from "@/ui/params";
import { plural } from "@/ui/plural";
import { Empty, Loaded } from "@/ui/States";
import { Table } from "@/ui/Table";

import styles from "./credit.module.css";
import { percent, timeCaptions } from "./formats";
import { LIVE } from "./live";
import { Figures, Panel } from "./parts";
import { PeriodChoice, usePeriod } from "./Period";

type Counts = Schemas["Figures"];

const PEOPLE_CHARTED = 15;
const LEAST_STRETCHES_AS_AREA = 8;
const SHARES: Series<Counts>[] = [
  { name: "Taught", value: (row) => row.taught / row.utterances },
  { name: "Core", value: (row) => row.core / row.utterances },
  { name: "Guessed", value: (row) => row.guessed / row.utterances },
  { name: "Not understood", value: (row) => row.not_understood / row.utterances },
];

export default function DashboardPage() {
  const path = { slug: useCommunity().slug };
  const period = usePeriod();
  const [user, setUser] = useParam("user");
  const query = { ...period, user: user || undefined };
  const usage = api.useQuery("get", "/api/communities/{slug}/usage/", { params: { path, query } }, LIVE);
  const everyone = { params: { path, query: { ...period, page_size: 500 } } };
  const people = api.useQuery("get", "/api/communities/{slug}/usage/people/", everyone, LIVE).data?.results ?? [];
  const names = new Set([...people.map((person) => person.user), ...(user ? [user] : [])]);

  return (
    <Page title="Dashboard" lead="How this community’s language is growing, as it happens.">
      <div className="row spread">
        <PeriodChoice />
        <select aria-label="Whose utterances" value={user} onChange={({ target }) => setUser(target.value)}>
          <option value="">Everyone</option>
          {[...names].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </div>
      <Loaded query={usage}>
        {(timeline) =>
          timeline.total.utterances ? (
            <Utterances timeline={timeline} people={people} />
          ) : (
            <Empty icon={ChartColumn} title="Nothing was said in this period">
              These charts fill in as people build.
            </Empty>
          )
        }
      </Loaded>
      <div className={styles.columns}>
        <Citations />
        <Undefined />
      </div>
    </Page>
  );
}

interface Props {
  timeline: Schemas["Timeline"];
  people: Schemas["PersonFigures"][];
}

function Utterances({ timeline: { total, stretches }, people }: Props) {
  const when = timeCaptions(stretches);
  return (
    <>
      <Figures
        of={{
          Utterances: total.utterances,
          "Using a taught rule": percent(total.taught / total.utterances),
          "Not understood": percent(total.not_understood / total.utterances),
          Expressiveness: total.expressiveness === null ? "–" : Math.round(total.expressiveness),
        }}
      />
      <Panel
        title="How utterances were understood"
        note="A language is becoming natural when taught phrases take over from the core. Quiet times are left out."
      >
        <Chart
          percent
          label="The share of each kind of utterance over time"
          kind={stretches.length < LEAST_STRETCHES_AS_AREA ? "bar" : "area"}
          height={280}
          rows={stretches}
          x={when}
          series={SHARES}
        />
      </Panel>
      <div className={styles.columns}>
        <Panel title="By person" note="Those who said most come first.">
          <Chart
            percent
            label="The share of each kind of utterance for each person"
            kind="bar"
            slanted
            rows={people.slice(0, PEOPLE_CHARTED)}
            x={({ user }) => user}
            series={SHARES}
          />
        </Panel>
        <Panel title="Expressiveness" note="Characters of formula that each typed word stands for.">
          <Chart
            label="Expressiveness over time"
            kind="line"
            rows={withRunningMean(stretches)}
            x={when}
            series={[
              { name: "At the time", value: (row) => row.expressiveness, colour: "var(--line-strong)" },
              { name: "Mean so far", value: (row) => row.soFar, colour: "var(--series-1)" },
            ]}
          />
        </Panel>
      </div>
    </>
  );
}

function withRunningMean(stretches: Schemas["Stretch"][]) {
  let [sum, count] = [0, 0];
  return stretches.map((stretch) => {
    sum += (stretch.expressiveness ?? 0) * (stretch.core + stretch.taught);
    count += stretch.core + stretch.taught;
    return { ...stretch, soFar: count ? sum / count : null };
  });
}

function Citations() {
  const params = { path: { slug: useCommunity().slug }, query: usePeriod() };
  const distribution = api.useQuery("get", "/api/communities/{slug}/citations/", { params }, LIVE);
  return (
    <Panel title="Citations" note="How many rules were cited how often. Starter phrases are left out.">
      <Loaded query={distribution}>
        {({ rules, cited, median, mean, bins }) =>
          cited ? (
            <>
              <Chart
                label="Rules by their number of citations"
                kind="bar"
                rows={bins.slice(1)}
                x={({ least, most }) => (least === most ? `${least}` : `${least}–${most}`)}
                series={[{ name: "Rules", value: (bin) => bin.rules }]}
              />
              <p className="small">
                {cited.toLocaleString("en")} of {plural(rules, "rule")} cited, with a median of {median} and a mean of{" "}
                {Math.round(mean)}.
              </p>
            </>
          ) : (
            <p className="muted">No rule was cited in this period.</p>
          )
        }
      </Loaded>
    </Panel>
  );
}

function Undefined() {
  const params = { path: { slug: useCommunity().slug } };
  const wanted = api.useQuery("get", "/api/communities/{slug}/usage/undefined/", { params }, LIVE);
  return (
    <Panel title="Waiting for a definition" note="What people have tried to say, and nobody has taught yet.">
      <Loaded query={wanted}>
        {({ recorded, least_people, phrases }) => {
          if (!recorded) return <p className="muted">What people type here is private, and is never kept.</p>;
          if (!phrases.length)
            return <p className="muted">Nothing so far{least_people > 1 && " that more than one person has tried"}.</p>;
          return (
            <div className={styles.wanted}>
              <Table
                caption="Phrases that nobody has defined"
                rows={phrases}
                rowKey={({ phrase }) => phrase}
                columns={[
                  { header: "Phrase", cell: ({ phrase }) => <code>{phrase}</code> },
                  { header: "People", numeric: true, cell: ({ people }) => people },
                  { header: "Times", numeric: true, cell: ({ times }) => times },
                ]}
              />
            </div>
          );
        }}
      </Loaded>
    </Panel>
  );
}
