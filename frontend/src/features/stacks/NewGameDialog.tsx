import { useState } from "react";

import { Dialog } from "@/ui/Dialog";
import { Checkbox, Form, SelectField } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { plural } from "@/ui/plural";

import type { Match } from "./match";
import type { Game, Rules } from "./messages";

interface Props {
  match: Match;
  game: Game;
  rules: Rules;
  onClose: () => void;
}

export function NewGameDialog({ match, game, rules, onClose }: Props) {
  const [learner, setLearner] = useState(game.learner);
  return (
    <Dialog title="New game" onClose={onClose}>
      <Form
        danger={game.rounds > 0}
        submit={game.rounds ? "Forget it and start again" : "Start"}
        onSubmit={(_, form) => match.reset(learner, form.has("warm")).then(onClose)}
        onCancel={onClose}
      >
        <SelectField
          label="Learner"
          name="learner"
          value={learner}
          onChange={(event) => setLearner(event.target.value)}
          hint="The default learns fastest. The others are those of the 2016 paper, to compare."
        >
          {rules.learners.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </SelectField>
        {learner === "default" && (
          <Checkbox
            name="warm"
            defaultChecked={game.warm}
            label="Warm start: begin from the words that other players have shared. These games are ranked apart."
          />
        )}
        {game.rounds > 0 && (
          <Notice tone="warn">
            The computer forgets the language that you taught it in {plural(game.rounds, "move")}. Your place on the
            leaderboard stays.
          </Notice>
        )}
      </Form>
    </Dialog>
  );
}
