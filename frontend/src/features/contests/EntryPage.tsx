import { Link } from "react-router";

import { api, http } from "@/api/client";
import { Page } from "@/ui/Page";
import { Empty } from "@/ui/States";
import { TimeLapse } from "@/voxels/TimeLapse";

import { Opinion } from "./Ballot";
import { Bill } from "./Bill";
import { Moment } from "./clock";
import type { Entry, InRound } from "./contest";
import styles from "./contests.module.css";
import { Disqualify } from "./Disqualify";
import { WithEntry } from "./WithContest";

export default function EntryPage() {
  return <WithEntry>{(at) => <Showing {...at} />}</WithEntry>;
}

function Showing(at: InRound & { entry: Entry }) {
  const { contest, round, entry } = at;
  const params = { path: { entry: entry.id } };
  const { data, error } = api.useQuery("get", "/api/entries/{entry}/timelapse/", { params });
  const what = entry.category || "entry";
  const lead = (
    <>
      <Link to={`/contests/${contest.id}?round=${round.number}&category=${encodeURIComponent(entry.category)}`}>
        {contest.name}: {round.name}
      </Link>
      {entry.counted && (
        <>
          {" · handed in "}
          <Moment at={entry.counted.submitted_at} />
        </>
      )}
    </>
  );
  const actions = (
    <>
      <Opinion {...at} />
      {contest.you?.runs && (
        <Disqualify
          name={entry.user ?? "this entry’s author"}
          onSubmit={(body) => http.POST("/api/entries/{entry}/disqualify/", { params, body })}
        />
      )}
    </>
  );

  return (
    <Page title={entry.user ? `${entry.user}’s ${what}` : `Someone’s ${what}`} lead={lead} actions={actions}>
      {error && <Empty title="There is nothing to show of this entry" />}
      {data && (
        <div className={styles.showing}>
          <TimeLapse frames={data.frames} label="The entry" />
          <section className="card stack" aria-label="How it was built">
            {entry.counted?.bill && <Bill bill={entry.counted.bill} />}
            <h2>Steps</h2>
            <ol>
              {data.frames.map((frame, index) => (
                <li key={index}>
                  <code>{frame.words}</code>
                </li>
              ))}
            </ol>
          </section>
        </div>
      )}
    </Page>
  );
}
