import { PersonLink } from "@/features/people/PersonLink";
import { Table } from "@/ui/Table";

import { RuleLink, Status, type Rule } from "./parts";

export function RuleTable({ caption, rules }: { caption: string; rules: readonly Rule[] }) {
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
