import type { CaseWork } from "@whetstone/core";
import { type ReactNode, useState } from "react";

import { Field } from "@/components/field";

import { CaseWorkParts } from "../browse/case-work";
import { CodeField } from "./code-field";
import { FilesEditor } from "./files-editor";
import { NumberInput, SecondsInput } from "./number-input";
import { TextList } from "./text-list";

type WorkFieldsProps = { work: CaseWork; onChange(changes: CaseWork): void };

/** What a case gives to an agent. It starts folded away, unless the case gives something. */
export function WorkFields({ work, onChange }: WorkFieldsProps): ReactNode {
  const { files, setup, replies, tools, mocks, env, maxTurns, timeLimitMs } = work;
  const [startsOpen] = useState(Boolean(files?.length || setup || replies?.length));
  return (
    <details open={startsOpen}>
      <summary className="w-fit rounded-xs font-medium text-text-2">
        Files, set-up and replies, for an agent
      </summary>
      <div className="mt-3 space-y-3">
        <FilesEditor
          label="Files in the workspace"
          files={files}
          onChange={(next) => onChange({ files: next })}
        />
        <CodeField
          tall
          label="Set-up"
          hint="A Bash command. It runs in the sandbox after the files have arrived, and before the agent starts."
          value={setup}
          onChange={(next) => onChange({ setup: next })}
        />
        <TextList
          label="The user's next turns. Each is sent when the agent stops."
          item="Reply"
          values={replies ?? []}
          onChange={(next) => onChange({ replies: next })}
        />
        <div className="flex flex-wrap gap-4">
          <Field label="Most turns">
            <NumberInput
              className="w-36!"
              placeholder="The run's"
              value={maxTurns}
              onChange={(next) => onChange({ maxTurns: next })}
            />
          </Field>
          <Field label="Time limit, in seconds">
            <SecondsInput
              className="w-36!"
              placeholder="The run's"
              value={timeLimitMs}
              onChange={(next) => onChange({ timeLimitMs: next })}
            />
          </Field>
        </div>
        {(tools || mocks || env) && (
          <div>
            <p className="font-medium text-sm text-text-2">
              These stay as they are. To change them, upload a new version.
            </p>
            <CaseWorkParts item={{ tools, mocks, env }} />
          </div>
        )}
      </div>
    </details>
  );
}
