import { useEffect, useState } from "react";

import { useUser } from "@/api/session";
import { Phrase } from "@/ui/Phrase";
import { toast } from "@/ui/Toasts";

import type { Dialogue } from "./dialogue";
import type { Message, MessageOf } from "./messages";
import styles from "./Workbench.module.css";

const NEWS_LIFETIME_MS = 20_000;

/** What to tell someone who cannot see the world change. */
function spoken(message: Message<unknown>): string | undefined {
  switch (message.type) {
    case "accepted":
      return `Accepted: ${message.seat.recent.at(-1)}.`;
    case "changed":
      return `Done. The last step is now: ${message.seat.recent.at(-1) ?? "none"}.`;
    case "defining":
      return `Teaching ${message.seat.definitions.at(-1)?.phrase}. Type its steps, then press Shift and Enter.`;
    case "cancelled":
      return "The definition was cancelled.";
  }
}

/** Says what came of the builder's own requests, and, one line at a time, what other people are doing. */
export function News<Changes>({ dialogue }: { dialogue: Dialogue<Changes> }) {
  const me = useUser()?.username;
  const [news, setNews] = useState<MessageOf<"taught" | "built">>();
  const [outcome, setOutcome] = useState("");

  useEffect(() => {
    return dialogue.session.listen((message) => {
      if ((message.type === "taught" && message.author !== me) || (message.type === "built" && !message.own))
        setNews(message);
      else if (message.type === "queued") toast("Your phrase is saved, and will work in a moment.");
      else if (message.type === "defined")
        toast(<>Learned {message.rules[0] ? <Phrase pattern={message.rules[0].pattern} /> : "nothing new"}</>);
      else setOutcome((last) => spoken(message) ?? last);
    });
  }, [dialogue, me]);

  useEffect(() => {
    const timer = news && setTimeout(() => setNews(undefined), NEWS_LIFETIME_MS);
    return () => clearTimeout(timer);
  }, [news]);

  return (
    <>
      <p className="visually-hidden" role="status">
        {outcome}
      </p>
      <div role="log" aria-label="News">
        {news?.type === "taught" && (
          <button className={styles.news} title="Try it" onClick={() => dialogue.suggest(news.phrase)}>
            <strong>{news.author ?? "Someone"}</strong> taught <code>{news.phrase}</code>
          </button>
        )}
        {news?.type === "built" && (
          <p className={styles.news}>
            <strong>{news.by}</strong>: <code>{news.words}</code>
          </p>
        )}
      </div>
    </>
  );
}
