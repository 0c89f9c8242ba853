import { api, type Schemas } from "@/api/client";
import { useCommunity } from "@/app/community";
import { PersonLink } from "@/features/people/PersonLink";
import { Paged } from "@/ui/Paging";
import { usePage } from "@/ui/params";
import { Empty } from "@/ui/States";
import { Table, type Column } from "@/ui/Table";
import { Time } from "@/ui/Time";

const COLUMNS: Column<Schemas["AuditEntry"]>[] = [
  { header: "When", cell: (entry) => <Time at={entry.created_at} /> },
  { header: "Who", cell: (entry) => <PersonLink name={entry.actor} /> },
  { header: "Action", cell: (entry) => entry.action.replaceAll("_", " ") },
  { header: "Subject", cell: (entry) => entry.subject },
  { header: "Person", cell: (entry) => entry.user && <PersonLink name={entry.user} /> },
  { header: "Reason", cell: (entry) => entry.reason },
];

export function AuditLog() {
  const { slug } = useCommunity();
  const log = api.useQuery("get", "/api/communities/{slug}/audit-log/", {
    params: { path: { slug }, query: { page: usePage() } },
  });
  return (
    <Paged query={log} empty={<Empty title="Nothing has been done yet" />}>
      {(entries) => <Table caption="Audit log" columns={COLUMNS} rows={entries} rowKey={(entry) => entry.id} />}
    </Paged>
  );
}
