import { Link } from "react-router";

import { api } from "@/api/client";
import type { Dialogue } from "@/dialogue/dialogue";
import { Example } from "@/dialogue/Example";
import { useSession } from "@/dialogue/hooks";

import styles from "./guides.module.css";

const CORE_IDEAS = ["add red", "repeat 3 add blue top", "select left"];
const MOST_PHRASES = 6;

/** Something to try while the command box is empty: core commands, and the community's newest phrases. */
export function Ideas<Changes>({ dialogue }: { dialogue: Dialogue<Changes> }) {
  const { community: slug, embargo } = useSession(dialogue).build!;
  const params = { path: { slug }, query: { status: "usable" as const, page_size: 10 * MOST_PHRASES } };
  const { data } = api.useQuery("get", "/api/communities/{slug}/rules/", { params }, { staleTime: 30_000 });
  const shared = data?.results.filter((rule) => rule.status === "shared" && rule.pattern.includes(" ")) ?? [];
  // A pinned language is the one from before the newest phrases.
  const phrases = embargo?.pins_language ? [] : [...new Set(shared.map((rule) => rule.example))].slice(0, MOST_PHRASES);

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
