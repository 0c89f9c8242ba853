import { Badge } from "@/ui/Notice";
import { plural } from "@/ui/plural";

import styles from "./game.module.css";
import type { Game, Rules } from "./messages";

export function Progress({ game, rules }: { game: Game; rules: Rules }) {
  const { levels, tasks_per_level: tasks } = rules;
  const level = Math.floor(game.solved / tasks);
  return (
    <section className={styles.progress} aria-label="Progress">
      <div className="row spread">
        <div className="row">
          <h2>{level < levels.length ? `Level ${level + 1}: ${levels[level]}` : "Free play"}</h2>
          <span className="muted">
            Task {(game.solved % tasks) + 1} of {tasks}
          </span>
          {game.warm && <Badge tone="warn">Warm start</Badge>}
          {game.learner !== "default" && <Badge tone="info">{game.learner}</Badge>}
        </div>
        <strong>{plural(game.scrolls, "scroll")}</strong>
      </div>
      <div className={styles.levels}>
        {levels.map((name, number) => (
          <progress key={name} aria-label={name} title={name} max={tasks} value={game.solved - number * tasks} />
        ))}
      </div>
    </section>
  );
}
