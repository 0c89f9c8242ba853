import { Download, Trophy } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

import { api } from "@/api/client";
import { useUser } from "@/api/session";
import { useCommunity } from "@/app/community";
import { holds } from "@/features/communities/roles";
import { PersonLink } from "@/features/people/PersonLink";
import { LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Page";
import { Paged, type PagedProps } from "@/ui/Paging";
import { useChoice, usePage } from "@/ui/params";
import { Rank } from "@/ui/Rank";
import { Segments } from "@/ui/Segments";
import { Empty } from "@/ui/States";
import { Table, type Column } from "@/ui/Table";

import styles from "./credit.module.css";
import { percent } from "./formats";
import { LIVE } from "./live";
import { RuleLink } from "./parts";
import { PeriodChoice, usePeriod } from "./Period";

const BOARDS = { authors: "Authors", rules: "Rules" };
const AUTHOR_ORDERS = { h_index: "h-index", reach_index: "Reach", citations: "Citations" };
const RULE_ORDERS = { citations: "Citations", people: "People" };

export default function LeaderboardPage() {
  const [board, setBoard] = useChoice("board", BOARDS);
  return (
    <Page
      title="Leaderboard"
      lead="A rule is cited each time that someone other than its author accepts a command that uses it."
      actions={<Segments label="Board" options={BOARDS} value={board} onChange={setBoard} />}
    >
      {board === "authors" ? <Authors /> : <Rules />}
    </Page>
  );
}

function Authors() {
  const community = useCommunity();
  const path = { slug: community.slug };
  const me = useUser()?.username;
  const period = usePeriod();
  const [sort, setSort] = useChoice("sort", AUTHOR_ORDERS);
  const params = { path, query: { ...period, sort, page: usePage() } };
  const board = api.useQuery("get", "/api/communities/{slug}/leaderboard/", { params }, LIVE);
  const flags = api.useQuery(
    "get",
    "/api/communities/{slug}/flagged-authors/",
    { params: { path, query: { ...period, page_size: 500 } } },
    { ...LIVE, enabled: holds(community, "moderator") },
  );

  function flag(author: string) {
    const flagged = flags.data?.results.find(({ user }) => user === author);
    const citers = flagged?.citers.map(({ user }) => user ?? "deleted accounts").join(" and ");
    return flagged && <span className={styles.flag}>{`${percent(flagged.share)} from ${citers}`}</span>;
  }

  return (
    <>
      <Controls csv="leaderboard/csv/" sort={sort}>
        <Segments label="Rank by" options={AUTHOR_ORDERS} value={sort} onChange={setSort} />
      </Controls>
      <Standings
        caption="Authors"
        query={board}
        rowKey={({ user }) => user}
        highlight={({ user }) => user === me}
        columns={[
          {
            header: "Author",
            cell: ({ user }) => (
              <>
                <PersonLink name={user} /> {flag(user)}
              </>
            ),
          },
          ...numbers({ ...AUTHOR_ORDERS, rules: "Rules" }),
        ]}
      />
      <p className="muted small">
        An <strong>h-index</strong> of 5 means that five of an author’s rules have five citations each. A{" "}
        <strong>reach</strong> of 5 means that five of them were each used by five different people, which one keen
        friend cannot bring about. Names with a ~ came with an import.
      </p>
    </>
  );
}

function Rules() {
  const me = useUser()?.username;
  const [sort, setSort] = useChoice("sort", RULE_ORDERS);
  const params = { path: { slug: useCommunity().slug }, query: { ...usePeriod(), sort, page: usePage() } };
  const board = api.useQuery("get", "/api/communities/{slug}/leaderboard/rules/", { params }, LIVE);
  return (
    <>
      <Controls csv="leaderboard/rules/csv/" sort={sort}>
        <Segments label="Rank by" options={RULE_ORDERS} value={sort} onChange={setSort} />
      </Controls>
      <Standings
        caption="Rules"
        query={board}
        rowKey={({ id }) => id}
        highlight={({ author }) => author === me}
        columns={[
          { header: "Rule", cell: (rule) => <RuleLink rule={rule} /> },
          { header: "Author", cell: ({ author }) => author && <PersonLink name={author} /> },
          ...numbers(RULE_ORDERS),
        ]}
      />
    </>
  );
}

function numbers<Name extends string>(headers: Record<Name, string>): Column<Record<Name, number>>[] {
  return (Object.keys(headers) as Name[]).map((name) => ({
    header: headers[name],
    numeric: true,
    cell: (row) => row[name].toLocaleString("en"),
  }));
}

function Controls({ csv, sort, children }: { csv: string; sort: string; children: ReactNode }) {
  const { slug } = useCommunity();
  const query = new URLSearchParams(Object.entries({ ...usePeriod(), sort }).filter(([, value]) => value));
  return (
    <div className="row spread">
      <PeriodChoice />
      <div className="row">
        <span className="muted small" aria-hidden>
          Rank by
        </span>
        {children}
        <LinkButton small icon={Download} to={`/api/communities/${slug}/${csv}?${query}`} reloadDocument>
          CSV
        </LinkButton>
      </div>
    </div>
  );
}

type StandingsProps<Row> = Omit<ComponentProps<typeof Table<Row>>, "rows"> & Pick<PagedProps<Row>, "query">;

function Standings<Row extends { rank: number }>({ query, columns, ...table }: StandingsProps<Row>) {
  const rank: Column<Row> = {
    header: "Rank",
    cell: (row) => <Rank rank={row.rank} />,
  };
  return (
    <Paged
      query={query}
      empty={
        <Empty icon={Trophy} title="No citations in this period">
          Teach a phrase that others find useful, and you will be the first here.
        </Empty>
      }
    >
      {(rows) => <Table {...table} rows={rows} columns={[rank, ...columns]} />}
    </Paged>
  );
}
