import type { KeyboardEvent } from "react";

import type { Dialogue } from "./dialogue";

export const MOD = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

/** The completion that Tab takes: the one stepped to, or else the first that carries on from what is typed. */
export function tabCompletion<Changes>({ state }: Dialogue<Changes>): string | undefined {
  const { text, answer, completions, chosen } = state;
  const stepped = chosen === null ? undefined : completions[chosen - (answer?.candidates.length ?? 0)];
  const carriesOn = completions.find((each) => each.text.length > text.length && each.text.startsWith(text));
  return (stepped ?? carriesOn)?.text;
}

/** What a key does in the command box, if anything. */
export function actionFor<Changes>(dialogue: Dialogue<Changes>, event: KeyboardEvent): (() => unknown) | undefined {
  const { text } = dialogue.state;
  const mod = event.ctrlKey || event.metaKey;
  if (event.nativeEvent.isComposing) return;
  switch (event.key) {
    case "Enter":
      if (mod) return () => dialogue.teach();
      return event.shiftKey && !text.trim() ? dialogue.review : () => dialogue.submit();
    case "ArrowUp":
    case "ArrowDown": {
      const down = event.key === "ArrowDown" ? 1 : -1;
      return !text || dialogue.history.browsing ? () => dialogue.recall(-down) : () => dialogue.step(down);
    }
    case "ArrowLeft":
    case "ArrowRight":
      return void dialogue.history.leave();
    case "Tab": {
      const completion = !event.shiftKey && tabCompletion(dialogue);
      return completion ? () => dialogue.type(completion) : undefined;
    }
    case "Escape":
      return text ? () => dialogue.clear() : undefined;
  }
}

/** Keys that work anywhere on the page, except in a dialog or where there is text to edit. */
export function pageActionFor<Changes>(dialogue: Dialogue<Changes>, event: globalThis.KeyboardEvent) {
  const target = event.target as HTMLElement & { value?: string };
  const editable = target.matches("input, textarea");
  if (target.closest("dialog") || (editable && target.value)) return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? dialogue.redo : dialogue.undo;
    if (key === "y") return dialogue.redo;
  } else if (key === "/" && !editable) return dialogue.focus;
}
