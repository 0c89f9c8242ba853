import { Trash2 } from "lucide-react";
import type { ChangeEvent } from "react";

import { IconButton } from "@/ui/Button";
import { Checkbox, Field, SelectField, TextField } from "@/ui/Form";
import type { Voxel } from "@/voxels/cells";

import { FORMATS, type Round } from "../contest";
import { inFormat, listed, type Draft } from "./drafts";
import styles from "./planning.module.css";
import { TargetChooser } from "./TargetChooser";
import { TimeField } from "./TimeField";

interface Editing {
  draft: Draft;
  change: (fields: Partial<Draft>) => void;
}

interface Props extends Editing {
  earlier: Draft[];
  /** A later round requires it. */
  qualifies: boolean;
  phase: Round["phase"];
  remove?: () => void;
}

/** The props that tie a control to one of a draft's fields. */
function controls({ draft, change }: Editing) {
  type Changed = ChangeEvent<HTMLInputElement & HTMLSelectElement>;
  return {
    text: (key: "name" | "scoring" | "rank_by") => ({
      name: "",
      value: draft[key],
      onChange: (event: Changed) => change({ [key]: event.target.value }),
    }),
    count: (key: "pass_rank" | "word_limit" | "use_cap" | "freeze_minutes", blank: 0 | null = null) => ({
      name: "",
      type: "number",
      min: 1,
      defaultValue: draft[key] || "",
      onChange: (event: Changed) => change({ [key]: event.target.valueAsNumber || blank }),
    }),
    flag: (key: "exact_position" | "open_vote") => ({
      checked: draft[key] ?? false,
      onChange: (event: Changed) => change({ [key]: event.target.checked }),
    }),
  };
}

function Options({ of }: { of: Record<string, string> }) {
  return Object.entries(of).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export function RoundFields({ earlier, qualifies, phase, remove, ...editing }: Props) {
  const { draft, change } = editing;
  const { text, count } = controls(editing);
  const title = `Round ${earlier.length + 1}`;
  const begun = phase !== "upcoming";
  const themed = draft.format === "themed";
  const conditions = Object.fromEntries(earlier.map(({ name }, index) => [index + 1, `Those who pass “${name}”`]));

  return (
    <section className="card stack" aria-label={title}>
      <div className="row spread">
        <h2>{title}</h2>
        {begun && <p className="muted small">It has opened, so its rules are fixed.</p>}
        {remove && <IconButton small label="Remove this round" icon={Trash2} onClick={remove} />}
      </div>
      <div className={styles.fields}>
        <Field label="Name" {...text("name")} required maxLength={100} />
        <TimeField label="Opens" at={draft.opens_at} disabled={begun} onChange={(opens_at) => change({ opens_at })} />
        <TimeField
          label="Ends"
          at={draft.ends_at}
          disabled={begun && phase !== "open"}
          onChange={(ends_at) => change({ ends_at })}
        />
        {themed && (
          <TimeField
            label="Voting ends"
            at={draft.closes_at!}
            disabled={phase === "closing" || phase === "closed"}
            onChange={(closes_at) => change({ closes_at })}
          />
        )}
      </div>
      <fieldset className={styles.fields} disabled={begun}>
        <SelectField
          label="Format"
          name=""
          value={draft.format}
          onChange={(event) => change(inFormat(draft, event.target.value as Draft["format"]))}
        >
          <Options of={FORMATS} />
        </SelectField>
        {earlier.length > 0 && (
          <SelectField
            label="Open to"
            name=""
            value={draft.requires ?? 0}
            onChange={(event) => change({ requires: Number(event.target.value) || null })}
          >
            <Options of={{ 0: "All entrants", ...conditions }} />
          </SelectField>
        )}
        {qualifies && <Field label="Last rank that passes" placeholder="All who get a place" {...count("pass_rank")} />}
        {!themed && (
          <Field label="Freeze standings (minutes)" placeholder="No freeze" {...count("freeze_minutes", 0)} />
        )}
        <FormatFields key={draft.format} {...editing} />
      </fieldset>
      <TextField
        label="Prizes"
        name=""
        hint={`One a line, from first place down${themed ? ", in each category" : ""}.`}
        disabled={phase === "closed"}
        defaultValue={draft.prizes?.join("\n")}
        onChange={(event) => change({ prizes: listed(event.target.value, /\n/) })}
      />
    </section>
  );
}

function FormatFields({ draft, change }: Editing) {
  const { text, count, flag } = controls({ draft: { use_cap: 3, ...draft }, change });
  switch (draft.format) {
    case "target":
      return (
        <>
          <Field label="Most words allowed" placeholder="No limit" {...count("word_limit")} />
          <TargetChooser cells={draft.target as Voxel[] | undefined} onChoose={(target) => change({ target })}>
            <Checkbox label="It must be built exactly where it is shown" {...flag("exact_position")} />
          </TargetChooser>
        </>
      );
    case "themed":
      return (
        <>
          <Field
            label="Categories"
            name=""
            placeholder="bridge, house, animal"
            required
            defaultValue={draft.categories?.join(", ")}
            onChange={(event) => change({ categories: listed(event.target.value, /[,;，、]/) })}
          />
          <SelectField label="Scored by" {...text("scoring")}>
            <Options of={{ votes: "Votes", judges: "Judges", both: "Judges and votes" }} />
          </SelectField>
          <div className={styles.whole}>
            <Checkbox label="The whole community may vote, not only entrants" {...flag("open_vote")} />
          </div>
        </>
      );
    case "language":
      return (
        <>
          <SelectField label="Ranked by" {...text("rank_by")}>
            <Options of={{ h_index: "h-index", reach: "Reach index" }} />
          </SelectField>
          <Field label="Uses counted, per person and rule" placeholder="All" {...count("use_cap")} />
        </>
      );
  }
}
