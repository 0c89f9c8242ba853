import { RotateCcw, Send } from "lucide-react";
import { useCallback, useEffect } from "react";
import { Link, Navigate } from "react-router";

import { api, http, type Schemas } from "@/api/client";
import { useSession } from "@/dialogue/hooks";
import { Studio, type StudioParts } from "@/features/studio/Studio";
import { ActionButton, FormButton } from "@/ui/Actions";
import { Notice } from "@/ui/Notice";
import { plural } from "@/ui/plural";
import type { Ghost } from "@/voxels/cells";
import { VoxelPicture } from "@/voxels/VoxelPicture";

import { Bill } from "./Bill";
import { Countdown } from "./clock";
import { pathTo, type Entry, type InRound } from "./contest";
import styles from "./contests.module.css";
import { Palette } from "./Palette";
import { useTarget } from "./TargetView";
import { WithEntry } from "./WithContest";

type AtEntry = InRound & { entry: Entry };

export default function EntryStudioPage() {
  return (
    <WithEntry>
      {(at) =>
        at.entry.build ? (
          <EntryStudio key={at.entry.build} {...at} />
        ) : (
          <Navigate to={`/contests/${at.contest.id}?round=${at.round.number}`} replace />
        )
      }
    </WithEntry>
  );
}

function EntryStudio(at: AtEntry) {
  const targeted = at.round.format === "target";
  const params = { path: { entry: at.entry.id } };
  const { data, refetch } = api.useQuery("get", "/api/entries/{entry}/progress/", { params }, { enabled: targeted });
  const ghost = data?.ghost as Ghost | undefined;
  const matches = ghost && Object.values(ghost).every((cells) => !cells.length);

  return (
    <Studio
      buildId={at.entry.build!}
      ghost={useCallback(() => ghost, [ghost])}
      tools={(parts) => (
        <>
          {targeted && <WordCount {...parts} words={data?.bill.words} onChange={refetch} />}
          <ActionButton
            variant={matches || !targeted ? "primary" : "secondary"}
            icon={Send}
            disabled={at.round.phase !== "open"}
            act={() => http.POST("/api/entries/{entry}/submissions/", { params })}
          >
            Hand in
          </ActionButton>
        </>
      )}
      panel={(parts) => (
        <section className="stack" aria-label="Contest">
          <div>
            <Link to={`/contests/${at.contest.id}?round=${at.round.number}`}>{at.contest.name}</Link>
            <Countdown round={at.round} />
          </div>
          <Verdict {...at} {...parts} matches={matches} />
          {targeted && <Goal {...at} bill={data?.bill} />}
          {at.round.phase === "open" && <StartAgain {...at} />}
        </section>
      )}
    />
  );
}

/** The server counts, so it is asked again whenever the build or its definitions change. */
function WordCount({ dialogue, words, onChange }: StudioParts & { words?: number; onChange: () => unknown }) {
  useEffect(() => dialogue.session.listen((message) => "version" in message && onChange()), [dialogue, onChange]);
  return <output className={styles.words}>{words !== undefined && plural(words, "word")}</output>;
}

function Verdict({ round, entry, dialogue, matches }: AtEntry & StudioParts & { matches?: boolean }) {
  const { version } = useSession(dialogue);
  const { latest, counted } = entry;
  const current = latest?.source === `${entry.build}:${version}` ? latest : undefined;
  const standing = counted?.words
    ? `Your best is ${plural(counted.words, "word")}.`
    : "What you last handed in counts.";

  if (round.phase !== "open")
    return <Notice>This round has ended. {counted ? standing : "Nothing of yours counts."}</Notice>;
  if (current?.verdict === "pending") return <Notice>Judging…</Notice>;
  if (current?.verdict === "rejected") return <Notice tone="danger">{current.reason}</Notice>;
  if (current) return <Notice tone="accent">Accepted. {standing} You can keep improving it.</Notice>;
  if (matches) return <Notice tone="accent">That is the target. Hand it in! {counted && standing}</Notice>;
  return (
    <Notice tone="warn">
      {counted ? `You have changed it since. ${standing}` : "Nothing counts until you hand it in."}
    </Notice>
  );
}

function Goal({ bill, ...place }: InRound & { bill?: Schemas["Bill"] }) {
  const cells = useTarget(place);
  const { word_limit } = place.round;
  return (
    <>
      {cells && <VoxelPicture world={{ cells }} label="The target" width={280} height={190} />}
      {cells && <Palette cells={cells} />}
      {bill && <Bill bill={bill} />}
      <p className="muted small">
        {word_limit && `The limit is ${plural(word_limit, "word")}. `}
        Undo gives words back. Clicking a cell enters a command, and costs its words.
      </p>
    </>
  );
}

function StartAgain({ entry, ...place }: AtEntry) {
  async function startAgain() {
    await http.DELETE("/api/builds/{id}/", { params: { path: { id: entry.build! } } });
    await http.POST("/api/contests/{id}/rounds/{number}/entries/", {
      params: { path: pathTo(place) },
      body: { category: entry.category },
    });
  }
  return (
    <div>
      <FormButton danger label="Start again" icon={RotateCcw} title="Start again?" onSubmit={startAgain}>
        <p>This build is replaced with an empty one. What you have handed in, and your phrases, stay.</p>
      </FormButton>
    </div>
  );
}
