import { Check, ChevronLeft, ChevronRight, CornerDownLeft, Pointer, Undo2 } from "lucide-react";
import { useRef, useState, type KeyboardEvent, type PointerEvent } from "react";
import { useStore } from "zustand";

import { Button, IconButton } from "@/ui/Button";
import { Badge } from "@/ui/Notice";
import { plural } from "@/ui/plural";

import { Board } from "./Board";
import styles from "./game.module.css";
import type { Match } from "./match";
import { describe, same, type Game, type Rules } from "./messages";
import { PointDialog } from "./PointDialog";

const SWIPE_PIXELS = 30;

/** The two boards, and the words and steps that turn one into the other. */
export function Turn({ match, game, rules }: { match: Match; game: Game; rules: Rules }) {
  const { text, offer, outcome, busy } = useStore(match.store);
  const [pointing, setPointing] = useState(false);
  const swipe = useSwipe(match.step);
  const shown = offer?.candidates[offer.index] ?? game.state;
  const movesLeft = rules.moves_per_task - game.moves.length;

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return; // The keys belong to an input method.
    if (offer && event.key === "ArrowDown") match.step(1);
    else if (offer && event.key === "ArrowUp") match.step(-1);
    else if (event.key === "Escape") match.dismiss();
    else if (!text && event.key === "z" && (event.ctrlKey || event.metaKey)) void match.undo();
    else return;
    event.preventDefault();
  }

  function advice() {
    if (outcome?.type === "error") return <span className={styles.error}>{outcome.message}</span>;
    if (offer) return <span className="visually-hidden">{`Result ${offer.index + 1}: ${describe(shown)}`}</span>;
    if (outcome?.solved) return <span className={styles.solved}>{praise(outcome.scrolls, game, rules)}</span>;
    if (!movesLeft) return "That was the last move, and this is not the goal. Undo, and try another way.";
    if (game.heard && !game.free_tries) return `You tried “${game.heard}”. Other words for this move cost 1 scroll.`;
    if (game.moves.length) return `Not there yet: ${plural(movesLeft, "move")} left.`;
    return "Say how to reach the goal, in any words you like.";
  }

  return (
    <section className="stack" aria-label="Task" aria-busy={busy}>
      <div className={styles.boards}>
        <Board
          row={shown}
          from={game.state}
          className={offer && styles.asking}
          caption={
            <>
              {offer ? "Like this?" : "Now"}
              {offer && same(shown, game.goal) && <Badge tone="accent">Goal</Badge>}
            </>
          }
          {...swipe}
        />
        <Board row={game.goal} caption="Goal" />
      </div>

      <form
        className={styles.words}
        onSubmit={(event) => {
          event.preventDefault();
          match.submit();
        }}
      >
        <input
          aria-label="Your words"
          placeholder="Tell the computer what to do"
          dir="auto"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- typing here is what the page is for
          autoFocus
          value={text}
          onChange={(event) => match.type(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <Button type="submit" variant="primary" icon={offer ? Check : CornerDownLeft} {...KEEP_FOCUS}>
          {offer ? "Yes" : "Say it"}
        </Button>
      </form>

      <div className={styles.controls}>
        {offer && (
          <div className="row">
            <IconButton
              label="Previous result"
              variant="secondary"
              icon={ChevronLeft}
              disabled={!offer.index}
              onClick={() => match.step(-1)}
              {...KEEP_FOCUS}
            />
            <span className={styles.position}>
              {offer.index + 1} of {offer.candidates.length}
            </span>
            <IconButton
              label="Next result"
              variant="secondary"
              icon={ChevronRight}
              disabled={offer.index + 1 === offer.candidates.length}
              onClick={() => match.step(1)}
              {...KEEP_FOCUS}
            />
            <Button icon={Pointer} onClick={() => setPointing(true)} {...KEEP_FOCUS}>
              Point at it
            </Button>
            <span className={styles.keys}>
              <kbd>↓</kbd> <kbd>↑</kbd> to step, <kbd>Enter</kbd> to pick
            </span>
          </div>
        )}
        <p role="status">{advice()}</p>
        {game.moves.length > 0 && (
          <Button
            icon={Undo2}
            onClick={match.undo}
            title={`Undo “${game.moves.at(-1)}”${game.free_tries ? "" : ", for 1 scroll"}`}
            {...KEEP_FOCUS}
          >
            Undo
          </Button>
        )}
      </div>

      {pointing && offer && (
        <PointDialog game={game} candidates={offer.candidates} onPick={match.pick} onClose={() => setPointing(false)} />
      )}
    </section>
  );
}

/** A click leaves the caret in the words, where the keys work. */
const KEEP_FOCUS = { onMouseDown: (event: { preventDefault(): void }) => event.preventDefault() };

function praise(scrolls: number, game: Game, rules: Rules): string {
  const how = scrolls ? `Solved, for ${plural(scrolls, "scroll")}.` : "Solved at the first guess.";
  const levels = game.solved / rules.tasks_per_level;
  if (!Number.isInteger(levels) || levels > rules.levels.length) return how;
  const which = levels === rules.levels.length ? "Every level" : `Level ${levels}`;
  return `${how} ${which} is done, with ${plural(game.scrolls, "scroll")} in all.`;
}

function useSwipe(step: (by: number) => void) {
  const start = useRef<number>(null);
  return {
    onPointerDown: (event: PointerEvent) => void (start.current = event.clientX),
    onPointerUp(event: PointerEvent) {
      const moved = (start.current ?? event.clientX) - event.clientX;
      start.current = null;
      if (Math.abs(moved) >= SWIPE_PIXELS) step(Math.sign(moved));
    },
  };
}
