import { useMutation } from "@tanstack/react-query";
import { Check, Vote } from "lucide-react";

import { api, http, type Schemas } from "@/api/client";
import { ActionButton } from "@/ui/Actions";
import { Badge, Notice } from "@/ui/Notice";
import { Paging } from "@/ui/Paging";
import { usePage } from "@/ui/params";
import { Empty, Loaded } from "@/ui/States";
import { Tile } from "@/ui/Tile";

import { partIn, pathTo, type InRound } from "./contest";
import { EntryPicture } from "./EntryPicture";
import { useCategory } from "./Winners";

const PAGE_SIZE = 24;
const MARKS = Array.from({ length: 10 }, (_, index) => 10 - index);

export function Ballot(place: InRound) {
  const [category, chooser] = useCategory(place.round);
  const page = usePage();
  const query = api.useQuery("get", "/api/contests/{id}/rounds/{number}/ballot/", {
    params: { path: pathTo(place), query: { category, page, page_size: PAGE_SIZE } },
  });
  const part = partIn(place);
  return (
    <>
      <div>{chooser}</div>
      {part?.bar_to_voting && !part.marks && <Notice>{part.bar_to_voting}</Notice>}
      <Loaded query={query}>
        {(entries) => (
          <>
            {!entries.count && <Empty title="Nothing was handed in for this category" icon={Vote} />}
            <ul className="grid" aria-label="Entries">
              {entries.results.map((entry, index) => (
                <Tile
                  key={entry.id}
                  to={`/entries/${entry.id}`}
                  title={`Entry ${(page - 1) * PAGE_SIZE + index + 1}`}
                  cover={<EntryPicture id={entry.id} />}
                  action={<Opinion {...place} entry={entry} />}
                >
                  {category}
                </Tile>
              ))}
            </ul>
            <Paging of={entries} />
          </>
        )}
      </Loaded>
    </>
  );
}

/** The viewer's vote for an entry and their mark, as far as they have either to give. */
export function Opinion({ entry, ...place }: InRound & { entry: Schemas["BallotEntry"] }) {
  const part = partIn(place);
  const params = { path: { entry: entry.id } };
  const marking = useMutation({
    mutationFn: (value: number) => http.PUT("/api/entries/{entry}/mark/", { params, body: { value } }),
  });
  if (entry.yours) return <Badge>Yours</Badge>;
  if (!part || place.round.phase !== "voting") return null;
  const vote = () =>
    entry.voted
      ? http.DELETE("/api/entries/{entry}/vote/", { params })
      : http.PUT("/api/entries/{entry}/vote/", { params });
  return (
    <div className="row">
      {part.marks && (
        <select
          aria-label="Your mark"
          value={(marking.isPending ? marking.variables : entry.mark) ?? ""}
          onChange={(event) => marking.mutate(Number(event.target.value))}
        >
          <option value="" disabled>
            Mark
          </option>
          {MARKS.map((mark) => (
            <option key={mark}>{mark}</option>
          ))}
        </select>
      )}
      {!part.bar_to_voting && (
        <ActionButton act={vote} variant={entry.voted ? "primary" : "secondary"} icon={entry.voted ? Check : Vote}>
          {entry.voted ? "Voted" : "Vote"}
        </ActionButton>
      )}
    </div>
  );
}
