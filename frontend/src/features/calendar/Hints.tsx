import { useEffect } from "react";

import { api } from "@/api/client";
import type { Dialogue } from "@/dialogue/dialogue";
import { Example } from "@/dialogue/Example";
import { useSession } from "@/dialogue/hooks";
import { RuleControls } from "@/features/moderation/RuleControls";
import { Phrase } from "@/ui/Phrase";

import styles from "./calendar.module.css";
import type { CalendarChanges } from "./events";

const IDEAS = [
  "add lunch with Sam tomorrow at noon",
  "add gym every monday at 7pm",
  "push my next meeting back half an hour",
  "cancel everything on friday afternoon",
  "what do I have next week?",
];
const MOST_PHRASES = 6;

interface Props {
  dialogue: Dialogue<CalendarChanges>;
  username: string;
}

/** What is under the command box while it is empty. */
export function Hints({ dialogue, username }: Props) {
  const { seat } = useSession(dialogue);
  if (seat.definitions.length)
    return <p className="muted small">Type the steps, or show them: drag, resize, retitle or delete events.</p>;
  return (
    <div className={styles.hints}>
      <PrivatePhrases dialogue={dialogue} username={username} />
      <section>
        <h2>Try saying</h2>
        {IDEAS.map((words) => (
          <Example key={words} words={words} onClick={() => dialogue.suggest(words)} />
        ))}
      </section>
      <p>Bring your own calendar in from the File menu. Only you can see it, or what you type here.</p>
    </div>
  );
}

function PrivatePhrases({ dialogue, username }: Props) {
  const path = { slug: useSession(dialogue).build!.community };
  const { data: community } = api.useQuery("get", "/api/communities/{slug}/", { params: { path } });
  const query = { author: username, status: "private" as const, page_size: MOST_PHRASES };
  const { data, refetch } = api.useQuery("get", "/api/communities/{slug}/rules/", { params: { path, query } });
  useEffect(() => dialogue.session.listen(({ type }) => type === "taught" && void refetch()), [dialogue, refetch]);

  if (!community || !data?.results.length) return null;
  return (
    <section aria-label="Your private phrases">
      <h2>Yours alone, until you share them</h2>
      {data.results.map((rule) => (
        <div key={rule.id} className={styles.phrase}>
          <Phrase pattern={rule.pattern} />
          <RuleControls rule={rule} community={community} />
        </div>
      ))}
    </section>
  );
}
