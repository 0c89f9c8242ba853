import { Trophy } from "lucide-react";

import { api } from "@/api/client";
import { useUser } from "@/api/session";
import { PersonLink } from "@/features/people/PersonLink";
import { LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Page";
import { Paged } from "@/ui/Paging";
import { usePage, useParam } from "@/ui/params";
import { Segments } from "@/ui/Segments";
import { Empty } from "@/ui/States";
import { Table } from "@/ui/Table";
import { Time } from "@/ui/Time";

const STARTS = { nothing: "From nothing", warm: "Warm start" };
const PAGE_SIZE = 50;

export default function LeaderboardPage() {
  const [start, setStart] = useParam("start", "nothing");
  const page = usePage();
  const me = useUser();
  const query = { warm: start === "warm", page, page_size: PAGE_SIZE };
  const records = api.useQuery("get", "/api/stacks/leaderboard/", { params: { query } });

  return (
    <Page
      title="Stacks leaderboard"
      lead="Each player’s best game: the most levels finished, and then the fewest scrolls."
      actions={
        <LinkButton variant="primary" to="/stacks">
          Play
        </LinkButton>
      }
    >
      <div className="row">
        <Segments label="Start" options={STARTS} value={start} onChange={setStart} />
      </div>
      <Paged
        query={records}
        empty={
          <Empty title="Nobody is here yet" icon={Trophy}>
            Finish a level to be the first.
          </Empty>
        }
      >
        {(rows) => (
          <Table
            caption="Best games"
            rows={rows}
            rowKey={({ user }) => user}
            highlight={({ user }) => user === me?.username}
            columns={[
              { header: "Rank", numeric: true, cell: (_, index) => (page - 1) * PAGE_SIZE + index + 1 },
              { header: "Player", cell: ({ user }) => <PersonLink name={user} /> },
              { header: "Levels", numeric: true, cell: ({ levels }) => levels },
              { header: "Scrolls", numeric: true, cell: ({ scrolls }) => scrolls },
              { header: "Learner", cell: ({ learner }) => learner },
              { header: "When", cell: ({ set_at }) => <Time at={set_at} /> },
            ]}
          />
        )}
      </Paged>
    </Page>
  );
}
