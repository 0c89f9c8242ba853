import { X } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Link } from "react-router";
import { useStore } from "zustand";

import type { Dialogue } from "@/dialogue/dialogue";
import { Example } from "@/dialogue/Example";
import { useSession } from "@/dialogue/hooks";
import { MOD } from "@/dialogue/keys";
import type { Message } from "@/dialogue/messages";
import type { Session } from "@/dialogue/session";
import { Button, IconButton } from "@/ui/Button";
import type { VoxelChanges } from "@/voxels/cells";

import styles from "./guides.module.css";

const KINDS = [
  "lone",
  "proud",
  "slim",
  "grand",
  "brave",
  "quiet",
  "royal",
  "noble",
  "merry",
  "bright",
  "ancient",
  "magic",
];
const THINGS = ["spire", "totem", "beacon", "mast", "obelisk", "candle", "steeple", "turret", "needle", "chimney"];
const MOST_TRIES = 8;

type Heard = Message<VoxelChanges>;

interface Lesson {
  title: string;
  text: ReactNode;
  /** What to type. */
  words?: string;
  done: (message: Heard) => boolean;
}

const accepted = (message: Heard) => message.type === "accepted";
const built = (message: Heard) => message.type === "accepted" && Boolean(message.changes?.filled.length);
/** Where the tutorial goes back to if the definition is cancelled. */
const NEW_PHRASE = 3;

function lessons(phrase: string | undefined, variation: string | undefined): Lesson[] {
  return [
    {
      title: "Say something",
      text: (
        <>
          The blue cell is your selection. Type this to see a preview, then press <kbd>Enter</kbd> to accept it.
        </>
      ),
      words: "add red",
      done: built,
    },
    {
      title: "Build upwards",
      text: "Commands can repeat and go in a direction. The compass names all six. Drag the view to look around.",
      words: "repeat 2 add orange top",
      done: built,
    },
    {
      title: "Go somewhere else",
      text: "Click any cell on the ground to select it, or get there with words.",
      words: "repeat 3 select left",
      done: accepted,
    },
    {
      title: "Say something new",
      text: (
        <>
          Nobody has taught this phrase yet. Type it, then choose Teach or press <kbd>{MOD} Enter</kbd>.
        </>
      ),
      words: phrase,
      done: (message) => message.type === "defining",
    },
    {
      title: "Show what it means",
      text: "Do it once, in words that are already understood. Use the same colour and number as in your phrase.",
      words: "repeat 4 add gold top",
      done: accepted,
    },
    {
      title: "Teach it",
      text: (
        <>
          Choose Finish or press <kbd>Shift Enter</kbd>, look over the rules that it has worked out, and teach them.
        </>
      ),
      done: (message) => message.type === "defined" || message.type === "queued",
    },
    {
      title: "Use your phrase",
      text: "It learned the pattern, not just your example. Step aside, and say it another way.",
      words: variation && `repeat 3 select left; ${variation}`,
      done: built,
    },
  ];
}

/** A phrase that has no meaning yet, however many newcomers came before. */
async function untaughtPhrase(session: Session<VoxelChanges>): Promise<string> {
  const any = (words: string[]) => words[Math.floor(Math.random() * words.length)];
  for (let tries = 1; ; tries++) {
    const phrase = `${any(KINDS)} gold ${any(THINGS)} 4`;
    const { candidates } = await session.query(phrase).catch(() => ({ candidates: [] }));
    // A known phrase can still be taught again, so the last try will do.
    if (tries === MOST_TRIES || candidates.every((candidate) => candidate.guess)) return phrase;
  }
}

export function Tutorial({ dialogue, onClose }: { dialogue: Dialogue<VoxelChanges>; onClose: () => void }) {
  // After a reload, a definition that is still open carries on from its lesson.
  const [index, setIndex] = useState(() => {
    const [open] = dialogue.session.store.getState().seat.definitions;
    return open ? NEW_PHRASE + (open.steps.length ? 2 : 1) : 0;
  });
  const [phrase, setPhrase] = useState<string>();
  const taught = useStore(dialogue.store, (state) => state.lesson);
  const slug = useSession(dialogue).build!.community;
  const all = lessons(phrase, taught?.examples[0]);
  const lesson = all[index];

  useEffect(() => void untaughtPhrase(dialogue.session).then(setPhrase), [dialogue]);
  useEffect(() => {
    return dialogue.session.listen((message) =>
      setIndex((at) => {
        const current = lessons(undefined, undefined)[at];
        if (current && message.type === "cancelled" && !message.seat.definitions.length)
          return Math.min(at, NEW_PHRASE);
        return current?.done(message) ? at + 1 : at;
      }),
    );
  }, [dialogue]);

  return (
    <section className={styles.tutorial} aria-label="Tutorial">
      <progress max={all.length} value={index} aria-label="Lessons done" />
      <div aria-live="polite">
        <h2>{lesson?.title ?? "You have grown the language"}</h2>
        <p>
          {lesson?.text ?? (
            <>
              Your phrase is now in the community’s <Link to={`/c/${slug}/dictionary`}>dictionary</Link>, with your name
              on it. Each time someone else uses it, it counts for you on the{" "}
              <Link to={`/c/${slug}/leaderboard`}>leaderboard</Link>.
            </>
          )}
        </p>
        {lesson?.words && <Example words={lesson.words} onClick={(words) => dialogue.suggest(words)} />}
      </div>
      {lesson ? (
        <IconButton small label="Leave the tutorial" icon={X} className={styles.leave} onClick={onClose} />
      ) : (
        <Button small variant="primary" onClick={onClose}>
          Keep building
        </Button>
      )}
    </section>
  );
}
