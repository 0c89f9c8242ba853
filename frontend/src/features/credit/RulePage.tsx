import { keepPreviousData } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Navigate, useParams } from "react-router";

import { api, type Schemas } from "@/api/client";
import { useCommunity } from "@/app/community";
import { Found } from "@/app/Found";
import { RuleControls } from "@/features/moderation/RuleControls";
import { PersonLink } from "@/features/people/PersonLink";
import { Chart } from "@/ui/Chart";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Paged } from "@/ui/Paging";
import { usePage } from "@/ui/params";
import { Phrase } from "@/ui/Phrase";
import { Loaded } from "@/ui/States";
import { Table } from "@/ui/Table";
import { Time } from "@/ui/Time";

import styles from "./credit.module.css";
import { timeCaptions } from "./formats";
import { LIVE } from "./live";
import { Figures, Panel, RuleLink, Status, type Rule } from "./parts";
import { useDrawing, usePreview } from "./previews";

type Detail = Schemas["RuleDetail"];

const DEPENDANTS_A_PAGE = 10;

export default function RulePage() {
  const id = Number(useParams().id);
  const { refetchInterval } = LIVE;
  const query = api.useQuery("get", "/api/rules/{id}/", { params: { path: { id } } }, { refetchInterval });
  return <Found query={query}>{(rule) => <RuleEntry key={rule.id} rule={rule} />}</Found>;
}

function RuleEntry({ rule }: { rule: Detail }) {
  const community = useCommunity();
  if (rule.community !== community.slug) return <Navigate replace to={`/c/${rule.community}/rules/${rule.id}`} />;
  const { origin } = rule;
  return (
    <Page
      title={rule.pattern}
      heading={<Phrase pattern={rule.pattern} />}
      actions={<RuleControls rule={rule} community={community} />}
      lead={
        <>
          Taught {rule.author && "by "}
          {rule.author && <PersonLink name={rule.author} />} <Time at={rule.created_at} />
          {origin && (
            <>
              , and imported from “{origin.taught_in}” {origin.imported_by && `by ${origin.imported_by} `}
              <Time at={origin.imported_at} />
            </>
          )}
          . <Status of={rule} />
        </>
      }
    >
      {rule.block_reason && <Notice tone="warn">A moderator blocked it: {rule.block_reason}</Notice>}
      <Figures
        of={{
          Citations: rule.citations,
          "People citing it": rule.people,
          "Uses by its author": rule.own_uses,
          "Rank among rules": rule.rank ?? "–",
        }}
      />
      <div className={styles.columns}>
        <Meaning id={rule.id} />
        <Definition of={rule} />
      </div>
      <Use id={rule.id} />
      <div className={styles.columns}>
        <section className="stack">
          <h2>Builds on</h2>
          {rule.builds_on.length ? (
            <RuleTable caption="Builds on" rules={rule.builds_on} />
          ) : (
            <p className="muted">No other phrase in this dictionary.</p>
          )}
        </section>
        <Dependants id={rule.id} />
      </div>
    </Page>
  );
}

function Meaning({ id }: { id: number }) {
  const preview = usePreview(id);
  const draw = useDrawing(preview.data);
  return (
    <Panel title="What it does">
      <Loaded query={preview}>
        {({ example, program }) => (
          <>
            {draw && (
              <div className={styles.demonstration}>
                {draw("before", 200)}
                <ArrowRight aria-hidden />
                {draw("after", 280)}
              </div>
            )}
            <p>
              <code>{example}</code> <span className="muted">means</span>
            </p>
            <Scrolling label="Its meaning in the core language">
              <code>{program}</code>
            </Scrolling>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function Definition({ of: { definition } }: { of: Detail }) {
  return (
    <Panel title="How it was taught">
      {definition?.steps.length ? (
        <>
          <p>
            <code>{definition.phrase}</code> <span className="muted">was defined as</span>
          </p>
          <Scrolling label="The definition's steps">
            <ol>
              {definition.steps.map((words, index) => (
                <li key={index}>
                  <code>{words}</code>
                </li>
              ))}
            </ol>
          </Scrolling>
        </>
      ) : (
        <p className="muted">The words of its definition stay with its author.</p>
      )}
    </Panel>
  );
}

function Scrolling({ label, children }: { label: string; children: ReactNode }) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- long text must scroll by keyboard
    <section className={styles.scrolling} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

function Use({ id }: { id: number }) {
  const use = api.useQuery("get", "/api/rules/{id}/use/", { params: { path: { id } } }, LIVE);
  return (
    <Panel title="Use over time">
      <Loaded query={use}>
        {({ bars, hours }) =>
          bars.length ? (
            <Chart
              label="Uses of this rule over time"
              kind="bar"
              rows={bars}
              x={timeCaptions(bars, { hours: hours < 24 })}
              series={[
                { name: "Citations", value: (bar) => bar.citations },
                { name: "Uses by its author", value: (bar) => bar.own_uses, colour: "var(--line-strong)" },
              ]}
            />
          ) : (
            <p className="muted">Nobody has used it yet.</p>
          )
        }
      </Loaded>
    </Panel>
  );
}

function Dependants({ id }: { id: number }) {
  const query = { builds_on: id, sort: "citations", page: usePage(), page_size: DEPENDANTS_A_PAGE } as const;
  const params = { path: { slug: useCommunity().slug }, query };
  const rules = api.useQuery(
    "get",
    "/api/communities/{slug}/rules/",
    { params },
    { placeholderData: keepPreviousData },
  );
  return (
    <section className="stack">
      <h2>Built on it</h2>
      <Paged query={rules} empty={<p className="muted">No definition has used it yet.</p>}>
        {(shown) => <RuleTable caption="Built on it" rules={shown} />}
      </Paged>
    </section>
  );
}

function RuleTable({ caption, rules }: { caption: string; rules: readonly Rule[] }) {
  return (
    <Table
      caption={caption}
      rows={rules}
      rowKey={({ id }) => id}
      columns={[
        {
          header: "Rule",
          cell: (rule) => (
            <>
              <RuleLink rule={rule} /> <Status of={rule} />
            </>
          ),
        },
        { header: "Author", cell: ({ author }) => author && <PersonLink name={author} /> },
        { header: "Citations", numeric: true, cell: ({ citations }) => citations.toLocaleString("en") },
      ]}
    />
  );
}
