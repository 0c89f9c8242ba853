import { Hammer } from "lucide-react";
import { Link, useNavigate } from "react-router";

import { api, http } from "@/api/client";
import { ActionButton } from "@/ui/Actions";
import { Notice } from "@/ui/Notice";
import { plural } from "@/ui/plural";

import { pathTo, type Entry, type InRound } from "./contest";
import styles from "./contests.module.css";
import { EntryPicture } from "./EntryPicture";

function stateOf(entry?: Entry): string {
  if (!entry?.counted) return entry ? "Not handed in yet" : "Not begun";
  return entry.counted.words === null ? "Handed in" : `Your best: ${plural(entry.counted.words, "word")}`;
}

/** An admitted entrant's way into an open round. */
export function YourEntries(place: InRound) {
  const { contest, round } = place;
  const params = { path: pathTo(place) };
  const { data: entries } = api.useQuery("get", "/api/contests/{id}/rounds/{number}/entries/", { params });
  const navigate = useNavigate();
  async function enter(category: string) {
    const { data } = await http.POST("/api/contests/{id}/rounds/{number}/entries/", { params, body: { category } });
    await navigate(`/entries/${data!.id}/build`);
  }

  if (round.format === "language")
    return (
      <Notice tone="accent">
        You are in this round, and there is nothing to hand in. Teach phrases in{" "}
        <Link to={`/c/${contest.community}`}>any of your builds</Link>.
      </Notice>
    );
  return (
    <ul className={styles.yours} aria-label="Your entries">
      {(round.format === "themed" ? round.categories : [""]).map((category) => {
        const entry = entries?.find((each) => each.category === category);
        return (
          <li key={category} className="card">
            {category && entry?.counted && <EntryPicture id={entry.id} version={entry.counted.id} />}
            <div>
              <h3>{category || "Your entry"}</h3>
              <p className="muted small">{entries && stateOf(entry)}</p>
            </div>
            <ActionButton variant={entry?.counted ? "secondary" : "primary"} icon={Hammer} act={() => enter(category)}>
              {entry ? "Continue" : "Build"}
            </ActionButton>
          </li>
        );
      })}
    </ul>
  );
}
