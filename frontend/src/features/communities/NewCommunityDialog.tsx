import { useState } from "react";
import { useNavigate } from "react-router";

import { http, type Schemas } from "@/api/client";
import { worlds } from "@/app/features";
import { Dialog } from "@/ui/Dialog";
import { Checkbox, Field, Form, SelectField } from "@/ui/Form";

function addressFor(name: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return (words ?? []).join("-").slice(0, 50);
}

export function NewCommunityDialog({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const [suggested, setSuggested] = useState("");
  const [typed, setTyped] = useState<string>();

  async function create(
    { name, slug, world, start }: Record<"name" | "slug" | "world" | "start", string>,
    form: FormData,
  ) {
    const body = {
      name,
      slug,
      world: world as Schemas["WorldEnum"],
      starter: start === "starter",
      public: !form.has("closed"),
    };
    const { data } = await http.POST("/api/communities/", { body });
    await navigate(`/c/${data!.slug}${start === "file" ? "/import" : ""}`);
  }

  return (
    <Dialog title="New community" onClose={onClose}>
      <Form submit="Create community" onSubmit={create} onCancel={onClose}>
        <Field
          label="Name"
          name="name"
          required
          autoComplete="off"
          onChange={(event) => setSuggested(addressFor(event.target.value))}
        />
        <Field
          label="Address"
          name="slug"
          required
          value={typed ?? suggested}
          onChange={(event) => setTyped(event.target.value)}
          autoCapitalize="none"
          hint="Letters, digits and hyphens, as in class-7b."
        />
        <SelectField label="World" name="world" defaultValue="voxels">
          {Object.entries(worlds).map(([name, { label }]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </SelectField>
        <SelectField label="Begin with" name="start">
          <option value="starter">The starter phrasebook</option>
          <option value="core">The bare core language</option>
          <option value="file">An exported grammar, or a log</option>
        </SelectField>
        <Checkbox name="closed" label="By invitation only" />
      </Form>
    </Dialog>
  );
}
