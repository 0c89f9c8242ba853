import { Plus } from "lucide-react";
import { useState } from "react";

import type { Schemas } from "@/api/client";
import { Button } from "@/ui/Button";
import { Checkbox, Field, Form, TextField } from "@/ui/Form";

import type { Round } from "../contest";
import { listed, startingAt, withAnother, without, type Draft } from "./drafts";
import styles from "./planning.module.css";
import { RoundFields } from "./RoundFields";
import { TimeField } from "./TimeField";

type Plan = Schemas["ContestPlanRequest"];

interface Props {
  plan: Plan;
  /** Of the rounds that exist. */
  phases?: Round["phase"][];
  submit: string;
  onSubmit: (plan: Plan) => Promise<unknown>;
}

const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function PlanForm({ plan, phases = [], submit, onSubmit }: Props) {
  const [drafts, setDrafts] = useState<Draft[]>(() => plan.rounds.map((round, key) => ({ ...round, key })));
  const lastBegun = phases.findLastIndex((phase) => phase !== "upcoming");

  return (
    <Form<"name" | "description" | "judges">
      submit={submit}
      onSubmit={({ name, description, judges }, data) =>
        onSubmit({ name, description, judges: listed(judges, /[\s,;]/), public: data.has("public"), rounds: drafts })
      }
    >
      <div className="card stack">
        <div className={styles.fields}>
          <Field label="Contest name" name="name" defaultValue={plan.name} required maxLength={100} />
          {lastBegun < 0 && (
            <TimeField
              label="Starts"
              hint={`Moves every round. Times are in ${ZONE}.`}
              at={drafts[0]!.opens_at}
              onChange={(start) => setDrafts(startingAt(drafts, start))}
            />
          )}
          <Field
            label="Judges"
            name="judges"
            hint="Usernames, if any round has judges."
            defaultValue={plan.judges?.join(", ")}
          />
        </div>
        <TextField label="Description" name="description" defaultValue={plan.description} maxLength={2000} />
        <Checkbox
          label="Anyone with the link may watch it and read its results, without an account"
          name="public"
          defaultChecked={plan.public}
        />
      </div>
      {drafts.map((draft, index) => (
        <RoundFields
          key={draft.key}
          draft={draft}
          earlier={drafts.slice(0, index)}
          qualifies={drafts.some((each) => each.requires === index + 1)}
          phase={phases[index] ?? "upcoming"}
          change={(fields) =>
            setDrafts((all) => all.map((each) => (each.key === draft.key ? { ...each, ...fields } : each)))
          }
          remove={drafts.length > 1 && index > lastBegun ? () => setDrafts(without(drafts, index + 1)) : undefined}
        />
      ))}
      <div>
        <Button icon={Plus} onClick={() => setDrafts(withAnother(drafts))}>
          Add a round
        </Button>
      </div>
    </Form>
  );
}
