import { Ban } from "lucide-react";

import { FormButton } from "@/ui/Actions";
import { TextField } from "@/ui/Form";

export function Disqualify({
  name,
  onSubmit,
}: {
  name: string;
  onSubmit: (body: { reason: string }) => Promise<unknown>;
}) {
  return (
    <FormButton<"reason"> danger label="Disqualify" icon={Ban} title={`Disqualify ${name}?`} onSubmit={onSubmit}>
      <p>
        Every round of this contest is worked out again without their entries, votes and citations. They cannot
        re-enter, and it cannot be undone.
      </p>
      <TextField label="Reason" name="reason" hint="They will see it." required maxLength={500} />
    </FormButton>
  );
}
