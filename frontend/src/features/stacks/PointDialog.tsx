import { useState } from "react";

import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { plural } from "@/ui/plural";

import { Block, Board } from "./Board";
import styles from "./game.module.css";
import { COLOURS, same, type Colour, type Game, type Row } from "./messages";

interface Props {
  game: Game;
  candidates: Row[];
  onPick: (result: Row) => void;
  onClose: () => void;
}

/** Makes the result by hand, in place of stepping to it. */
export function PointDialog({ game, candidates, onPick, onClose }: Props) {
  const [added, setAdded] = useState<Colour | null>(null);
  const [places, setPlaces] = useState<number[]>([]);
  const result = game.state.map((stack, place) =>
    places.includes(place) ? (added ? [...stack, added] : stack.slice(0, -1)) : stack,
  );
  const rankOf = (row: Row) => candidates.findIndex((candidate) => same(candidate, row));
  const [rank, goalRank] = [rankOf(result), rankOf(game.goal)];

  function pick(row: Row) {
    onClose();
    onPick(row);
  }

  return (
    <Dialog title="Point at what you meant" onClose={onClose} wide>
      <p className="muted">Choose what to do, then touch the stacks. It costs the same as stepping there.</p>
      <div className="row" role="group" aria-label="What to do">
        <Button aria-pressed={!added} className={styles.tool} onClick={() => setAdded(null)}>
          Remove
        </Button>
        {COLOURS.map((colour) => (
          <Button
            key={colour}
            aria-label={`Add ${colour}`}
            aria-pressed={added === colour}
            className={styles.tool}
            onClick={() => setAdded(colour)}
          >
            Add <Block colour={colour} />
          </Button>
        ))}
      </div>
      <div className={styles.pointing}>
        <Board
          caption="What you meant"
          row={result}
          from={game.state}
          onTouch={(place) =>
            setPlaces(places.includes(place) ? places.filter((p) => p !== place) : [...places, place])
          }
        />
        <Board caption="Goal" row={game.goal} />
      </div>
      <div className="row">
        <Button variant="primary" disabled={rank < 0 || !places.length} onClick={() => pick(result)}>
          Pick this{rank >= 0 && places.length > 0 && `, for ${plural(rank, "scroll")}`}
        </Button>
        {goalRank >= 0 && (
          <Button onClick={() => pick(game.goal)}>Pick the goal, for {plural(goalRank, "scroll")}</Button>
        )}
        <p role="status" className="muted small">
          {rank < 0 && "No one move touches just those stacks."}
        </p>
      </div>
    </Dialog>
  );
}
