import { Check, Copy } from "lucide-react";
import { useState, type ComponentProps } from "react";

import { Button } from "./Button";

/** Browsers give no clipboard to a page without HTTPS, so there it shows the text to be copied by hand. */
export function CopyButton({ text, children, ...look }: { text: string } & ComponentProps<typeof Button>) {
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    if (!navigator.clipboard) return void prompt("Copy this:", text);
    await navigator.clipboard.writeText(text);
    setCopied(true);
  };
  return (
    <Button {...look} icon={copied ? Check : Copy} aria-live="polite" onClick={copy} onBlur={() => setCopied(false)}>
      {copied ? "Copied" : children}
    </Button>
  );
}
