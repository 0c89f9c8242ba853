import type { Cell } from "./cells";
import { MARKINGS } from "./materials";
import type { Stage } from "./stage";

/** A press that travels further than this is a drag of the camera, not a click. */
const CLICK_SLOP_PX = 5;

/** Gives a stage its keys and, with `onPick`, lets its cells be pointed at and clicked. Returns how to stop. */
export function listenTo(stage: Stage, onPick?: (cell: Cell) => void) {
  const listening = new AbortController();
  function on<Type extends keyof HTMLElementEventMap>(type: Type, handle: (event: HTMLElementEventMap[Type]) => void) {
    stage.host.addEventListener(type, handle, { signal: listening.signal });
  }

  on("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() === "f") stage.fit();
    else if (!stage.rig.press(event)) return;
    event.preventDefault();
  });

  if (onPick) {
    let press: PointerEvent | null = null;
    let pointed: Cell | undefined;
    const cellAt = (event: PointerEvent) => stage.hit(event)?.[event.shiftKey ? "beside" : "cell"];
    const point = (cell?: Cell) => {
      if (String(cell) !== String(pointed)) stage.mark("pointed", cell ? [cell] : [], MARKINGS.pointed.ink);
      pointed = cell;
    };
    on("pointerdown", (event) => (press = event.isPrimary && event.button === 0 ? event : null));
    on("pointermove", (event) => {
      if (press && Math.hypot(event.x - press.x, event.y - press.y) > CLICK_SLOP_PX) press = null;
      point(event.buttons ? undefined : cellAt(event));
    });
    on("pointerleave", () => point());
    on("pointerup", (event) => {
      const cell = press && cellAt(event);
      press = null;
      if (cell) onPick(cell);
    });
  }
  return () => listening.abort();
}
