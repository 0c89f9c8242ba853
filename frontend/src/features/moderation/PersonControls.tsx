import { http } from "@/api/client";
import { ActionButton, FormButton } from "@/ui/Actions";
import { Checkbox, SelectField } from "@/ui/Form";
import { plural } from "@/ui/plural";
import { toast } from "@/ui/Toasts";

import { Reason } from "./Reason";

interface Person {
  slug: string;
  username: string;
}

export function BanButton({ banned = false, ...path }: Person & { banned?: boolean }) {
  const route = "/api/communities/{slug}/members/{username}/ban/";
  const params = { path };
  if (banned) return <ActionButton act={() => http.DELETE(route, { params })}>Lift ban</ActionButton>;
  return (
    <FormButton<"reason">
      danger
      label="Ban"
      title={`Ban ${path.username}`}
      onSubmit={({ reason }, form) => http.POST(route, { params, body: { reason, block_rules: form.has("rules") } })}
    >
      <p>
        They are disconnected at once, and until the ban is lifted they cannot return, their citations count for nobody,
        and they are out of any contest that is running.
      </p>
      <Reason hint="They are shown it, and it is kept in the audit log." />
      <Checkbox name="rules" label="Also block all their rules" />
    </FormButton>
  );
}

/** Blocks or restores all of an author's rules at once. */
export function AuthorControls(path: Person) {
  async function submit({ verb, reason }: Record<"verb" | "reason", string>) {
    const init = { params: { path }, body: { reason } };
    const { data } = await (verb === "blocked"
      ? http.POST("/api/communities/{slug}/members/{username}/block-rules/", init)
      : http.POST("/api/communities/{slug}/members/{username}/restore-rules/", init));
    toast(`${plural(data!.rules, "rule")} ${verb}.`);
  }
  return (
    <FormButton label="Their rules" title={`All the rules of ${path.username}`} submit="Apply" onSubmit={submit}>
      <SelectField label="Action" name="verb">
        <option value="blocked">Block them all</option>
        <option value="restored">Restore those that were blocked all at once</option>
      </SelectField>
      <Reason hint="They are shown it, and it is kept in the audit log." />
    </FormButton>
  );
}
