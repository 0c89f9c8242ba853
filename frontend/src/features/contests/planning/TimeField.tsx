import { useState } from "react";

import { Field } from "@/ui/Form";

function inThisZone(at: string): string {
  const moment = new Date(at);
  return new Date(moment.getTime() - 60_000 * moment.getTimezoneOffset()).toISOString().slice(0, 16);
}

interface Props {
  label: string;
  hint?: string;
  at: string;
  disabled?: boolean;
  onChange: (at: string) => void;
}

/** A moment, typed in the viewer's zone. While it is half typed, the last whole one stands. */
export function TimeField({ at, onChange, ...field }: Props) {
  const [typed, setTyped] = useState<string>();
  return (
    <Field
      {...field}
      name=""
      type="datetime-local"
      required
      max="9999-12-31T00:00"
      value={typed ?? inThisZone(at)}
      onBlur={() => setTyped(undefined)}
      onChange={({ target: { value } }) => {
        setTyped(value);
        if (/^[2-9]\d{3}-/.test(value)) onChange(new Date(value).toISOString());
      }}
    />
  );
}
