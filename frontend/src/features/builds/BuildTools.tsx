import type { Dialogue } from "@/dialogue/dialogue";
import { useSession } from "@/dialogue/hooks";

import { FileMenu } from "./FileMenu";

/** The toolbar controls that a build has in any world. */
export function BuildTools<Changes>({ dialogue }: { dialogue: Dialogue<Changes> }) {
  const build = useSession(dialogue).build!;
  return <FileMenu build={build} />;
}
