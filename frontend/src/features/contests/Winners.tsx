import { Badge } from "@/ui/Notice";
import { useParam } from "@/ui/params";
import { Rank } from "@/ui/Rank";
import { Segments } from "@/ui/Segments";
import { Tile } from "@/ui/Tile";

import type { InRound, Round } from "./contest";
import { EntryPicture } from "./EntryPicture";
import { nameOf, Standings, useStandings } from "./Standings";

/** The category of a themed round that the address names, and the control that changes it. */
export function useCategory({ categories }: Round) {
  const [named, choose] = useParam("category");
  const category = categories.includes(named) ? named : categories[0]!;
  const options = Object.fromEntries(categories.map((each) => [each, each]));
  const chooser = <Segments label="Category" options={options} value={category} onChange={choose} />;
  return [category, chooser] as const;
}

/** A closed themed round, a category at a time. */
export function Winners(place: InRound) {
  const [category, chooser] = useCategory(place.round);
  return (
    <>
      <div>{chooser}</div>
      <ul className="grid">
        <Podium {...place} category={category} last={3} />
      </ul>
      <Standings {...place} category={category} />
    </>
  );
}

/** Tiles for the entries of a category down to a rank. */
export function Podium({ category, last, ...place }: InRound & { category: string; last: number }) {
  const rows = useStandings(place, category).data?.results ?? [];
  return rows
    .filter((row) => row.rank <= last && row.points)
    .map((row) => (
      <Tile
        key={row.entry}
        to={`/entries/${row.entry}`}
        title={nameOf(row)}
        cover={row.user && <EntryPicture id={row.entry!} />}
        action={row.prize && <Badge tone="warn">{row.prize}</Badge>}
      >
        <Rank rank={row.rank} /> in {category}
      </Tile>
    ));
}
