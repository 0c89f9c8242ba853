import { TextField } from "@/ui/Form";

export function Reason({ optional = false, hint = "It is kept in the audit log." }) {
  return (
    <TextField
      label={optional ? "Reason (optional)" : "Reason"}
      name="reason"
      required={!optional}
      maxLength={500}
      hint={hint}
    />
  );
}
