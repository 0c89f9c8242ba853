import { Field } from "@/ui/Form";

export function CredentialFields({ isNew = false }) {
  return (
    <>
      <Field
        label="Username"
        name="username"
        required
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        hint={isNew && "Shown beside the phrases that you teach."}
      />
      <Field
        label="Password"
        name="password"
        type="password"
        required
        autoComplete={isNew ? "new-password" : "current-password"}
        hint={isNew && "At least 8 characters."}
      />
    </>
  );
}
