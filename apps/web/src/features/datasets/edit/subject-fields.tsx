import type { Check } from "@whetstone/core";
import type { ReactNode } from "react";

import { Option } from "@/features/new-run/choice";

import { CodeField } from "./code-field";

const SUBJECTS: Record<NonNullable<Check["on"]> | "reply" | "file", string> = {
  reply: "The reply",
  file: "A file in the workspace",
  messages: "All that the agent said",
  transcript: "The transcript",
  "created-paths": "The paths of the created files",
  "mock-calls": "The calls to mocks",
  "claude-trace": "Claude Code's trace",
};

/** Chooses what a check on text reads. */
export function SubjectFields({
  check,
  onChange,
}: {
  check: Check;
  onChange(check: Check): void;
}): ReactNode {
  const { path, on } = check;
  const change = (subject: Pick<Check, "path" | "on">): void =>
    onChange({ ...check, path: undefined, on: undefined, ...subject } as Check);
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Option
        label="It reads"
        options={SUBJECTS}
        value={on ?? (path === undefined ? "reply" : "file")}
        onChange={(subject) =>
          change(subject === "file" ? { path: "" } : subject === "reply" ? {} : { on: subject })
        }
      />
      {path !== undefined && (
        <CodeField
          label="Path or glob of the file"
          value={path}
          onChange={(next) => change({ path: next })}
        />
      )}
    </div>
  );
}
