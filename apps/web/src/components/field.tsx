"use client";

import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { type ComponentProps, createContext, type ReactNode, use, useId } from "react";

type ControlProps = { id?: string; "aria-describedby"?: string; "aria-invalid"?: true };

const FieldContext = createContext<ControlProps>({});

const CONTROL =
  "block w-full min-w-0 rounded-md border border-control bg-bg px-2.5 -outline-offset-1 placeholder:text-text-3 disabled:cursor-not-allowed disabled:bg-bg-muted disabled:text-text-3 aria-invalid:border-bad";

type FieldProps = {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  className?: string;
  children: ReactNode;
};

/** Labels the one Input, Select or Textarea inside it. */
export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={clsx("min-w-0", className)}>
      <label htmlFor={id} className="mb-1 block font-medium text-sm text-text-2">
        {label}
      </label>
      <FieldContext value={{ id, "aria-describedby": noteId, "aria-invalid": error ? true : undefined }}>
        {children}
      </FieldContext>
      {noteId && (
        <p id={noteId} className={clsx("wrap-anywhere mt-1 text-sm", error ? "text-bad" : "text-text-3")}>
          {error || hint}
        </p>
      )}
    </div>
  );
}

export function Input({ className, ...props }: ComponentProps<"input">): ReactNode {
  return <input {...use(FieldContext)} className={clsx(CONTROL, "h-8", className)} {...props} />;
}

export function Textarea({ className, ...props }: ComponentProps<"textarea">): ReactNode {
  return (
    <textarea rows={3} {...use(FieldContext)} className={clsx(CONTROL, "py-1.5", className)} {...props} />
  );
}

/** `className` goes on the box around it, to set its width. */
export function Select({ className, ...props }: ComponentProps<"select">): ReactNode {
  return (
    <div className={clsx("relative", className)}>
      <select
        {...use(FieldContext)}
        className={clsx(CONTROL, "h-8 appearance-none truncate pr-8")}
        {...props}
      />
      <ChevronDown className="pointer-events-none absolute top-2 right-2.5 text-text-3" />
    </div>
  );
}
