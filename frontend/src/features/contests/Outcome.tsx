import type { InRound } from "./contest";
import { Standings } from "./Standings";
import { Podium } from "./Winners";

/** The head of a round's standings: its best rows, or each category's winners. */
export function Outcome({ top, ...place }: InRound & { top: number }) {
  if (place.round.format !== "themed") return <Standings {...place} top={top} />;
  return (
    <ul className="grid">
      {place.round.categories.map((category) => (
        <Podium key={category} {...place} category={category} last={1} />
      ))}
    </ul>
  );
}
