import { Field } from "@/ui/Form";

export function CurrentPassword() {
  return <Field label="Current password" name="password" type="password" required autoComplete="current-password" />;
}

export function NewPassword() {
  return (
    <Field
      label="New password"
      name="new_password"
      type="password"
      required
      autoComplete="new-password"
      hint="At least 8 characters. Your other logins and API tokens will end."
    />
  );
}
