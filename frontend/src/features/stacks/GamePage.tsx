import { useMutation } from "@tanstack/react-query";
import { RotateCcw, Trophy } from "lucide-react";
import { useEffect, useState } from "react";
import { useStore } from "zustand";

import { Button, LinkButton } from "@/ui/Button";
import { Checkbox } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Loading } from "@/ui/States";

import styles from "./game.module.css";
import { Glossary } from "./Glossary";
import { Match } from "./match";
import type { Game, Rules } from "./messages";
import { NewGameDialog } from "./NewGameDialog";
import { Progress } from "./Progress";
import { Turn } from "./Turn";

export default function GamePage() {
  const [match] = useState(() => new Match());
  useEffect(() => match.connect(), [match]);
  const { status, game, rules, words } = useStore(match.store);
  const [restarting, setRestarting] = useState(false);

  return (
    <Page
      title="Stacks"
      lead="Teach the computer a language of your own. It knows no words and cannot see the goal: type anything, then show it what you meant."
      actions={
        <>
          <LinkButton to="/stacks/leaderboard" icon={Trophy}>
            Leaderboard
          </LinkButton>
          <Button icon={RotateCcw} disabled={!game} onClick={() => setRestarting(true)}>
            New game
          </Button>
        </>
      }
    >
      {status === "reconnecting" && <Notice tone="warn">Reconnecting. Every move so far is saved.</Notice>}
      {status === "refused" && <Notice tone="danger">You are no longer logged in. Reload the page to go on.</Notice>}
      {game && rules ? (
        <>
          <Progress game={game} rules={rules} />
          <Turn match={match} game={game} rules={rules} />
          <div className={styles.aids}>
            <section className="stack">
              <h2>Your language</h2>
              <Glossary words={words} />
              {game.learner === "default" && <Consent match={match} game={game} />}
            </section>
            <Abilities rules={rules} />
          </div>
          {restarting && <NewGameDialog match={match} game={game} rules={rules} onClose={() => setRestarting(false)} />}
        </>
      ) : (
        status !== "refused" && <Loading />
      )}
    </Page>
  );
}

function Consent({ match, game }: { match: Match; game: Game }) {
  const { mutate, isPending, variables } = useMutation({ mutationFn: match.share });
  return (
    <div>
      <Checkbox
        label="Let other players start from my language"
        checked={isPending ? variables : game.shares}
        onChange={(event) => mutate(event.target.checked)}
      />
      <p className="muted small">
        Otherwise it is private. Nobody is shown your words, but a player who chose a warm start and types one of them
        is understood sooner. You can take this back at any time.
      </p>
    </div>
  );
}

function Abilities({ rules }: { rules: Rules }) {
  return (
    <section className={`card stack ${styles.abilities}`}>
      <h2>What the computer can do</h2>
      <p>
        In one move it <strong>adds one block</strong> of one colour to each of some stacks, or{" "}
        <strong>takes the top block</strong> off each. Those stacks are:
      </p>
      <ul>
        <li>all of them, or all with a certain colour on top;</li>
        <li>or only the leftmost or the rightmost of those;</li>
        <li>or every stack except those.</li>
      </ul>
      <p>
        It cannot move a block, or do two things at once. No task needs more than {rules.moves_per_task} moves. Undo
        takes back a move and what it taught.
      </p>
      <p>
        It lists every result, its best guess first. Picking the third costs 2 <strong>scrolls</strong>, and the fewest
        scrolls wins. Trying other words for a move, or undoing one, costs 1. It learns fastest when you use the same
        word for the same thing.
      </p>
    </section>
  );
}
