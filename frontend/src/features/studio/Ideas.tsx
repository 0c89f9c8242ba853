import { Link } from "react-router";

import { api } from "@/api/client";
import type { Dialogue } from "@/dialogue/dialogue";
import { Example } from "@/dialogue/Example";
import { useSession } from "@/dialogue/hooks";

import styles from "./guides.module.css";

const CORE_IDEAS = ["add red", "repeat 3 add blue top", "select left"];
const MOST_PHRASES = 6;

/** The first few, but for any that only says an earlier one in more words. */
function varied(phrases: string[]): string[] {
  const kept: string[] = [];
  for (const phrase of phrases) {
    const words = new Set(phrase.split(" "));
    if (!kept.some((other) => other.split(" ").every((word) => words.has(word)))) kept.push(phrase);
  }
  return kept.slice(0, MOST_PHRASES);
}

/** Something to try while the command box is empty: core commands, and the community's newest phrases. */
export function Ideas<Changes>({ dialogue }: { dialogue: Dialogue<Changes> }) {
  const { community: slug, embargo } = useSession(dialogue).build!;
  const params = { path: { slug }, query: { status: "usable" as const, page_size: 10 * MOST_PHRASES } };
  const { data } = api.useQuery("get", "/api/communities/{slug}/rules/", { params }, { staleTime: 30_000 });
  const shared = data?.results.filter((rule) => rule.status === "shared" && rule.pattern.includes(" ")) ?? [];
  // A pinned language is the one from before the newest phrases.
  const phrases = embargo?.pins_language ? [] : varied(shared.map((rule) => rule.example));

  return (
    <div className={styles.ideas}>
      {Object.entries({ "Try the core language": CORE_IDEAS, "Lately taught here": phrases }).map(
        ([title, examples]) =>
          examples.length > 0 && (
            <section key={title}>
              <h2>{title}</h2>
              {examples.map((words) => (
                <Example key={words} words={words} onClick={() => dialogue.suggest(words)} />
              ))}
            </section>
          ),
      )}
      <p>
        Or say it your own way. If it is new, you can teach it. The <Link to={`/c/${slug}/dictionary`}>dictionary</Link>{" "}
        has all that has been taught.
      </p>
    </div>
  );
}
