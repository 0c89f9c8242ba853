import type { LucideIcon } from "lucide-react";

import { FormButton } from "@/ui/Actions";
import { Field } from "@/ui/Form";

interface Props {
  label: string;
  submit: string;
  icon: LucideIcon;
  onSubmit: (body: { username: string }) => Promise<unknown>;
}

/** Asks for someone by name, and does something with them. */
export function UsernameButton(props: Props) {
  return (
    <div className="row">
      <FormButton title={props.label} {...props}>
        <Field label="Their username" name="username" required autoComplete="off" autoCapitalize="none" />
      </FormButton>
    </div>
  );
}
