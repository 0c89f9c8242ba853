import { useEffect, useMemo } from "react";
import { useStore } from "zustand";

import { Dialogue, previewed } from "./dialogue";
import { Session, type Mirror } from "./session";

/** Connects to a build for as long as the component is shown. The mirror must keep its identity. */
export function useDialogue<Changes>(buildId: number, mirror: Mirror<Changes>): Dialogue<Changes> {
  const dialogue = useMemo(() => new Dialogue(new Session(buildId, mirror)), [buildId, mirror]);
  useEffect(() => dialogue.session.connect(), [dialogue]);
  return dialogue;
}

/** The connection's status, the build's name, and the builder's definitions and recent steps. */
export function useSession<Changes>(dialogue: Dialogue<Changes>) {
  return useStore(dialogue.session.store);
}

/** What the candidate in view would change. */
export function usePreview<Changes>(dialogue: Dialogue<Changes>): Changes | undefined {
  return useStore(dialogue.store, (state) => previewed(state)?.changes);
}
