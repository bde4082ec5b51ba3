"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";

import { Button } from "./button";
import { Field, Input } from "./field";

async function copy(input: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // Over plain HTTP there is no Clipboard API, and only the older command works.
    input.focus();
    input.select();
    return document.execCommand("copy");
  }
}

type CopyFieldProps = { label: string; value: string; hint?: ReactNode };

/**
 * Shows a link or a key that cannot be shown again. It takes the focus, because the form that made it has just closed.
 */
export function CopyField({ label, value, hint }: CopyFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const error = copied === false && "The browser would not copy it. Select the text, and copy it yourself.";
  return (
    <Field label={label} hint={hint} error={error}>
      <div className="flex gap-2">
        <Input
          ref={input}
          readOnly
          value={value}
          className="font-mono text-sm"
          onFocus={(event) => event.target.select()}
        />
        <Button
          autoFocus
          variant="primary"
          icon={copied ? Check : Copy}
          onClick={async () => input.current && setCopied(await copy(input.current))}
        >
          <span aria-live="polite">{copied ? "Copied" : "Copy"}</span>
        </Button>
      </div>
    </Field>
  );
}
